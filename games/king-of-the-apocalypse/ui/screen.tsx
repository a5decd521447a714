// The screen of one match: it connects the animator, the input controller and the sound, and lays out the parts.
import { batch, computed, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { LiveRegion } from '../../../src/kit/hud/live-region.ts';
import { deviceInHand } from '../../../src/kit/turn-input.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../../src/kit/turn-screen.ts';
import { boardOf } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { Backdrop } from './art/backdrop.tsx';
import { Paints } from './art/palette.tsx';
import { portraitOf } from './art/token.tsx';
import { layoutOf } from './board/layout.ts';
import { Table } from './board/table.tsx';
import { Footer } from './hud/footer.tsx';
import { Brief, Header } from './hud/header.tsx';
import { Note } from './hud/note.tsx';
import { Arena, Ending, Handover } from './hud/overlays.tsx';
import { SidePanel } from './hud/side-panel.tsx';
import type { Game, GameProps } from './play/game.ts';
import { Hand } from './play/hand.ts';
import { readHint } from './play/hint.ts';
import { listenToKeys } from './play/keys.ts';
import { narrate } from './play/narrator.ts';
import { createTheatre } from './play/theatre.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

type Context = TurnScreenContext<Move, Config>;
type Running = Pick<TurnScreen<Move, View>, 'show' | 'holdSeconds' | 'dispose'>;

function Screen({ game }: GameProps): JSX.Element {
  const { units } = game.standing.peek().view.position;
  return (
    <div
      class={`kota kota-screen ${game.standing.value.seat === undefined ? 'is-watched' : ''}`}
      data-device={deviceInHand.value}
    >
      <Paints />
      {game.isPassing.value ? (
        <Handover game={game} />
      ) : (
        <>
          <Backdrop />
          <Header game={game} />
          {[0, 1].map(
            (side) => units.some((unit) => unit.side === side) && <SidePanel key={side} game={game} side={side} />,
          )}
          <div class={`kota-middle kota-side-${game.standing.value.seat ?? 0}`}>
            <Brief game={game} />
            <Table game={game} />
            <Note game={game} />
            <Arena game={game} />
          </div>
          <Footer game={game} />
          <Ending game={game} />
        </>
      )}
    </div>
  );
}

const momentOf = ({ side, position, log }: View): string => `${side} ${position.turn} ${log.at(-1)?.id}`;

function start(context: Context, first: TurnFrame<Move, View>): Running {
  const { root, config, mixer } = context;
  const board = boardOf(config.map);
  const standing = signal(first);
  const tall = matchMedia('(orientation: portrait)');
  const layout = signal(layoutOf(board, tall.matches));
  const onTurning = (): void => {
    layout.value = layoutOf(board, tall.matches);
  };
  const soundtrack = createSoundtrack(mixer, layout);
  const theatre = createTheatre(first.view, config, soundtrack.cue, () => standing.peek().replaySpeed ?? 1);
  const isSecret = ({ isShared, phase }: TurnFrame<Move, View>): boolean =>
    isShared && config.mode === 'veiled' && phase !== 'over';
  const isPassing = signal(isSecret(first));
  const isBusy = computed(() => theatre.isActing.value || isPassing.value);
  const hand = new Hand(context, standing, theatre.scene, isBusy, soundtrack.cue);
  const game: Game = {
    ...{ config, board, standing, layout, theatre, hand, isPassing },
    cue: soundtrack.cue,
    liveRegion: new LiveRegion(),
    isZoomFlipped: signal(false),
    hint: computed(() => {
      const { hint, view } = standing.value;
      if (!hint || hint === 'thinking' || !hand.canAct.value) return undefined;
      return readHint(hint, view, config, layout.value.onScreen);
    }),
    uncover: () =>
      batch(() => {
        isPassing.value = false;
        theatre.take(standing.value.view, false);
      }),
  };

  const stops = [
    listenToKeys(game),
    narrate(game),
    hand.canAct.subscribe((canAct) => root.setAttribute('data-can-act', `${canAct}`)),
    standing.subscribe(({ view }) => root.setAttribute('data-turn', `${view.position.turn}`)),
  ];
  tall.addEventListener('change', onTurning);
  render(<Screen game={game} />, root);
  root.append(game.liveRegion.element);

  return {
    show: (next) =>
      batch(() => {
        const before = standing.value;
        const hasMoved = momentOf(next.view) !== momentOf(before.view);
        standing.value = next;
        if (hasMoved) hand.relax();
        if (next.refusal && next.refusal !== before.refusal) soundtrack.cue('refusal');
        const wasPassing = isPassing.value;
        isPassing.value = isSecret(next) && (wasPassing || next.seat !== before.seat);
        if ((hasMoved || wasPassing) && !isPassing.value) theatre.take(next.view, next.phase === 'over');
        if (next.phase === 'over' && before.phase !== 'over' && next.outcome?.isStalemate) soundtrack.cue('defeat');
        soundtrack.setPlaying(next.phase === 'playing');
      }),
    holdSeconds: () => (theatre.isActing.peek() ? Number.POSITIVE_INFINITY : 0.2),
    dispose(): void {
      game.liveRegion.element.remove();
      render(null, root);
      for (const stop of [...stops, theatre.dispose, soundtrack.dispose]) stop();
      tall.removeEventListener('change', onTurning);
      root.removeAttribute('data-can-act');
      root.removeAttribute('data-turn');
    },
  };
}

export async function openScreen(context: Context): Promise<TurnScreen<Move, View>> {
  let running: Running | undefined;
  return {
    show(standing): void {
      running ??= start(context, standing);
      running.show(standing);
    },
    holdSeconds: () => running?.holdSeconds?.() ?? 0,
    portrait: portraitOf,
    dispose: () => running?.dispose(),
  };
}

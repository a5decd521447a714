// The screen of one match: it connects the animator, the input controller and the sound, and lays out the parts.
import { batch, computed, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { startOnFirstFrame } from '../../../src/kit/first-frame.ts';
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
import { BoardView } from './board/board-view.tsx';
import { layoutOf } from './board/layout.ts';
import { Footer, Note } from './hud/footer.tsx';
import { Brief, Header } from './hud/header.tsx';
import { Ending, FightOverlay, Handover } from './hud/overlays.tsx';
import { SidePanel } from './hud/side-panel.tsx';
import { createAnimator } from './play/animator.ts';
import { Controller } from './play/controller.ts';
import { readHint } from './play/hint.ts';
import { momentOf } from './play/history.ts';
import { listenToKeys } from './play/input.ts';
import { narrate } from './play/speech.ts';
import type { UiProps, UiState } from './play/ui-state.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

type Context = TurnScreenContext<Move, Config>;

function Screen({ ui }: UiProps): JSX.Element {
  const { units } = ui.frame.peek().view.position;
  return (
    <div
      class={`kota kota-screen ${ui.frame.value.seat === undefined ? 'is-watched' : ''}`}
      data-device={deviceInHand.value}
    >
      <Paints />
      {ui.isPassing.value ? (
        <Handover ui={ui} />
      ) : (
        <>
          <Backdrop />
          <Header ui={ui} />
          {[0, 1].map(
            (side) => units.some((unit) => unit.side === side) && <SidePanel key={side} ui={ui} side={side} />,
          )}
          <div class={`kota-middle kota-side-${ui.frame.value.seat ?? 0}`}>
            <Brief ui={ui} />
            <BoardView ui={ui} />
            <Note ui={ui} />
            <FightOverlay ui={ui} />
          </div>
          <Footer ui={ui} />
          <Ending ui={ui} />
        </>
      )}
    </div>
  );
}

function start(context: Context, first: TurnFrame<Move, View>): TurnScreen<Move, View> {
  const { root, config, mixer } = context;
  const board = boardOf(config.map);
  const frame = signal(first);
  const tall = matchMedia('(orientation: portrait)');
  const layout = signal(layoutOf(board, tall.matches));
  const onTurning = (): void => {
    layout.value = layoutOf(board, tall.matches);
  };
  const soundtrack = createSoundtrack(mixer, layout);
  const animator = createAnimator(first.view, config, soundtrack.cue, () => frame.peek().replaySpeed ?? 1);
  const isSecret = ({ isShared, phase }: TurnFrame<Move, View>): boolean =>
    isShared && config.mode === 'veiled' && phase !== 'over';
  const isPassing = signal(isSecret(first));
  const isBusy = computed(() => animator.isActing.value || isPassing.value);
  const controller = new Controller(context, frame, animator.scene, isBusy, soundtrack.cue);
  const ui: UiState = {
    ...{ config, board, frame, layout, animator, controller, isPassing },
    cue: soundtrack.cue,
    liveRegion: new LiveRegion(),
    isZoomFlipped: signal(false),
    hint: computed(() => {
      const { hint, view } = frame.value;
      if (!hint || hint === 'thinking' || !controller.canAct.value) return undefined;
      return readHint(hint, view, config, layout.value.onScreen);
    }),
    uncover: () =>
      batch(() => {
        isPassing.value = false;
        animator.take(frame.value.view, false);
      }),
  };

  const stops = [
    listenToKeys(ui),
    narrate(ui),
    controller.canAct.subscribe((canAct) => root.setAttribute('data-can-act', `${canAct}`)),
    frame.subscribe(({ view }) => root.setAttribute('data-turn', `${view.position.turn}`)),
  ];
  tall.addEventListener('change', onTurning);
  render(<Screen ui={ui} />, root);
  root.append(ui.liveRegion.element);

  return {
    show: (next) =>
      batch(() => {
        const before = frame.value;
        const hasMoved = momentOf(next.view) !== momentOf(before.view);
        frame.value = next;
        if (hasMoved) controller.reset();
        if (next.refusal && next.refusal !== before.refusal) soundtrack.cue('refusal');
        const wasPassing = isPassing.value;
        isPassing.value = isSecret(next) && (wasPassing || next.seat !== before.seat);
        if ((hasMoved || wasPassing) && !isPassing.value) animator.take(next.view, next.phase === 'over');
        if (next.phase === 'over' && before.phase !== 'over' && next.outcome?.isStalemate) soundtrack.cue('defeat');
        soundtrack.setPlaying(next.phase === 'playing');
      }),
    holdSeconds: () => (animator.isActing.peek() ? Number.POSITIVE_INFINITY : 0.2),
    dispose(): void {
      ui.liveRegion.element.remove();
      render(null, root);
      for (const stop of [...stops, animator.dispose, soundtrack.dispose]) stop();
      tall.removeEventListener('change', onTurning);
      root.removeAttribute('data-can-act');
      root.removeAttribute('data-turn');
    },
  };
}

export const openScreen = async (context: Context): Promise<TurnScreen<Move, View>> => ({
  ...startOnFirstFrame<Move, View>((first) => start(context, first)),
  portrait: portraitOf,
});

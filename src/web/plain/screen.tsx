// The plain screen of a game of turns: the view as a list, and a button for each move on offer.
import { render, type VNode } from 'preact';
import type { TurnGame } from '../../engine/game.ts';
import { watchTurnInput } from '../../kit/turn-input.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../kit/turn-screen.ts';
import { inWords } from '../../lab/words.ts';
import { isSimple, moveText, textOf } from './words.ts';
import './plain.css';

type Frame = TurnFrame<unknown, unknown>;
type Context = TurnScreenContext<unknown, Parameters<TurnGame['setup']>[0]>;

function Value({ value }: { value: unknown }): VNode {
  if (isSimple(value) || (Array.isArray(value) && value.every(isSimple))) return <>{textOf(value)}</>;
  return (
    <dl>
      {Object.entries(value as object).map(([key, part]) => (
        <div key={key}>
          <dt>{inWords(key)}</dt>
          <dd>
            <Value value={part} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function headingOf({ phase, seat, occupants, isShared, replaySpeed }: Frame, awaited: readonly number[]): string {
  if (phase === 'over') return 'The game is over';
  if (replaySpeed !== undefined) return 'Replay';
  if (phase !== 'playing') return phase === 'paused' ? 'Paused' : 'Getting ready';
  if (seat !== undefined && awaited.includes(seat)) return isShared ? `${occupants[seat]!.name} to move` : 'Your move';
  return `Waiting for ${awaited.map((each) => occupants[each]?.name).join(', ') || 'the others'}`;
}

function Plain({ game, context, frame }: { game: TurnGame; context: Context; frame: Frame }): VNode {
  const { view, seat, occupants, phase, refusal, deadline, awaited = [] } = frame;
  const mayMove = phase === 'playing' && seat !== undefined && awaited.includes(seat);
  const offers = mayMove ? game.offers(view, context.config) : [];
  return (
    <div class="plain safe">
      <ul class="plain-seats" aria-label="Seats">
        {occupants.map(({ name }, each) => (
          <li key={each} class="panel" aria-current={phase === 'playing' && awaited.includes(each)}>
            <small>{each}</small> <bdi>{name}</bdi>
            {each === seat && ' (you)'}
          </li>
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="panel plain-view" aria-label="The game" tabIndex={0}>
        <Value value={view} />
      </section>
      <h2 class="shout" aria-live="polite">
        {refusal ?? headingOf(frame, awaited)}
      </h2>
      {deadline !== undefined && (
        <p class="aside">{Math.max(0, Math.ceil((deadline - performance.now()) / 1000))} s left</p>
      )}
      <div class="plain-moves">
        {offers.map((move, place) => (
          <button key={place} type="button" class="button gold" onClick={() => context.play([move])}>
            {moveText(move)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function openPlainScreen(game: TurnGame, context: Context): TurnScreen {
  const { root } = context;
  let frame: Frame | undefined;
  const draw = (): void => frame && render(<Plain {...{ game, context, frame }} />, root);
  const isCovered = (): boolean => frame?.isCovered !== false;
  const moves = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('.plain-moves button')];

  function press(name: string): void {
    const at = moves().indexOf(document.activeElement as HTMLElement);
    if (name === 'A') moves()[Math.max(0, at)]?.click();
    else if (/^[1-9]$/.test(name)) moves()[Number(name) - 1]?.click();
    else if (name.startsWith('Arrow'))
      moves()
        .at(at < 0 ? 0 : (at + (/Right|Down/.test(name) ? 1 : -1)) % moves().length)
        ?.focus();
  }
  const onKey = ({ key, repeat }: KeyboardEvent): void => void (isCovered() || repeat || key === 'A' || press(key));
  addEventListener('keydown', onKey);
  const stopPads = watchTurnInput(isCovered, press);
  const clock = setInterval(() => frame?.deadline && draw(), 500);
  return {
    show(next) {
      frame = next;
      draw();
    },
    dispose() {
      removeEventListener('keydown', onKey);
      stopPads();
      clearInterval(clock);
      render(null, root);
    },
  };
}

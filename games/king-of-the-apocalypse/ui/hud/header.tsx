// Along the top: the title, whose turn it is, the timer and the round; and below them a puzzle's brief.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockText } from '../../../../src/engine/ticks.ts';
import { timerWarning } from '../../../../src/kit/hud/live-region.ts';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import { lastTurn } from '../../rules/turns.ts';
import { Die } from '../art/die.tsx';
import type { PlayState, UiProps } from '../play/ui-state.ts';
import { counted, withStop } from '../play/words.ts';

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

export function headlineOf({ frame, animator, config }: PlayState): string {
  const { phase, seat, occupants, replaySpeed } = frame.value;
  const { side, winner } = animator.scene.value.position;
  const { puzzle } = config.map;
  if (winner !== NONE) return puzzle ? 'Solved!' : `${SIDE_NAMES[winner]} wins!`;
  if (phase === 'over' && !animator.isActing.value) return puzzle ? 'Out of turns' : 'Stalemate';
  if (phase === 'paused' && !replaySpeed) return 'Paused';
  if (phase === 'gathering') return 'Getting ready';
  if (puzzle) return `Win in ${counted(puzzle.dice.length, 'turn')}`;
  if ((seat === undefined || replaySpeed) && occupants[side])
    return `${occupants[side].name} to move, for ${SIDE_NAMES[side]}`;
  return seat === side ? `Your turn, ${SIDE_NAMES[side]}!` : `${SIDE_NAMES[side]} to move`;
}

export function Timer({ ui, deadline }: { ui: PlayState; deadline: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const seconds = useSignal(secondsLeft());
  useEffect(() => {
    seconds.value = secondsLeft();
    const timer = setInterval(() => {
      const left = secondsLeft();
      if (left !== seconds.value && left <= TICKING_SECONDS && ui.controller.isOwnTurn.value) ui.cue('tick');
      if (ui.controller.isOwnTurn.value) ui.liveRegion.say(timerWarning(seconds.value, left));
      seconds.value = left;
    }, 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return (
    <span class={`panel kota-chip kota-timer ${seconds.value <= HURRY_SECONDS ? 'is-urgent' : ''}`} role="timer">
      {clockText(seconds.value)}
    </span>
  );
}

export function Header({ ui }: UiProps): JSX.Element {
  const { config } = ui;
  const { deadline } = ui.frame.value;
  const { turn, side } = ui.animator.scene.value.position;
  const turnsInRound = config.map.puzzle ? 1 : 2;
  const headline = headlineOf(ui);
  return (
    <header class="kota-header">
      <div class="shout kota-title">
        King of the <span>Apocalypse</span>
      </div>
      <div key={headline} class={`panel kota-banner kota-side-${side}`}>
        {headline}
      </div>
      <div class="kota-chips">
        {deadline !== undefined && <Timer ui={ui} deadline={deadline} />}
        <span class="panel kota-chip">
          <span>{config.map.puzzle ? 'Turn' : 'Round'} </span>
          {Math.ceil(Math.min(turn, lastTurn(config)) / turnsInRound)}
          <small>/{lastTurn(config) / turnsInRound}</small>
        </span>
      </div>
    </header>
  );
}

export function Brief({ ui: { config, animator } }: UiProps): JSX.Element | null {
  const { name, puzzle } = config.map;
  if (!puzzle) return null;
  const { turn } = animator.scene.value.position;
  const dice = (values: number[]): JSX.Element[] => values.map((value, at) => <Die key={at} value={value} />);
  return (
    <section class="panel kota-brief" aria-label="The puzzle">
      <p>
        <b>{withStop(name)}</b> {puzzle.brief}
      </p>
      <ul>
        {puzzle.dice.map((values, at) => (
          <li key={at} class={at + 1 === turn ? 'is-now' : at + 1 < turn ? 'is-past' : ''}>
            <small>Turn {at + 1}</small>
            {dice(values)}
          </li>
        ))}
        {puzzle.units.some(({ side }) => side === 'el-dorado') && (
          <li title="Your die and theirs, in every fight. A tie goes on to 1 against 6.">
            <small>Fights</small>
            {dice([puzzle.fightDice[0]])}v{dice([puzzle.fightDice[1]])}
          </li>
        )}
      </ul>
    </section>
  );
}

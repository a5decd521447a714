// What is on the screen: each player's progress, the die, the pot and the two buttons.
import { deviceInHand, type TurnFrame } from 'rumpus-arcade/kit';
import { type Config, type Move, potOf, type View } from '../rules.ts';
import { DieFace, HIDES, type Mood, Pig } from './art.tsx';
import './table.css';

export type Frame = TurnFrame<Move, View>;

export const mayPlay = ({ view, seat, phase, replaySpeed }: Frame, move: Move): boolean =>
  phase === 'playing' && replaySpeed === undefined && seat === view.turn && (move === 'roll' || view.rolls.length > 0);

const nameOf = ({ seat, isShared, occupants }: Frame, each: number): string =>
  each === seat && !isShared ? 'You' : occupants[each].name;

function newsOf(frame: Frame): string {
  const { last, turn } = frame.view;
  const toRoll = nameOf(frame, turn) === 'You' ? 'Your roll.' : `${nameOf(frame, turn)} to roll.`;
  if (!last) return toRoll;
  const name = nameOf(frame, last.seat);
  if (last.face && last.face > 1) return `${name} rolled a ${last.face}.`;
  const deed = last.face
    ? `${name} rolled a 1${last.pot ? `, and lost ${last.pot}` : ''}!`
    : `${name} banked ${last.pot}.`;
  return frame.outcome ? deed : `${deed} ${toRoll}`;
}

function Player({ frame, seat, goal }: { frame: Frame; seat: number; goal: number }) {
  const { view, outcome } = frame;
  const { last, turn, scores } = view;
  const isUp = seat === turn && !outcome;
  const mood: Mood = last?.seat !== seat || isUp ? 'calm' : last.face ? 'bust' : 'glad';
  const share = (points: number): string => `${Math.min(100, (points / goal) * 100)}%`;
  return (
    <li class="panel pig-player" aria-current={isUp} style={{ '--hide': HIDES[seat][1] }}>
      <svg viewBox="-42 -44 84 80" aria-hidden="true">
        <Pig seat={seat} mood={mood} />
      </svg>
      <bdi>{nameOf(frame, seat)}</bdi>
      <b>{scores[seat]}</b>
      <span class="pig-bar">
        <i class="pig-at-stake" style={{ width: share(scores[seat] + (isUp ? potOf(view) : 0)) }} />
        <i style={{ width: share(scores[seat]) }} />
      </span>
    </li>
  );
}

export function Table({ frame, config, play }: { frame: Frame; config: Config; play(move: Move): void }) {
  const { view, deadline } = frame;
  const { goal } = config.tuning;
  const face = view.last?.face ?? 0;
  const device = deviceInHand.value;
  const button = (move: Move, label: string, colour: string, keys: { keyboard: string; pad: string }) => (
    <button
      type="button"
      class={`button large ${colour}`}
      aria-disabled={!mayPlay(frame, move)}
      onClick={() => play(move)}
    >
      {label} {device !== 'touch' && <kbd>{keys[device]}</kbd>}
    </button>
  );
  return (
    <div class="pig safe">
      <ul class="pig-players" aria-label={`Scores, out of ${goal}`}>
        {view.scores.map((_, seat) => (
          <Player key={seat} frame={frame} seat={seat} goal={goal} />
        ))}
      </ul>
      <div class="pig-middle">
        <svg key={view.moves} class="pig-die" data-face={face} viewBox="-56 -56 112 112" aria-hidden="true">
          {face ? <DieFace face={face} /> : <Pig seat={view.turn} />}
        </svg>
        <p class="pig-pot">
          <small>Pot</small>
          <b class="shout">{potOf(view)}</b>
          <small>First to {goal}</small>
        </p>
      </div>
      <p class="pig-news" aria-live="polite">
        {newsOf(frame)}
      </p>
      {frame.seat !== undefined && frame.replaySpeed === undefined && (
        <div class="pig-buttons">
          {button('roll', 'Roll', 'gold', { keyboard: 'R', pad: 'A' })}
          {button('bank', 'Bank', 'teal', { keyboard: 'B', pad: 'X' })}
        </div>
      )}
      {deadline !== undefined && (
        <i
          key={deadline}
          class="pig-timer"
          data-keeps-time
          style={{ animationDuration: `${deadline - performance.now()}ms` }}
        />
      )}
    </div>
  );
}

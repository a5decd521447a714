// The one line of advice under the board, and what is said aloud to a screen reader.
import type { JSX } from 'preact';
import type { Game, GameProps } from '../play/game.ts';
import { thisTurn } from '../play/history.ts';
import { counted, linesOf, NAMES, planInWords } from '../play/words.ts';
import { headlineOf } from './header.tsx';

function noteOf({ hand, standing, hint, config }: Game): [mood: string, words: string] | undefined {
  const { view, refusal } = standing.value;
  const [armed, hovered, complaint] = [hand.armed.value, hand.hovered.value, hand.complaint.value];
  if (!hand.isOwnTurn.value) return undefined;
  if (armed) return ['is-fight', `${planInWords(armed, view, config)} Press again to fight.`];
  if (complaint) return ['is-refusal', complaint];
  if (hand.held.value !== undefined) return ['', 'Which way shall the block go?'];
  if (hint.value) return ['is-hint', hint.value.words];
  if (standing.value.hint === 'thinking') return ['is-hint', 'Thinking of a hint…'];
  if (hovered) return ['', planInWords(hovered, view, config)];
  if (refusal) return ['is-refusal', refusal];
  if (!hand.canAct.value) return undefined;
  if (!hand.able.value.size) return ['', 'Nothing more can act. End your turn.'];
  if (hand.selected.value !== undefined && !hand.singles.value.length)
    return ['', 'This unit can do no more. Pick another.'];
  return hand.liftable.length ? ['', 'Press a glowing block, or L, to lift it.'] : undefined;
}

export function Note({ game }: GameProps): JSX.Element {
  const note = noteOf(game);
  return (
    <div class="kota-notes" role="status">
      {note && <p class={`kota-note ${note[0]}`}>{note[1]}</p>}
    </div>
  );
}

export function Narrator({ game }: GameProps): JSX.Element {
  const { log, position, isRolling } = game.theatre.scene.value;
  const selected = game.hand.selected.value;
  const unit = selected === undefined ? undefined : position.units[selected]!;
  const point = unit && game.layout.value.pointOf(unit.cell);
  const lines = isRolling ? [] : linesOf(thisTurn(log), position);
  // Only what is added or changed is read out, so each line has an element of its own.
  return (
    <div class="kota-unseen" aria-live="polite">
      <p>{headlineOf(game)}</p>
      {lines.map((line, at) => (
        <p key={`${position.turn} ${at}`}>{line}.</p>
      ))}
      {point && (
        <p>{`${NAMES[unit.type]} at row ${point.y + 1}, column ${point.x + 1}. ${counted(position.points, 'point')} left.`}</p>
      )}
    </div>
  );
}

// The one line of advice under the board.
import type { JSX } from 'preact';
import { deviceInHand } from '../../../../src/kit/turn-input.ts';
import type { Game, GameProps } from '../play/game.ts';
import { planInWords } from '../play/words.ts';

const PROMPTS = {
  keyboard: { fight: 'Press again to fight.', lift: 'Press a glowing block, or L, to lift it.' },
  touch: { fight: 'Tap again to fight.', lift: 'Tap a glowing block to lift it.' },
  pad: { fight: 'Press A to fight, or B to think again.', lift: 'Press X to lift a glowing block.' },
};

function noteOf({ hand, standing, hint, config }: Game): [mood: string, words: string] | undefined {
  const { view, refusal } = standing.value;
  const [armed, hovered, complaint] = [hand.armed.value, hand.hovered.value, hand.complaint.value];
  const prompts = PROMPTS[deviceInHand.value];
  if (!hand.isOwnTurn.value) return undefined;
  if (armed) return ['is-fight', `${planInWords(armed, view, config)} ${prompts.fight}`];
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
  return hand.liftable.length ? ['', prompts.lift] : undefined;
}

export function Note({ game }: GameProps): JSX.Element {
  const note = noteOf(game);
  return (
    <div class="kota-notes" role="status">
      {note && <p class={`kota-note ${note[0]}`}>{note[1]}</p>}
    </div>
  );
}

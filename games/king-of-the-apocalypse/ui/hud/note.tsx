// The one line of advice under the board.
import type { JSX } from 'preact';
import { deviceInHand } from '../../../../src/kit/turn-input.ts';
import type { UiProps, UiState } from '../play/ui-state.ts';
import { optionInWords } from '../play/words.ts';

const PROMPTS = {
  keyboard: { fight: 'Press again to fight.', lift: 'Press a glowing block, or L, to lift it.' },
  touch: { fight: 'Tap again to fight.', lift: 'Tap a glowing block to lift it.' },
  pad: { fight: 'Press A to fight, or B to think again.', lift: 'Press X to lift a glowing block.' },
};

function noteOf({ controller, frame, hint, config }: UiState): [mood: string, words: string] | undefined {
  const { view, refusal } = frame.value;
  const [armed, hovered, complaint] = [controller.armed.value, controller.hovered.value, controller.complaint.value];
  const prompts = PROMPTS[deviceInHand.value];
  if (!controller.isOwnTurn.value) return undefined;
  if (armed) return ['is-fight', `${optionInWords(armed, view, config)} ${prompts.fight}`];
  if (complaint) return ['is-refusal', complaint];
  if (controller.held.value !== undefined) return ['', 'Which way shall the block go?'];
  if (hint.value) return ['is-hint', hint.value.words];
  if (frame.value.hint === 'thinking') return ['is-hint', 'Thinking of a hint…'];
  if (hovered) return ['', optionInWords(hovered, view, config)];
  if (refusal) return ['is-refusal', refusal];
  if (!controller.canAct.value) return undefined;
  if (!controller.able.value.size) return ['', 'Nothing more can act. End your turn.'];
  if (controller.selected.value !== undefined && !controller.singles.value.length)
    return ['', 'This unit can do no more. Pick another.'];
  return controller.liftable.length ? ['', prompts.lift] : undefined;
}

export function Note({ ui }: UiProps): JSX.Element {
  const note = noteOf(ui);
  return (
    <div class="kota-notes" role="status">
      {note && <p class={`kota-note ${note[0]}`}>{note[1]}</p>}
    </div>
  );
}

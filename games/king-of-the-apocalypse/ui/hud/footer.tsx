// Along the bottom: a line of advice, the last turn in words, the dice and the points left, and the three buttons.
import type { JSX } from 'preact';
import { deviceInHand } from '../../../../src/kit/turn-input.ts';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import { statsOf } from '../../rules/units.ts';
import { Die } from '../art/die.tsx';
import { TokenArt } from '../art/token.tsx';
import { diceOf, thisTurn, turnBefore } from '../play/history.ts';
import type { UiProps, UiState } from '../play/ui-state.ts';
import { linesOf, NAMES, optionInWords } from '../play/words.ts';
import { Button } from './button.tsx';
import { Pips } from './side-panel.tsx';

const MAX_PIPS = 12;
const HOW_TO_PICK = { keyboard: 'Click it, or press its number', touch: 'Tap it', pad: 'Press LB or RB' };

function Log({ ui: { animator, frame, config } }: UiProps): JSX.Element {
  const { log, position } = animator.scene.value;
  const isNow = frame.value.seat !== position.side || config.map.puzzle || !turnBefore(log).length;
  const [title, ...lines] = linesOf(isNow ? thisTurn(log) : turnBefore(log), position);
  return (
    <section class={`kota-log kota-side-${isNow ? position.side : 1 - position.side}`} aria-label="Log">
      <b>
        {isNow ? 'This' : 'Last'} turn: {title}.{' '}
      </b>
      {lines.map((line) => `${line}. `)}
    </section>
  );
}

function Tray({ ui: { animator, controller, config } }: UiProps): JSX.Element {
  const { log, position, isRolling } = animator.scene.value;
  const dice = diceOf(log);
  const rolled = dice.reduce((sum, die) => sum + die, 0);
  const unit = position.units[controller.selected.value ?? NONE];
  const stats = unit && unit.type !== 'veiled' && statsOf(unit.type, config, unit.side);
  const isSecret = position.units.some(({ side, type }) => side === position.side && type === 'veiled');
  return (
    <section class={`panel kota-tray kota-side-${position.side}`} aria-label="Dice and points">
      <div class="kota-chosen">
        {stats && <TokenArt side={unit.side} type={unit.type} />}
        <span>
          <b>{stats ? NAMES[unit.type] : controller.isOwnTurn.value ? 'Pick a unit' : SIDE_NAMES[position.side]}</b>
          <small>
            {stats
              ? `Move ${stats.movePoints} · Block ${stats.blockPoints}`
              : controller.isOwnTurn.value
                ? HOW_TO_PICK[deviceInHand.value]
                : position.winner === NONE && 'is to move'}
          </small>
        </span>
      </div>
      <div class="kota-dice">
        {dice.map((value, at) => (
          <Die key={at} value={isRolling ? 'tumbling' : value} />
        ))}
      </div>
      <div class="kota-points">
        <span>
          <b>{isRolling ? '…' : isSecret ? rolled : `${position.points} of ${rolled}`}</b>
          <small>{isSecret ? 'points rolled' : 'points left'}</small>
        </span>
        {!isRolling && rolled <= MAX_PIPS && <Pips left={position.points} of={rolled} />}
      </div>
    </section>
  );
}

function Buttons({ ui: { controller, frame } }: UiProps): JSX.Element | null {
  const { seat, view, hint } = frame.value;
  if (seat === undefined || frame.value.replaySpeed) return null;
  const isOff = !controller.isOwnTurn.value;
  const isDone = controller.canAct.value && !controller.able.value.size;
  // A button stays enabled while a move is pending, or the keyboard's focus would be lost with every step.
  const isWaiting = !controller.canAct.value;
  return (
    <div class="kota-buttons">
      <Button
        label="Undo"
        padKey="B"
        title="U"
        disabled={isOff || !view.canUndo}
        aria-disabled={isWaiting}
        onClick={() => controller.undo()}
      />
      <Button
        label="Hint"
        padKey="RT"
        title="H"
        disabled={isOff}
        aria-disabled={isWaiting || hint === 'thinking'}
        onClick={() => controller.hint()}
      />
      <Button
        label="End turn"
        padKey="Y"
        look={isDone ? 'kota-end is-due' : 'kota-end'}
        title="E"
        disabled={isOff}
        aria-disabled={isWaiting}
        onClick={() => controller.end()}
      />
    </div>
  );
}

export const Footer = ({ ui }: UiProps): JSX.Element => (
  <footer class="kota-footer">
    <Log ui={ui} />
    <Tray ui={ui} />
    <Buttons ui={ui} />
  </footer>
);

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

/** The one line of advice under the board. */
export function Note({ ui }: UiProps): JSX.Element {
  const note = noteOf(ui);
  return (
    <div class="kota-notes" role="status">
      {note && <p class={`kota-note ${note[0]}`}>{note[1]}</p>}
    </div>
  );
}

// Four arrows, each labelled with what it would do, and between them the buttons to pull, lift, undo and get a hint.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { buzz } from '../../../../src/kit/buzz.ts';
import { DIRECTIONS, type Direction } from '../../rules/board.ts';
import { TokenArt } from '../art/token.tsx';
import { blockMoveOf, has, type Option, oddsLabel, oddsOf, singleOptions } from '../play/options.ts';
import { optionInWords } from '../play/words.ts';
import type { PhoneProps } from './phone-state.ts';

const WAYS = ['Up', 'Right', 'Down', 'Left'];
const VERBS = { move: 'Move', push: 'Push', pull: 'Pull', lift: 'Lift' };

const kindOf = ({ actions }: Option): keyof typeof VERBS => actions[0]!.kind;

function Arrow({ ui, direction, option }: PhoneProps & { direction: Direction; option?: Option }): JSX.Element {
  const { controller, frame, config, isOpen, isPulling } = ui;
  const { view } = frame.value;
  const isArmed = controller.armed.value?.actions[0]?.direction === direction;
  // The page ignores a quick second tap on a button whose words have changed, so each step of a walk has the same ones.
  function labelOf(option: Option): string {
    if (option.foes.length) return `Fight ${oddsLabel(oddsOf(option, view, config))}`;
    if (has(option, 'win')) return 'Win!';
    return `${has(option, 'reveal') ? 'Unveil' : VERBS[kindOf(option)]} · ${option.cost}`;
  }
  function steer(): void {
    buzz('press');
    if (controller.selected.value === undefined) controller.select([...controller.able.value][0]);
    else if (controller.canAct.value) controller.steer(direction, isPulling.value);
  }
  // An arrow that would do nothing still takes a tap, and says why.
  return (
    <button
      type="button"
      class={`kota-button kota-phone-arrow ${option?.foes.length ? 'is-fight' : ''} ${isArmed ? 'is-armed' : ''}`}
      style={{ gridArea: WAYS[direction] }}
      aria-label={`${WAYS[direction]}${option ? `: ${labelOf(option)}` : ''}`}
      title={option && optionInWords(option, view, config)}
      data-spent={!option || undefined}
      disabled={!isOpen.value}
      onClick={steer}
    >
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <path d="M0-11 11 1H4.5V10H-4.5V1H-11Z" transform={`rotate(${direction * 90})`} />
      </svg>
      {option && labelOf(option)}
    </button>
  );
}

export function Arrows({ ui }: PhoneProps): JSX.Element {
  const { controller, frame, config, animator, isOpen, isPulling } = ui;
  const { view } = frame.value;
  const [selected, held] = [controller.selected.value, controller.held.value];
  const unit = selected === undefined ? undefined : animator.scene.value.position.units[selected];
  // The controller has none while a move is on its way, and the labels would flicker.
  const options = useMemo(
    () => (selected === undefined || !isOpen.value ? [] : singleOptions(view, selected, config)),
    [view, selected, isOpen.value],
  );
  const isOffered = (option: Option): boolean =>
    kindOf(option) === 'lift'
      ? blockMoveOf(option)!.block === held
      : held === undefined && (kindOf(option) === 'pull') === isPulling.value;
  const can = (kind: string): boolean => options.some((option) => kindOf(option) === kind);
  const corner = (label: string, isEnabled: boolean, onClick: () => void, isPressed?: boolean): JSX.Element => (
    <button type="button" class="kota-button" disabled={!isEnabled} aria-pressed={isPressed} onClick={onClick}>
      {label}
    </button>
  );
  function pull(): void {
    controller.reset();
    isPulling.value = !isPulling.value;
  }
  function lift(): void {
    isPulling.value = false;
    if (controller.canAct.value) controller.holdNext();
  }
  const lifting = held === undefined ? 'Lift' : held === controller.liftable.at(-1) ? 'Put down' : 'Next block';
  return (
    <fieldset class="kota-phone-arrows" aria-label="Moves">
      {DIRECTIONS.map((direction) => (
        <Arrow
          key={direction}
          ui={ui}
          direction={direction}
          option={options.find((each) => each.actions[0]!.direction === direction && isOffered(each))}
        />
      ))}
      <div>{unit && <TokenArt side={unit.side} type={unit.type} />}</div>
      {corner('Pull', can('pull'), pull, isPulling.value)}
      {corner(lifting, can('lift'), lift, held !== undefined)}
      {corner('Undo', isOpen.value && view.canUndo, () => controller.undo())}
      {corner('Hint', isOpen.value, () => controller.hint())}
    </fieldset>
  );
}

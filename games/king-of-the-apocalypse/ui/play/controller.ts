// Turns the player's input into moves. It tracks what is selected, lifted or waiting to be confirmed.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { TurnFrame, TurnScreenContext } from '../../../../src/kit/turn-screen.ts';
import { type Action, refusalOf } from '../../rules/actions.ts';
import { boardOf, type Direction, NONE } from '../../rules/board.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/position.ts';
import { offers, type View } from '../../rules/view.ts';
import type { Point } from '../board/layout.ts';
import type { Cue } from '../sound/sounds.ts';
import type { Scene } from './animator.ts';
import { actionsTaken } from './history.ts';
import { blockMoveOf, type Option, singleOptions, standingStill, walks } from './options.ts';

const isSame = (one: Option, other: Option | undefined): boolean =>
  JSON.stringify(one.actions) === JSON.stringify(other?.actions);

export class Controller {
  /** A block that the selected wizard is about to lift. */
  readonly held = signal<number | undefined>(undefined);
  /** An option with a fight in it, which the next press confirms. */
  readonly armed = signal<Option | undefined>(undefined);
  readonly hovered = signal<Option | undefined>(undefined);
  /** Where the mouse is holding the selected unit, in squares. */
  readonly dragged = signal<Point | undefined>(undefined);
  readonly complaint = signal<string | undefined>(undefined);
  readonly isOwnTurn: ReadonlySignal<boolean>;
  readonly canAct: ReadonlySignal<boolean>;
  readonly selected: ReadonlySignal<number | undefined>;
  readonly singles: ReadonlySignal<Option[]>;
  readonly walks: ReadonlySignal<Option[]>;
  /** The units that can still do something. */
  readonly able: ReadonlySignal<ReadonlySet<number>>;
  private readonly picked: Signal<number | undefined> = signal(undefined);
  private readonly view: ReadonlySignal<View>;
  /** The numbers, within this turn, of the actions that were sent together with the one before. */
  private joined = new Set<number>();

  constructor(
    private readonly context: TurnScreenContext<Move, Config>,
    frame: ReadonlySignal<TurnFrame<Move, View>>,
    scene: ReadonlySignal<Scene>,
    isBusy: ReadonlySignal<boolean>,
    private readonly cue: (name: Cue) => void,
  ) {
    const { config } = context;
    this.view = computed(() => frame.value.view);
    this.isOwnTurn = computed(
      () =>
        frame.value.phase === 'playing' &&
        !frame.value.replaySpeed &&
        frame.value.seat === this.view.value.position.side,
    );
    this.canAct = computed(() => this.isOwnTurn.value && !frame.value.isSending && !isBusy.value);
    this.selected = computed(() => {
      // Uses the displayed position, or losing the selection would reveal a defeat before the dice do.
      const unit = scene.value.position.units[this.picked.value ?? NONE];
      const { seat } = frame.value;
      return this.isOwnTurn.value && unit && unit.side === seat && unit.cell !== NONE ? this.picked.value : undefined;
    });
    const found = (find: typeof walks): ReadonlySignal<Option[]> =>
      computed(() => {
        const unit = this.selected.value;
        return unit === undefined || !this.canAct.value ? [] : find(this.view.value, unit, config);
      });
    this.singles = found(singleOptions);
    this.walks = found(walks);
    this.able = computed(
      () => new Set(offers(this.view.value, config).flatMap((move) => ('unit' in move ? [move.unit] : []))),
    );
  }

  /** Cancels any half-finished input, which a new position may have made invalid. */
  reset(): void {
    for (const each of [this.held, this.armed, this.hovered, this.complaint]) each.value = undefined;
  }

  select(unit: number | undefined): void {
    if (!this.isOwnTurn.value) return;
    const isNew = unit !== this.selected.value;
    this.reset();
    this.picked.value = unit;
    if (unit === undefined || !isNew) return;
    if (this.selected.value === undefined) this.complain('That unit is away.');
    else this.cue('select');
  }

  /** Cancels the latest selection step. Returns whether there was one. */
  drop(): boolean {
    if (this.selected.value === undefined) return false;
    if (this.armed.value || this.held.value !== undefined) this.reset();
    else this.select(undefined);
    return true;
  }

  choose(option: Option): void {
    if (!this.canAct.value) return;
    if (option.foes.length && !isSame(option, this.armed.value)) {
      this.complaint.value = undefined;
      this.armed.value = option;
      this.cue('arm');
      return;
    }
    const { taken } = actionsTaken(this.view.value.log);
    this.joined = new Set([...this.joined].filter((action) => action < taken));
    for (let at = 1; at < option.actions.length; at++) this.joined.add(taken + at);
    this.send(option.actions);
  }

  /** The blocks that the selected unit can lift, in an order that does not depend on which ways they can go. */
  get liftable(): number[] {
    return [
      ...new Set(this.singles.value.flatMap(({ actions: [first] }) => (first!.kind === 'lift' ? [first!.block] : []))),
    ].sort((a, b) => a - b);
  }

  hold(block: number | undefined): void {
    this.reset();
    this.held.value = block;
    this.cue('select');
  }

  holdNext(): void {
    const blocks = this.liftable;
    if (blocks.length) this.hold(blocks[blocks.indexOf(this.held.value ?? NONE) + 1]);
    else this.complain('Select a wizard with a block in reach and a point to spend.');
  }

  /** A press on a square, or the end of a drag there. */
  press(cell: number): void {
    const { units, blocks, side } = this.view.value.position;
    const unit = units.findIndex((each) => each.cell === cell);
    const block = blocks.indexOf(cell);
    if (units[unit]?.side === side) this.select(unit);
    else if (!this.canAct.value) return;
    else if (this.liftable.includes(block)) this.hold(this.held.value === block ? undefined : block);
    else {
      const attacks = this.walks.value.filter(({ foes }) => foes.includes(unit));
      const option =
        this.walks.value.find(({ to }) => to === cell) ??
        attacks.find((each) => isSame(each, this.armed.value)) ??
        attacks.sort((a, b) => a.foes.length - b.foes.length || a.cost - b.cost)[0] ??
        this.singles.value.find((each) => each.actions[0]!.kind === 'push' && blockMoveOf(each)?.from === cell);
      if (option) this.choose(option);
      else this.drop();
    }
  }

  steer(direction: Direction, isPulling: boolean): void {
    const { config } = this.context;
    const unit = this.selected.value;
    if (unit === undefined) return void this.complain('Select a unit first: press its number.');
    const { after, to } = standingStill(this.view.value, unit);
    const block = this.held.value;
    const isBlocked = after.blocks.includes(boardOf(config.map).next[to * 4 + direction]!);
    const action: Action =
      block === undefined
        ? { kind: isPulling ? 'pull' : isBlocked ? 'push' : 'move', unit, direction }
        : { kind: 'lift', unit, block, direction };
    const option = this.singles.value.find(
      ({ actions: [each] }) =>
        each!.kind === action.kind && each!.direction === direction && (each!.kind !== 'lift' || each!.block === block),
    );
    if (option) this.choose(option);
    else this.complain(refusalOf(after, action, config));
  }

  undo(): void {
    const { log, canUndo } = this.view.value;
    if (!this.canAct.value) return;
    if (!canUndo) return void this.complain('There is nothing to undo since the last roll or unveiling.');
    const { taken, undoable } = actionsTaken(log);
    let count = 1;
    while (count < undoable && this.joined.has(taken - count)) count++;
    this.send(Array.from({ length: count }, () => ({ kind: 'undo' })));
  }

  hint(): void {
    if (!this.canAct.value) return;
    this.reset();
    this.cue('hint');
    this.context.askForHint();
  }

  end(): void {
    if (this.canAct.value) this.send([{ kind: 'end' }]);
  }

  private send(moves: readonly Move[]): void {
    this.reset();
    this.context.play(moves);
  }

  private complain(reason: string | undefined): void {
    this.armed.value = undefined;
    this.complaint.value = reason;
    this.cue('refusal');
  }
}

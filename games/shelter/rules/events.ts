// Recent events, kept briefly for effects and sounds. No rule reads them.
import type { Spot } from '../../../src/engine/vector.ts';
import { ticksIn } from './clock.ts';
import type { Supply } from './map-file.ts';
import type { Person, State } from './state.ts';
import type { Shout } from './words.ts';

export const EVENT_KINDS = [
  /** `who` fired from the spot, and the round ended at `to`, in the zombie `which` if it hit one. */
  'shot',
  /** A round crossed the shield of the shelter `which` at the spot. */
  'shieldShot',
  /** `who` killed the zombie `which`. It is gone from the view. */
  'kill',
  /** The zombie `which` has grabbed `who`. */
  'grab',
  /** The person `which` shot `who` free. */
  'freed',
  /** `who` has died. If he was eaten he rises as the zombie `which`. */
  'death',
  /** A player has taken over the companion `who`, or the zombie `which`. */
  'takeOver',
  /** `who` took, dropped or delivered a load of `supply`. */
  'took',
  'dropped',
  'delivered',
  /** The shop `which` has no `supply` left. */
  'ranDry',
  'reloaded',
  'ate',
  /** The doctor `which` treated `who`. */
  'healed',
  /** The leader `who` has cut `supply` if `which` is 1, and has lifted the cut if it is 0. */
  'rations',
  /** These four are about the shelter `which`. */
  'shieldDown',
  'shieldUp',
  'gateOpened',
  'barged',
  /** Wave number `which` is rising. */
  'wave',
  /** `who` and his group, `which` people in all, have joined the players. */
  'joined',
  /** The players' group is moving to the shelter `which`. */
  'moved',
  'refused',
  'broke',
  'comforted',
  /** `who` had broken, and is home again. */
  'returned',
  'leaving',
  'boarded',
] as const;

export interface GameEvent extends Readonly<Spot> {
  readonly id: number;
  readonly at: number;
  readonly kind: (typeof EVENT_KINDS)[number];
  /** The id of a person. */
  readonly who: number | undefined;
  readonly which: number | undefined;
  readonly to: Spot | undefined;
  readonly supply: Supply | undefined;
  /** It concerns the players' group, and they hear of it however far away they are. */
  readonly isNews: boolean;
}

type Details = Partial<Pick<GameEvent, 'who' | 'which' | 'to' | 'supply' | 'isNews'>>;

const KEPT_TICKS = ticksIn(1);
const SHOUT_TICKS = ticksIn(3);
const REPEAT_TICKS = ticksIn(15);

export function record(state: State, kind: GameEvent['kind'], { x, z }: Spot, details: Details = {}): void {
  const { who, which, to, supply, isNews = false } = details;
  state.happenings.push({ id: state.nextId++, at: state.tick, kind, x, z, who, which, to, supply, isNews });
}

/** Records an event about a person. It is news if he is one of the players' group. */
export function report(state: State, kind: GameEvent['kind'], person: Person, details: Details = {}): void {
  record(state, kind, person, { who: person.id, isNews: person.home === state.home, ...details });
}

export function forgetEvents({ happenings, tick }: State): void {
  while (happenings.length && happenings[0]!.at < tick - KEPT_TICKS) happenings.shift();
}

export function shout({ tick }: State, person: Person, line: Shout): void {
  person.shout = line;
  person.shoutedAt = tick;
}

/** A low-priority shout: it interrupts no other, and is not repeated at once. */
export function remark(state: State, person: Person, line: Shout): void {
  if (state.tick - person.shoutedAt >= (person.shout === line ? REPEAT_TICKS : SHOUT_TICKS)) shout(state, person, line);
}

// The way out of `escape`: a bus comes to its stop, and waits there for as long as the run lasts.
import { ticksIn } from './clock.ts';
import { depart } from './deaths.ts';
import { record, report, shout } from './events.ts';
import { NOBODY, type Person } from './state.ts';
import type { Tuning } from './tuning.ts';
import { groupOf, type World } from './world.ts';

export const BOARDING_METRES = 3.5;

export const busTick = (tuning: Tuning): number => ticksIn(tuning.bus.arrivesSeconds);

export const isBusHere = ({ state, tuning, isEscape }: World): boolean => isEscape && state.tick >= busTick(tuning);

export const isBusDue = ({ state, tuning, isEscape }: World): boolean =>
  isEscape && state.tick >= busTick(tuning) - ticksIn(tuning.bus.warningSeconds);

export function callOut({ state, town }: World, caller: Person | undefined): void {
  state.isLeaving = true;
  state.escorted = NOBODY;
  if (caller) shout(state, caller, 'leave');
  record(state, 'leaving', caller ?? town.sites[state.home]!, { who: caller?.id, isNews: true });
}

/** The group leaves for the bus by itself if no player calls it in time. */
export function losePatience(world: World): void {
  const { state, tuning } = world;
  if (state.isLeaving || state.tick < busTick(tuning) + ticksIn(tuning.bus.patienceSeconds)) return;
  const others = groupOf(state, state.home).filter(({ role }) => role !== 'player');
  callOut(world, others.find(({ role }) => role === 'leader') ?? others[0]);
}

export function board(world: World, person: Person): void {
  if (!world.state.isLeaving) callOut(world, person);
  person.load = undefined;
  depart(world.state, person, 'escaped');
  report(world.state, 'boarded', person);
}

// There is one crown. It starts on the pedestal, and after that changes hands only by a swipe.
import type { Seat } from '../../../src/engine/game.ts';
import { pick } from '../../../src/engine/random.ts';
import { rewound } from '../../../src/engine/rewind.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance } from '../../../src/engine/vector.ts';
import type { Input } from './input.ts';
import { BUILD, stageOf } from './stage.ts';
import type { Config, Contestant, Crown, State } from './state.ts';
import { isInReach, isSwiping } from './swipe.ts';
import type { Tuning } from './tuning.ts';

export const isHolderSafe = (crown: Crown, tick: number, tuning: Tuning): boolean =>
  tick <= crown.takenAt + ticksIn(tuning.safeSeconds);

function claimants(state: State, inputs: readonly Input[], config: Config): Contestant[] {
  const { contestants, crown, tick } = state;
  const { tuning } = config;
  const { holder } = crown;
  if (holder === undefined) {
    const { pedestal } = stageOf(config.map);
    const reach = pedestal.width / 2 + BUILD.radius + tuning.pickUpMetres;
    return contestants.filter((contestant) => distance(contestant, pedestal) <= reach);
  }
  if (isHolderSafe(crown, tick, tuning)) return [];
  const hunters: Contestant[] = [];
  for (let seat = 0; seat < contestants.length; seat++) {
    const hunter = contestants[seat]!;
    if (seat === holder || !isSwiping(hunter, tick, tuning)) continue;
    if (isInReach(hunter, rewound(state.past, holder, inputs[seat]!.lag), config)) hunters.push(hunter);
  }
  return hunters;
}

function rob(state: State, victim: Seat, thief: Seat, tuning: Tuning): void {
  state.contestants[victim]!.stunnedUntil = state.tick + ticksIn(tuning.stunSeconds);
  state.tallies[thief]!.steals++;
  state.holds.push(state.tick - state.crown.takenAt);
}

export function contestCrown(state: State, inputs: readonly Input[], config: Config): void {
  const rivals = claimants(state, inputs, config);
  if (!rivals.length) return;
  // Claims on the same tick are decided at random, so that no seat is favoured.
  const thief = pick(state.random, rivals);
  const victim = state.crown.holder;
  if (victim !== undefined) rob(state, victim, thief.seat, config.tuning);
  if (isSwiping(thief, state.tick, config.tuning)) thief.didSwipeHit = true;
  state.crown = { holder: thief.seat, victim, takenAt: state.tick };
}

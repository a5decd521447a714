// One tick, in order.
import { watchStuck } from '../../../src/engine/stuck.ts';
import { bleed } from './attacks.ts';
import { losePatience } from './bus.ts';
import { isBeat, TICKS_PER_SECOND } from './clock.ts';
import { takeHeart } from './despair.ts';
import { forgetEvents } from './events.ts';
import { workGates } from './gates.ts';
import { rememberTargets } from './gun.ts';
import { growHungry } from './hunger.ts';
import type { Input } from './input.ts';
import { liveTick } from './people/companion.ts';
import { isAnyPlayerAlive, play } from './players.ts';
import { drainShields } from './shield.ts';
import type { Config, Person, State } from './state.ts';
import { raiseWave, soundHorn } from './waves.ts';
import { isInTown, type World, worldOf } from './world.ts';
import { moveHorde } from './zombies/horde.ts';

function endure(world: World, person: Person): void {
  takeHeart(world, person);
  bleed(world, person);
  if (isInTown(person)) growHungry(world, person);
}

export function step(state: State, inputs: readonly Input[], config: Config): void {
  const world = worldOf(state, config);
  state.tick++;
  forgetEvents(state);
  if (isBeat(state.tick)) {
    world.zombieGrid.sort(state.zombies);
    rememberTargets(world);
  }
  drainShields(world);
  for (let seat = 0; seat < inputs.length; seat++) play(world, seat, inputs[seat]!);
  for (const person of state.people) {
    if (isInTown(person) && person.seat === undefined) liveTick(world, person);
    if (!isInTown(person)) continue;
    watchStuck(person.stuck, person, person.pace > 0 && !person.isPushingGate, TICKS_PER_SECOND);
    state.totals.agentTicks++;
    if (world.isEscape) endure(world, person);
  }
  if (world.isEscape) {
    workGates(world);
    losePatience(world);
  }
  if (isBeat(state.tick)) moveHorde(world);
  raiseWave(world);
  if (world.isEscape) soundHorn(world);
  if (!isAnyPlayerAlive(state)) state.overAt ??= state.tick;
}

// A zombie's attack: in `classic` a bite that kills, and in `escape` a grab that hurts and holds.

import { dropPlan } from './ai/think.ts';
import { TICK_SECONDS, ticksIn } from './clock.ts';
import { die } from './deaths.ts';
import { report, shout } from './events.ts';
import { dropLoad } from './loads.ts';
import { NOBODY, OUTSIDE, type Person, type State, type Zombie } from './state.ts';
import { isInTown, type World } from './world.ts';

export const REACH_METRES = 1;

/** Never through a shield. Only in `escape` can a zombie be under one too, by barging through the gate. */
export const canAttack = (zombie: Zombie, person: Person, isEscape: boolean): boolean =>
  isInTown(person) && person.home !== undefined && person.side === (isEscape ? zombie.side : OUTSIDE);

function wound(world: World, person: Person, damage: number): void {
  person.health -= damage;
  if (person.health <= 0) die(world, person, 'eaten');
}

export function attack(world: World, zombie: Zombie, person: Person): void {
  const { state, tuning } = world;
  if (!world.isEscape) {
    die(world, person, 'eaten');
    return;
  }
  zombie.held = person.id;
  person.hurtAt = state.tick;
  if (person.holders++ === 0) {
    person.nextShotAt = state.tick + ticksIn(tuning.grab.shockSeconds);
    dropLoad(state, person);
    dropPlan(person, 'grabbed', state);
    shout(state, person, 'help');
    report(state, 'grab', person, { which: zombie.id });
  }
  wound(world, person, tuning.grab.damage);
}

export function bleed(world: World, person: Person): void {
  if (person.holders) wound(world, person, person.holders * world.tuning.grab.damagePerSecond * TICK_SECONDS);
}

/** Returns whoever it held, if that sets him free. */
export function letGo(state: State, zombie: Zombie): Person | undefined {
  const victim = state.people[zombie.held];
  zombie.held = NOBODY;
  if (!victim || --victim.holders > 0) return undefined;
  victim.shout = undefined;
  return victim;
}

/** Any hit makes a zombie let go. */
export function shootOff({ state }: World, zombie: Zombie, shooter: Person): void {
  const victim = letGo(state, zombie);
  if (!victim) return;
  report(state, 'freed', victim, { which: shooter.id });
  if (victim === shooter) return;
  shout(state, victim, 'thanks');
  if (shooter.home === state.home) state.totals.rescues++;
  if (shooter.seat !== undefined) state.players[shooter.seat]!.rescues++;
}

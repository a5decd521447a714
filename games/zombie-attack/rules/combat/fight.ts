// A whole fight, either as a stream of events or as a result alone.
import { streamOf } from '../../../../src/engine/random.ts';
import { arm, isHeld } from './arming.ts';
import { type Armed, armed } from './blows.ts';
import { duel, fastDuel } from './duel.ts';
import type { FightEvent } from './events.ts';
import { type Dice, duellists, isOver, lineUp, moveUp } from './lines.ts';
import { lengthOf, listOf } from './queue.ts';
import type { Scenario } from './scenario.ts';

function* arming({ people }: Scenario): Generator<FightEvent> {
  for (const [person, offered] of people.entries()) {
    for (const [weapon, hold] of arm(offered).entries()) {
      yield isHeld(hold)
        ? { kind: 'armed', person, weapon, grip: hold }
        : { kind: 'left-behind', person, weapon, reason: hold };
    }
  }
}

/** Events are generated lazily, so a caller can step through a fight or stop early. */
export function* fightWith(scenario: Scenario, dice: Dice): Generator<FightEvent, void> {
  yield* arming(scenario);
  const lines = lineUp(scenario, scenario.people.map(armed), dice);
  for (const { id, health, maxAttack } of listOf(lines.zombies)) yield { kind: 'risen', zombie: id, health, maxAttack };
  for (let number = 1; !isOver(lines); number++) {
    const [{ id: person }, { id: zombie }] = duellists(lines);
    const turned = moveUp(lines, yield* duel(lines, number));
    yield turned
      ? { kind: 'turned', person, zombie: turned.id, health: turned.health, maxAttack: turned.maxAttack }
      : { kind: 'felled', person, zombie };
    yield { kind: 'count', people: lengthOf(lines.people), zombies: lengthOf(lines.zombies) };
  }
  const people = listOf(lines.people).map(({ id }) => id);
  const zombies = listOf(lines.zombies).map(({ id, health }) => ({ zombie: id, health }));
  yield { kind: 'end', winner: people.length ? 'people' : 'zombies', people, zombies };
}

/** The same seed gives the same fight. */
export const fight = (scenario: Scenario, seed: number): Generator<FightEvent, void> =>
  fightWith(scenario, streamOf(seed));

/** Plays one fight with no events. `people` are the scenario's, already armed. */
export function doPeopleWin(scenario: Scenario, people: readonly Armed[], dice: Dice): boolean {
  const lines = lineUp(scenario, people, dice);
  while (!isOver(lines)) moveUp(lines, fastDuel(lines));
  return lengthOf(lines.people) > 0;
}

// A duel, roll by roll.
import { damageOf, usesLeft } from './blows.ts';
import type { EventOf, FightEvent } from './events.ts';
import { type Dice, duellists, type Fighter, type Lines, roll, type Winner, type Zombie } from './lines.ts';

/** The zombie rolls 1 to its max attack. Above the person's evasion, the person is bitten. */
function attack(
  { id: zombie, maxAttack }: Zombie,
  { id: person, armed: { evasion } }: Fighter,
  dice: Dice,
): EventOf<'roll'> {
  const rolled = roll(dice, maxAttack);
  return { kind: 'roll', person, zombie, roll: rolled, maxAttack, evasion, isBite: rolled > evasion };
}

/** The person deals his damage, and each held weapon that has uses left loses one. */
function* strike(fighter: Fighter, zombie: Zombie): Generator<FightEvent> {
  const { id: person, armed } = fighter;
  const used = armed.held.filter((weapon) => usesLeft(weapon, fighter.struck));
  const damage = damageOf(armed, fighter.struck++);
  zombie.health = Math.max(0, zombie.health - damage);
  const weapons = used.map(({ index }) => index);
  yield { kind: 'blow', person, zombie: zombie.id, damage, weapons, health: zombie.health };
  for (const weapon of used) {
    if (!usesLeft(weapon, fighter.struck)) yield { kind: 'worn-out', person, weapon: weapon.index };
  }
}

/** Emits both fighters' descriptions, and then they take turns until one falls. */
export function* duel(lines: Lines, number: number): Generator<FightEvent, Winner> {
  const [fighter, zombie] = duellists(lines);
  const { health, maxAttack } = zombie;
  const held = fighter.armed.held.map((weapon) => ({
    weapon: weapon.index,
    usesLeft: usesLeft(weapon, fighter.struck),
  }));
  yield { kind: 'duel', number, person: fighter.id, zombie: zombie.id, health, maxAttack, held };
  if (lines.rules.firstStrike === 'person') yield* strike(fighter, zombie);
  while (zombie.health > 0) {
    const rolled = attack(zombie, fighter, lines.dice);
    yield rolled;
    if (rolled.isBite) return 'zombie';
    yield* strike(fighter, zombie);
  }
  return 'person';
}

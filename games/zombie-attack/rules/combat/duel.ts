// A duel, played roll by roll or all at once.
import { blowsToFell, damageOf, dodgeChance, usesLeft } from './blows.ts';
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

/** How many attacks in a row are dodged, up to `max`. It is n or more when `draw` is below `chance` to the nth. */
function dodgesOf(chance: number, max: number, draw: number): number {
  if (chance === 1) return max;
  let dodges = 0;
  let reached = 1;
  while (dodges < max && draw < reached * chance) {
    let leap = 1;
    let leapChance = chance;
    while (dodges + 2 * leap <= max && draw < reached * leapChance * leapChance) {
      leap *= 2;
      leapChance *= leapChance;
    }
    dodges += leap;
    reached *= leapChance;
  }
  return dodges;
}

/**
 * A duel that emits no events. It has the same outcome probabilities as the full one, but replaces all of its rolls
 * with one random draw, because a full duel can take ten thousand rolls.
 */
export function fastDuel(lines: Lines): Winner {
  const [fighter, zombie] = duellists(lines);
  const { armed, struck } = fighter;
  const needed = blowsToFell(armed, struck, zombie.health);
  const free = lines.rules.firstStrike === 'person' ? 1 : 0;
  const blows = free + dodgesOf(dodgeChance(armed.evasion, zombie.maxAttack), needed - free, lines.dice());
  zombie.health = Math.max(0, zombie.health - damageOf(armed, struck, blows));
  fighter.struck += blows;
  return blows === needed ? 'person' : 'zombie';
}

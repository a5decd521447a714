// A duel that emits no events. It has the same outcome probabilities as the full one, but replaces all of its rolls
// with one random draw, because a full duel can take ten thousand rolls.
import { blowsToFell, damageOf, dodgeChance } from './blows.ts';
import { duellists, type Lines, type Winner } from './lines.ts';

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

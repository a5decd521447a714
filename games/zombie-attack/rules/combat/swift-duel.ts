// A duel that nobody watches. It ends as a told one would, with the same chances, but one draw stands for all its
// rolls: a told duel can take ten thousand.
import { blowsToFell, damageOf, dodgeChance } from './blows.ts';
import { duellists, type Lines, type Winner } from './lines.ts';

/** How many attacks in a row are dodged, up to `most`. It is n or more when `draw` is below `chance` to the nth. */
function dodgesOf(chance: number, most: number, draw: number): number {
  if (chance === 1) return most;
  let dodges = 0;
  let reached = 1;
  while (dodges < most && draw < reached * chance) {
    let leap = 1;
    let leapChance = chance;
    while (dodges + 2 * leap <= most && draw < reached * leapChance * leapChance) {
      leap *= 2;
      leapChance *= leapChance;
    }
    dodges += leap;
    reached *= leapChance;
  }
  return dodges;
}

export function swiftDuel(lines: Lines): Winner {
  const [fighter, zombie] = duellists(lines);
  const { armed, struck } = fighter;
  const needed = blowsToFell(armed, struck, zombie.health);
  const free = lines.rules.firstStrike === 'person' ? 1 : 0;
  const blows = free + dodgesOf(dodgeChance(armed.evasion, zombie.maxAttack), needed - free, lines.dice());
  zombie.health = Math.max(0, zombie.health - damageOf(armed, struck, blows));
  fighter.struck += blows;
  return blows === needed ? 'person' : 'zombie';
}

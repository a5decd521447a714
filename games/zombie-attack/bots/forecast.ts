// Estimates how a night will go for a line. It simulates the average fight, which is far cheaper than the true odds and
// smooth enough to compare two plans that differ by one small change.
import { type Armed, damageOf, dodgeChance } from '../rules/combat/blows.ts';
import type { CombatRules, ZombieKind } from '../rules/combat/scenario.ts';
import type { Horde } from '../rules/hordes.ts';

export interface Forecast {
  armed: Armed;
  /** How many blows he is likely to strike, and the chance that he is bitten. */
  struck: number;
  risk: number;
}

/** Adds a duel that happens with probability `share`, and returns the probability that it is both fought and lost. */
function meet(person: Forecast, zombie: ZombieKind, { firstStrike }: CombatRules, share: number): number {
  const dodge = dodgeChance(person.armed.evasion, zombie.maxAttack);
  let [unbitten, bitten, struck] = [1, 0, 0];
  for (let blows = 0, left = zombie.health; left > 0; blows++) {
    const standing = left / zombie.health;
    if (blows > 0 || firstStrike === 'zombie') {
      bitten += unbitten * standing * (1 - dodge);
      unbitten *= dodge;
    }
    struck += unbitten * standing;
    left -= damageOf(person.armed, person.struck + blows);
  }
  person.struck += share * struck;
  person.risk += share * bitten;
  return share * bitten;
}

/** Each person fights in turn. A bite leaves a wounded zombie and a new one for the people who come next. */
function takeTurns(line: Forecast[], { zombies, turned, rules }: Horde): void {
  let turn = 0;
  let bites = 0;
  for (const zombie of zombies) bites += meet(line[turn++ % line.length]!, zombie, rules, 1);
  const wounded = { ...zombies[0]!, health: Math.ceil(zombies[0]!.health / 2) };
  for (const [at, person] of line.entries()) {
    const share = bites / line.length;
    meet(person, (at + turn) % 2 ? wounded : turned, rules, share);
    meet(person, (at + turn) % 2 ? turned : wounded, rules, share);
  }
}

/** Whoever is in front fights on, and the next has his turn only if he is bitten. */
function holdDoorway(line: Forecast[], { zombies, rules }: Horde): void {
  const inFront = line.map((_, at): number => (at ? 0 : 1));
  for (const zombie of zombies) {
    let fallen = 0;
    for (const [at, person] of line.entries()) {
      inFront[at]! += fallen;
      fallen = meet(person, zombie, rules, inFront[at]!);
      inFront[at]! -= fallen;
    }
  }
}

/** An estimate of how each person in a line fares against a horde. */
export function forecast(people: readonly Armed[], horde: Horde): Forecast[] {
  const line = people.map((armed) => ({ armed, struck: 0, risk: 0 }));
  if (horde.rules.winner === 'back') takeTurns(line, horde);
  else holdDoorway(line, horde);
  return line;
}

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

/** How much of its health a zombie has left when it bites, and how many bites' further duels are counted. */
const WOUNDED_SHARE = 0.8;
const EXTRA_ROUNDS = 3;

/** A duel that is less likely than this is left out. */
const UNLIKELY = 0.01;

/** Adds a duel that happens with probability `share`, and returns the probability that it is both fought and lost. */
function meet(person: Forecast, zombie: ZombieKind, { firstStrike }: CombatRules, share: number): number {
  const dodge = dodgeChance(person.armed.evasion, zombie.maxAttack);
  let unbitten = 1;
  let bitten = 0;
  let struck = 0;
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
function takeTurns(line: Forecast[], { zombies, turned, rules }: Horde, caution: number): void {
  let [turn, bites, unbitten, health] = [0, 0, 1, 0];
  const next = (): Forecast => line[turn++ % line.length]!;
  for (const zombie of zombies) {
    const lost = meet(next(), zombie, rules, 1);
    bites += lost;
    unbitten *= 1 - lost;
    health += lost * zombie.health;
  }
  if (!bites) return;
  const wounded = { health: (WOUNDED_SHARE * health) / bites, maxAttack: zombies[0]!.maxAttack };
  for (let [round, share] = [0, 1 - unbitten]; round < EXTRA_ROUNDS; round++) {
    const weight = share * caution;
    bites += (meet(next(), wounded, rules, weight) + meet(next(), turned, rules, weight)) / caution - share;
    share = Math.min(share, bites);
  }
}

/** Whoever is in front fights on, and the next has his turn only if he is bitten. */
function holdDoorway(line: Forecast[], { zombies, rules }: Horde): void {
  const inFront = line.map((_, at): number => (at ? 0 : 1));
  for (const zombie of zombies) {
    let fallen = 0;
    for (const [at, person] of line.entries()) {
      inFront[at]! += fallen;
      fallen = inFront[at]! < UNLIKELY ? 0 : meet(person, zombie, rules, inFront[at]!);
      inFront[at]! -= fallen;
    }
  }
}

/** An estimate of how each person in a line fares against a horde. Duels that follow a bite count `caution` times. */
export function forecast(people: readonly Armed[], horde: Horde, caution = 1): Forecast[] {
  const line = people.map((armed) => ({ armed, struck: 0, risk: 0 }));
  if (horde.rules.winner === 'back') takeTurns(line, horde, caution);
  else holdDoorway(line, horde);
  return line;
}

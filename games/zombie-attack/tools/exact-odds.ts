// The exact probability that the people win, computed forwards one duel at a time. Only a duel's winner carries state
// out of it. So given who won each duel, the fighters' wear and wounds are independent, and each fighter can have his
// own distribution. A state is then just the order of the two lines, and not every combination of wear and wounds.
import { type Armed, armed, damageOf, dodgeChance } from '../rules/combat/blows.ts';
import { type CombatRules, eachZombie, type Scenario, type ZombieKind } from '../rules/combat/scenario.ts';

// The exact odds of one duel, between fighters whose weapon wear and wounds are probability distributions.

/** Whole numbers with their probabilities, which add up to 1. */
type Distribution = readonly (readonly [value: number, chance: number])[];

interface LikelyPerson {
  armed: Armed;
  /** How many blows he has struck. Those after his last weapon wore out are not counted. */
  struck: Distribution;
}

interface LikelyZombie {
  maxAttack: number;
  /**
   * Its maximum health less the damage taken. While it stands, its real health is uniform from 1 to that number, so the
   * health that it rolled need not be tracked.
   */
  ceiling: Distribution;
}

/** The probability of one result, and the winner's state after it. */
interface Branch<Winner> {
  chance: number;
  winner: Winner;
}

/** Limits the computation. Each piece of work is charged before it is done. */
interface Budget {
  steps: number;
}

function branchOf<Winner>(
  chances: Float64Array,
  winnerOf: (distribution: Distribution) => Winner,
): Branch<Winner> | undefined {
  let chance = 0;
  const distribution: [number, number][] = [];
  for (let value = 0; value < chances.length; value++) {
    if (!chances[value]) continue;
    chance += chances[value]!;
    distribution.push([value, chances[value]!]);
  }
  for (const entry of distribution) entry[1] /= chance;
  return chance ? { chance, winner: winnerOf(distribution) } : undefined;
}

interface DuelOdds {
  felled: Branch<LikelyPerson> | undefined;
  bitten: Branch<LikelyZombie> | undefined;
}

/** Undefined if the budget runs out. */
function duelOdds(
  { armed, struck }: LikelyPerson,
  { maxAttack, ceiling }: LikelyZombie,
  { firstStrike }: CombatRules,
  budget: Budget,
): DuelOdds | undefined {
  const dodge = dodgeChance(armed.evasion, maxAttack);
  const lastUse = Math.max(0, ...armed.held.map(({ damageBonus, uses }) => (damageBonus ? uses : 0)));
  const highest = ceiling.at(-1)![0];
  const byStruck = new Float64Array(Math.min(lastUse, struck.at(-1)![0] + highest) + 1);
  const byCeiling = new Float64Array(highest + 1);
  budget.steps -= byStruck.length + byCeiling.length;
  for (const [before, personChance] of struck) {
    for (const [max, zombieChance] of ceiling) {
      if (budget.steps < 0) return undefined;
      // The probability that he is still unbitten and that the zombie's real health is one given number.
      let each = (personChance * zombieChance) / max;
      for (let blows = 0, left = max; left > 0; blows++) {
        if (blows > 0 || firstStrike === 'zombie') {
          byCeiling[left]! += each * left * (1 - dodge);
          each *= dodge;
        }
        const damage = damageOf(armed, before + blows);
        byStruck[Math.min(lastUse, before + blows + 1)]! += each * Math.min(damage, left);
        left -= damage;
        budget.steps -= 2;
      }
    }
  }
  return {
    felled: branchOf(byStruck, (distribution) => ({ armed, struck: distribution })),
    bitten: branchOf(byCeiling, (distribution) => ({ maxAttack, ceiling: distribution })),
  };
}

/** Costs in steps. A step is a few nanoseconds, and stored states are also charged for their memory. */
const STEPS = { state: 300, placeInLine: 8, duel: 300, letterOfKey: 4 };

/** A line of fighters by id: one who stayed at the front, those of the starting line from `next`, and the rest. */
interface LineState {
  front: number | undefined;
  next: number;
  back: readonly number[];
}

interface State {
  people: LineState;
  zombies: LineState;
  chance: number;
}

const firstOf = ({ front, next, back }: LineState, start: readonly number[]): number | undefined =>
  front ?? start[next] ?? back[0];

function withoutFirst({ front, next, back }: LineState, start: readonly number[]): LineState {
  if (front !== undefined) return { front: undefined, next, back };
  return next < start.length ? { front, next: next + 1, back } : { front, next, back: back.slice(1) };
}

const joinedBy = ({ front, next, back }: LineState, id: number): LineState => ({ front, next, back: back.concat(id) });

const withWinner = (line: LineState, id: number, { winner }: CombatRules): LineState =>
  winner === 'back' ? joinedBy(line, id) : { front: id, next: line.next, back: line.back };

const keyOf = ({ front, next, back }: LineState): string => `${front ?? ''};${next};${back}`;

/** Identical fighters share one id, so that otherwise equal states are merged. */
function register<Fighter>(budget: Budget): { all: Fighter[]; idOf(fighter: Fighter): number } {
  const all: Fighter[] = [];
  const ids = new Map<string, number>();
  return {
    all,
    idOf(fighter) {
      const key = JSON.stringify(fighter);
      budget.steps -= key.length * STEPS.letterOfKey;
      if (!ids.has(key)) ids.set(key, all.push(fighter) - 1);
      return ids.get(key)!;
    },
  };
}

/** The people cannot lose if nobody can be bitten, or if one of them could not be even when all the rest had turned. */
function isCertain({ people, zombies, turned }: Scenario): boolean {
  const fiercest = zombies.reduce((max, { maxAttack }) => Math.max(max, maxAttack), 0);
  const safe = people.filter(({ evasion }) => evasion >= fiercest);
  return safe.length === people.length || safe.some(({ evasion }) => evasion >= turned.maxAttack);
}

/** Undefined if it would take more than `steps`. */
export function exactOdds(scenario: Scenario, steps: number): number | undefined {
  if (isCertain(scenario)) return 1;
  const { rules } = scenario;
  const budget = { steps };
  const [people, zombies] = [register<LikelyPerson>(budget), register<LikelyZombie>(budget)];
  const fresh = ({ health, maxAttack }: ZombieKind): number => zombies.idOf({ maxAttack, ceiling: [[health, 1]] });
  const line = scenario.people.map((person) => people.idOf({ armed: armed(person), struck: [[0, 1]] }));
  const horde = eachZombie(scenario).map(fresh);
  const turned = fresh(scenario.turned);

  const duels = new Map<string, { felled?: Branch<number>; bitten?: Branch<number> }>();
  function duelOf(person: number, zombie: number) {
    const key = `${person} ${zombie}`;
    if (duels.has(key)) return duels.get(key);
    budget.steps -= STEPS.duel;
    const odds = duelOdds(people.all[person]!, zombies.all[zombie]!, rules, budget);
    if (!odds) return undefined;
    const felled = odds.felled && { chance: odds.felled.chance, winner: people.idOf(odds.felled.winner) };
    const bitten = odds.bitten && { chance: odds.bitten.chance, winner: zombies.idOf(odds.bitten.winner) };
    return duels.set(key, { felled, bitten }).get(key);
  }

  const wins = { people: 0, zombies: 0 };
  let reached = new Map<string, State>();
  function reach(state: State): void {
    if (firstOf(state.zombies, horde) === undefined) wins.people += state.chance;
    else if (firstOf(state.people, line) === undefined) wins.zombies += state.chance;
    else if (state.chance > 0) {
      budget.steps -= STEPS.state + STEPS.placeInLine * (state.people.back.length + state.zombies.back.length);
      const key = `${keyOf(state.people)}/${keyOf(state.zombies)}`;
      state.chance += reached.get(key)?.chance ?? 0;
      reached.set(key, state);
    }
  }

  const untouched: LineState = { front: undefined, next: 0, back: [] };
  reach({ people: untouched, zombies: untouched, chance: 1 });
  while (reached.size) {
    const states = reached.values();
    reached = new Map();
    for (const state of states) {
      const duel = duelOf(firstOf(state.people, line)!, firstOf(state.zombies, horde)!);
      if (!duel || budget.steps < 0) return undefined;
      const { felled, bitten } = duel;
      const [others, rest] = [withoutFirst(state.people, line), withoutFirst(state.zombies, horde)];
      if (felled) {
        reach({
          people: withWinner(others, felled.winner, rules),
          zombies: rest,
          chance: state.chance * felled.chance,
        });
      }
      if (bitten) {
        const grown = joinedBy(withWinner(rest, bitten.winner, rules), turned);
        reach({ people: others, zombies: grown, chance: state.chance * bitten.chance });
      }
    }
  }
  // The two add up to 1 but for rounding. Dividing keeps a certainty at exactly 1.
  return wins.people / (wins.people + wins.zombies);
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applied, bestPlan, cheapestPlan, holds, usefulFor, vocabulary } from '../../src/engine/planner.ts';

const FACTS = 4;
const PLACES = [0, 3, 4, 9, 17];
const distance = (from, to) => Math.abs(from - to);

const bits = fc.nat(2 ** FACTS - 1);
const condition = fc.tuple(bits, bits).map(([mask, values]) => ({ mask, values: values & mask }));
const sparse = fc
  .tuple(condition, bits)
  .map(([{ mask, values }, keep]) => ({ mask: mask & keep, values: values & keep }));
const option = fc.record({
  needs: sparse,
  gives: condition,
  cost: fc.nat(9),
  place: fc.constantFrom(undefined, ...PLACES),
});
const problems = fc.record({
  facts: bits,
  place: fc.constantFrom(...PLACES),
  goal: condition,
  options: fc.array(option, { maxLength: 7, size: 'max' }),
  distance: fc.constant(distance),
});

/** Tries every sequence of actions that never comes back to the same facts. */
function exhaustive(problem, facts = problem.facts, place = problem.place, seen = [facts]) {
  if (holds(problem.goal, facts)) return 0;
  let least = Infinity;
  for (const way of problem.options.filter(({ needs }) => holds(needs, facts))) {
    const [after, to] = [applied(way.gives, facts), way.place ?? place];
    if (seen.includes(after)) continue;
    least = Math.min(least, way.cost + distance(place, to) + exhaustive(problem, after, to, [...seen, after]));
  }
  return least;
}

/** Plays a plan, and says what it cost and whether a step took back what an earlier one had done. */
function played({ facts, place, goal }, steps) {
  let [cost, changed, hasUndone] = [0, 0, false];
  for (const way of steps) {
    expect(holds(way.needs, facts)).toBe(true);
    const after = applied(way.gives, facts);
    hasUndone ||= (changed & (after ^ facts)) !== 0;
    changed |= after ^ facts;
    cost += way.cost + distance(place, way.place ?? place);
    [facts, place] = [after, way.place ?? place];
  }
  expect(holds(goal, facts)).toBe(true);
  return { cost, hasUndone };
}

describe('on random small problems', () => {
  test('a plan works and costs what exhaustive search finds, or there is none', () => {
    const met = { impossible: 0, long: 0, undoing: 0 };
    const check = (problem) => {
      const plan = cheapestPlan(problem);
      const least = exhaustive(problem);
      if (least === Infinity) {
        met.impossible++;
        expect(plan).toBe('impossible');
        return;
      }
      const { cost, hasUndone } = played(problem, plan.steps);
      expect([plan.cost, cost]).toEqual([least, least]);
      met.long += Number(plan.steps.length > 1);
      met.undoing += Number(hasUndone);
    };
    fc.assert(fc.property(problems, check), { numRuns: 3000 });
    expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
  });

  test('leaving out the actions that cannot serve the goal changes no cost', () => {
    const check = (problem) => {
      const plan = cheapestPlan({ ...problem, options: usefulFor(problem.goal, problem.options) });
      expect(plan.cost ?? Infinity).toBe(exhaustive(problem));
    };
    fc.assert(fc.property(problems, check), { numRuns: 1000 });
  });
});

describe('in a kitchen', () => {
  const facts = vocabulary(['clean', 'cooked', 'fed', 'rich']);
  const act = (name, needs, gives, cost, place) => ({ name, needs: facts(needs), gives: facts(gives), cost, place });
  const options = [
    act('wash', {}, { clean: true }, 1),
    act('cook', { clean: true }, { cooked: true, clean: false }, 2),
    act('eat', { cooked: true }, { fed: true, cooked: false }, 1),
    act('eat out', {}, { fed: true }, 1, 10),
  ];
  const problem = (goal, place = 0) => ({ facts: 0, place, goal: facts(goal), options, distance });
  const names = ({ steps }) => steps.map(({ name }) => name);

  test('what one action undoes is done again', () => {
    expect(names(cheapestPlan(problem({ cooked: true, clean: true })))).toEqual(['wash', 'cook', 'wash']);
  });

  test('distance counts towards the cost', () => {
    expect(names(cheapestPlan(problem({ fed: true })))).toEqual(['wash', 'cook', 'eat']);
    expect(names(cheapestPlan(problem({ fed: true }, 9)))).toEqual(['eat out']);
  });

  test('a place with no way to it is no option', () => {
    const walled = { ...problem({ fed: true }), options: options.slice(3), distance: () => Infinity };
    expect(cheapestPlan(walled)).toBe('impossible');
  });

  test('the best goal that can be met is planned for, unless it is met already', () => {
    const goals = [
      { priority: 1, wants: { clean: true } },
      { priority: 4, wants: { rich: true } },
      { priority: 3, wants: { rich: false } },
      { priority: 2, wants: { cooked: true } },
    ];
    expect(bestPlan(goals, ({ wants }) => problem(wants)).goal.priority).toBe(2);
    expect(bestPlan(goals.slice(1, 3), ({ wants }) => problem(wants))).toBeUndefined();
  });

  test('an unknown fact, or too many, is named', () => {
    expect(() => facts({ happy: true })).toThrow('There is no fact "happy".');
    expect(() => vocabulary(Array.from({ length: 32 }, String))).toThrow('at most 31 facts');
  });
});

test('a search among a billion states gives up after its bound', () => {
  let measured = 0;
  const options = Array.from({ length: 30 }, (_, bit) => ({
    needs: { mask: 0, values: 0 },
    gives: { mask: 1 << bit, values: 1 << bit },
    cost: 1,
    place: bit,
  }));
  const counted = (from, to) => {
    measured++;
    return distance(from, to);
  };
  const goal = { mask: 2 ** 30 - 1, values: 2 ** 30 - 1 };
  expect(cheapestPlan({ facts: 0, place: 0, goal, options, distance: counted }, 50)).toBe('too-hard');
  expect(measured).toBeLessThanOrEqual(50 * options.length);
});

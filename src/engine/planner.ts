// Goal-oriented action planning: the cheapest sequence of actions that meets the best goal that can be met.

/** What is true, one bit a fact. */
export type Facts = number;

/** Some facts, each with a value. As a precondition or a goal it is tested, and as an effect it is applied. */
export interface Condition {
  readonly mask: Facts;
  readonly values: Facts;
}

export interface Means {
  readonly needs: Condition;
  readonly gives: Condition;
}

/** One way to do an action. It costs `cost`, which is never negative, plus the distance to its place if it has one. */
export interface Option<Place> extends Means {
  readonly cost: number;
  readonly place: Place | undefined;
}

export interface Problem<Place, Way extends Option<Place>> {
  facts: Facts;
  place: Place;
  goal: Condition;
  options: readonly Way[];
  /** Infinity where there is no way through. */
  distance(from: Place, to: Place): number;
}

export interface Solution<Way> {
  steps: Way[];
  cost: number;
}

const MAX_FACTS = 31;
const MAX_STATES = 200;

/** Assigns a bit to each named fact, and returns a function that builds conditions from the names. */
export function vocabulary<Name extends string>(
  names: readonly Name[],
): (facts: Partial<Record<Name, boolean>>) => Condition {
  if (names.length > MAX_FACTS) throw new Error(`A planner knows at most ${MAX_FACTS} facts, not ${names.length}.`);
  const bits = new Map(names.map((name, index) => [name, 1 << index]));
  return (facts) => {
    let mask = 0;
    let values = 0;
    for (const name in facts) {
      const bit = bits.get(name);
      if (!bit) throw new Error(`There is no fact "${name}".`);
      mask |= bit;
      if (facts[name]) values |= bit;
    }
    return { mask, values };
  };
}

export const holds = ({ mask, values }: Condition, facts: Facts): boolean => (facts & mask) === values;

export const applied = ({ mask, values }: Condition, facts: Facts): Facts => (facts & ~mask) | values;

/** The actions that help to meet a goal, directly or by meeting another action's precondition. */
export function usefulFor<Action extends Means>(goal: Condition, actions: readonly Action[]): Action[] {
  let wantedTrue = goal.values;
  let wantedFalse = goal.mask & ~goal.values;
  const useful = new Set<Action>();
  for (let known = -1; known < useful.size; ) {
    known = useful.size;
    for (const action of actions) {
      const { needs, gives } = action;
      if (!(gives.values & wantedTrue) && !(gives.mask & ~gives.values & wantedFalse)) continue;
      useful.add(action);
      wantedTrue |= needs.values;
      wantedFalse |= needs.mask & ~needs.values;
    }
  }
  return actions.filter((action) => useful.has(action));
}

interface Node<Place, Way> {
  facts: Facts;
  place: Place;
  cost: number;
  way: Way | undefined;
  before: Node<Place, Way> | undefined;
}

function takeCheapest<Item extends { cost: number }>(open: Item[]): Item {
  let best = 0;
  for (let index = 1; index < open.length; index++) if (open[index]!.cost < open[best]!.cost) best = index;
  const item = open[best]!;
  open[best] = open[open.length - 1]!;
  open.pop();
  return item;
}

/** A uniform-cost search through at most `maxStates` pairs of facts and place. Beyond that it returns `too-hard`. */
export function cheapestPlan<Place, Way extends Option<Place>>(
  { facts, place, goal, options, distance }: Problem<Place, Way>,
  maxStates = MAX_STATES,
): Solution<Way> | 'impossible' | 'too-hard' {
  const start: Node<Place, Way> = { facts, place, cost: 0, way: undefined, before: undefined };
  const open = [start];
  const known = [start];
  for (let searched = 0; open.length; searched++) {
    const node = takeCheapest(open);
    if (holds(goal, node.facts)) {
      const steps: Way[] = [];
      for (let at = node; at.before; at = at.before) steps.push(at.way!);
      return { steps: steps.reverse(), cost: node.cost };
    }
    if (searched === maxStates) return 'too-hard';
    for (const way of options) {
      if (!holds(way.needs, node.facts)) continue;
      const after = applied(way.gives, node.facts);
      if (after === node.facts) continue;
      const to = way.place ?? node.place;
      const cost = node.cost + way.cost + (to === node.place ? 0 : distance(node.place, to));
      const twin = known.find((each) => each.facts === after && each.place === to);
      if (cost >= (twin?.cost ?? Infinity)) continue;
      const next = { facts: after, place: to, cost, way, before: node };
      if (twin) Object.assign(twin, next);
      else {
        known.push(next);
        open.push(next);
      }
    }
  }
  return 'impossible';
}

/** Tries the goals from the highest priority down, and skips any that is already met. */
export function bestPlan<Goal extends { priority: number }, Place, Way extends Option<Place>>(
  goals: readonly Goal[],
  problemOf: (goal: Goal) => Problem<Place, Way>,
): { goal: Goal; steps: Way[] } | undefined {
  for (const goal of goals.length > 1 ? goals.toSorted((a, b) => b.priority - a.priority) : goals) {
    const plan = cheapestPlan(problemOf(goal));
    if (typeof plan !== 'string' && plan.steps.length) return { goal, steps: plan.steps };
  }
  return undefined;
}

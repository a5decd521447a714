// A role is data for goal-oriented action planning: some goals, and the actions that may achieve them.
import { type Condition, type Facts, type Means, usefulFor } from '../../../../src/engine/planner.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Agent, Step, Target } from '../state.ts';
import type { ActionId, GoalId, Reason } from '../words.ts';
import type { World } from '../world.ts';

export interface Goal<Who extends Agent> {
  id: GoalId;
  wants: Condition;
  /** 0 when it is not wanted. The highest is tried first. */
  priority(agent: Who, world: World): number;
  /** The reasons to show when its own plan ends because it is no longer wanted, and when it interrupts another plan. */
  lapse?: Reason;
  urge?: Reason;
}

export interface Choice extends Target {
  /** An extra cost for this target in metres, on top of its distance and the action's cost. */
  penalty?: number;
  /** Replaces the action's own preconditions. */
  needs?: Condition;
}

export interface Action<Who extends Agent> extends Means {
  id: ActionId;
  /** In metres of walking. */
  cost: number;
  /** Where, or to whom, it could be done now. Without this it is done on the spot. */
  targets?(agent: Who, world: World): readonly Choice[];
  /** How near he must come. */
  range?(agent: Who, world: World): number;
  /** Anything else that must hold before he stops walking, such as a clear line of fire. */
  isPlaced?(agent: Who, target: Spot, world: World): boolean;
  seconds?(agent: Who, world: World): number;
  /** He does it without stopping. */
  keepsWalking?: boolean;
  /** Why the step is no longer valid, if it is not. It is also checked on the way there. */
  whyInvalid?(agent: Who, step: Step, world: World): Reason | undefined;
  /** Performs the action. `again` restarts the wait, and `soon` retries at the next AI update. */
  finish?(agent: Who, step: Step, world: World): 'again' | 'soon' | 'done';
}

export interface AgentKind<Who extends Agent> {
  sense(agent: Who, world: World): Facts;
  distance(from: Spot, to: Target, world: World): number;
}

export interface Role<Who extends Agent> extends AgentKind<Who> {
  /** Each with the actions that can serve it. */
  goals: readonly { goal: Goal<Who>; means: readonly Action<Who>[] }[];
  actions: ReadonlyMap<ActionId, Action<Who>>;
}

// These two give every goal and every action all its fields, since V8 reads objects of one shape several times faster.
const evenGoal = <Who extends Agent>({ id, wants, priority, lapse, urge }: Goal<Who>): Goal<Who> => {
  return { id, wants, priority, lapse, urge };
};

function evenAction<Who extends Agent>(action: Action<Who>): Action<Who> {
  const { id, needs, gives, cost, targets, range, isPlaced, seconds, keepsWalking, whyInvalid, finish } = action;
  return { id, needs, gives, cost, targets, range, isPlaced, seconds, keepsWalking, whyInvalid, finish };
}

export const role = <Who extends Agent>(
  kind: AgentKind<Who>,
  goals: Goal<Who>[],
  actions: Action<Who>[],
): Role<Who> => ({
  sense: kind.sense,
  distance: kind.distance,
  goals: goals.map((goal) => ({ goal: evenGoal(goal), means: usefulFor(goal.wants, actions).map(evenAction) })),
  actions: new Map(actions.map((action) => [action.id, evenAction(action)])),
});

export const choiceOf = (
  kind: Target['kind'],
  which: number,
  { x, z }: Spot,
  penalty = 0,
  needs: Condition | undefined = undefined,
): Choice => ({ kind, which, x, z, penalty, needs });

export const placeAt = (spot: Spot): Choice[] => [choiceOf('place', 0, spot)];

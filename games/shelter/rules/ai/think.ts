// The AI loop of any agent: check that the plan is still valid, look for a better one, and carry it out.

import { hypot } from '../../../../src/engine/maths.ts';
import { bestPlan, type Option } from '../../../../src/engine/planner.ts';
import { NEVER } from '../../../../src/engine/ticks.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import { ticksIn } from '../clock.ts';
import { face } from '../movement.ts';
import type { Agent, State, Step } from '../state.ts';
import type { ActionId, Reason } from '../words.ts';
import { isInTown, type World, zombieById } from '../world.ts';
import { type Action, type Choice, choiceOf, type Goal, type Role } from './role.ts';

const DEFAULT_RANGE_METRES = 1;

/** Once he has begun, a target that moves may get this much further before he must follow it. */
const SLACK_METRES = 0.5;

const BLOCKED_TICKS = ticksIn(3);

export function dropPlan(agent: Agent, reason: Reason, state: State): void {
  if (!agent.plan) return;
  agent.plan = undefined;
  agent.workingSince = NEVER;
  agent.dropped = reason;
  agent.droppedAt = state.tick;
  state.totals.plansDropped++;
}

/** Where a step's target is now. Undefined if it is gone. */
function locate(step: Step, state: State): Spot | undefined {
  if (step.kind === 'zombie') return zombieById(state, step.which);
  if (step.kind === 'person') return isInTown(state.people[step.which]!) ? state.people[step.which] : undefined;
  return step.kind === 'load' ? state.loads.find(({ id }) => id === step.which) : step;
}

function review<Who extends Agent>(agent: Who, role: Role<Who>, world: World): void {
  const step = agent.plan?.steps[agent.step];
  if (!step) return;
  const reason =
    role.actions.get(step.action)!.whyInvalid?.(agent, step, world) ??
    (!locate(step, world.state) ? 'targetGone' : agent.stuck.tryingTicks > BLOCKED_TICKS ? 'blocked' : undefined);
  if (reason) dropPlan(agent, reason, world.state);
}

type Way = Option<Choice> & { action: ActionId };

function waysOf<Who extends Agent>(agent: Who, means: readonly Action<Who>[], world: World): Way[] {
  const ways: Way[] = [];
  for (const { id, needs, gives, cost, targets } of means) {
    if (!targets) ways.push({ action: id, needs, gives, cost, place: undefined });
    for (const place of targets?.(agent, world) ?? []) {
      ways.push({ action: id, needs: place.needs ?? needs, gives, cost: cost + (place.penalty ?? 0), place });
    }
  }
  return ways;
}

type Wish<Who extends Agent> = { priority: number; goal: Goal<Who>; means: readonly Action<Who>[] };

/** Plans for the best achievable goal, if that is better than the current one. */
function choose<Who extends Agent>(agent: Who, role: Role<Who>, world: World): void {
  const { state } = world;
  const current = agent.plan?.goal;
  let min = 0;
  for (const { goal } of role.goals) {
    if (goal.id !== current) continue;
    min = goal.priority(agent, world);
    if (min === 0) dropPlan(agent, goal.lapse ?? 'noNeed', state);
  }
  let wanted: Wish<Who>[] | undefined;
  for (const { goal, means } of role.goals) {
    const priority = goal.id === current ? 0 : goal.priority(agent, world);
    if (priority <= min) continue;
    wanted ??= [];
    wanted.push({ priority, goal, means });
  }
  if (wanted) makePlan(agent, wanted, role, world);
}

function makePlan<Who extends Agent>(agent: Who, wanted: readonly Wish<Who>[], role: Role<Who>, world: World): void {
  const { state } = world;
  const facts = role.sense(agent, world);
  const here = choiceOf('nothing', 0, agent);
  const distance = (from: Choice, to: Choice): number => role.distance(from, to, world);
  const best = bestPlan(wanted, ({ goal, means }) => {
    return { facts, place: here, goal: goal.wants, options: waysOf(agent, means, world), distance };
  });
  if (!best) return;
  dropPlan(agent, best.goal.goal.urge ?? 'betterGoal', state);
  const steps = best.steps.map(({ action, place = here }): Step => {
    return { action, kind: place.kind, which: place.which, x: place.x, z: place.z };
  });
  agent.plan = { goal: best.goal.goal.id, madeAt: state.tick, steps };
  agent.step = 0;
}

function isInPlace<Who extends Agent>(agent: Who, step: Step, action: Action<Who>, place: Spot, world: World): boolean {
  const hasBegun = agent.workingSince !== NEVER;
  if (step.kind === 'nothing' || (hasBegun && place === step)) return true;
  const range = (action.range?.(agent, world) ?? DEFAULT_RANGE_METRES) + (hasBegun ? SLACK_METRES : 0);
  return hypot(agent.x - place.x, agent.z - place.z) <= range && (action.isPlaced?.(agent, place, world) ?? true);
}

/** Works through the steps that are in reach. Returns where he must walk for the next, if anywhere. */
function follow<Who extends Agent>(agent: Who, role: Role<Who>, world: World): Spot | undefined {
  const { state } = world;
  while (agent.plan) {
    const { plan } = agent;
    const step = plan.steps[agent.step]!;
    const action = role.actions.get(step.action)!;
    const place = locate(step, state);
    if (!place) return undefined;
    if (!isInPlace(agent, step, action, place, world)) {
      agent.workingSince = NEVER;
      return place;
    }
    if (step.kind !== 'nothing') face(agent, place);
    if (agent.workingSince === NEVER) agent.workingSince = state.tick;
    const isDue = state.tick - agent.workingSince >= ticksIn(action.seconds?.(agent, world) ?? 0);
    const result = isDue ? (action.finish?.(agent, step, world) ?? 'done') : 'soon';
    if (result === 'again') agent.workingSince = state.tick;
    if (result !== 'done' || agent.plan !== plan) return action.keepsWalking ? place : undefined;
    agent.workingSince = NEVER;
    if (agent.step + 1 === plan.steps.length) agent.plan = undefined;
    else {
      agent.step++;
      review(agent, role, world);
    }
  }
  return undefined;
}

/** One AI update. With `mayChoose` false it only follows the current plan. Returns where he must walk, if anywhere. */
export function think<Who extends Agent>(
  agent: Who,
  role: Role<Who>,
  world: World,
  mayChoose: boolean,
): Spot | undefined {
  review(agent, role, world);
  if (mayChoose || !agent.plan) choose(agent, role, world);
  const hadPlan = agent.plan !== undefined;
  const place = follow(agent, role, world);
  if (agent.plan || !hadPlan) return place;
  // The plan has just ended. Replan at once, so that the agent is never seen without one.
  choose(agent, role, world);
  return undefined;
}

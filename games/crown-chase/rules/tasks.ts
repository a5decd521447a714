// Tasks are small bonuses. Everyone is dealt the same ones in the same order, and has a few open at a time.
import { type Random, shuffled } from '../../../src/engine/random.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { BALCONY, BUILD, isInRoom, isOver, roomAt, type StageMap, stageOf } from './stage.ts';
import type { Config, Contestant, State, Tally } from './state.ts';

export const TASK_KINDS = ['visit', 'touchUps', 'airSteal', 'mirrorSteal', 'hold', 'perch', 'dive', 'slow'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** Immutable, so a view can share it. */
export interface Task {
  /** Its index in the order of dealing. */
  readonly id: number;
  readonly kind: TaskKind;
  /** For a `visit`, an index into the map's rooms. */
  readonly room: number;
  readonly progress: number;
}

/** What one contestant did on this tick. */
interface Moment {
  state: State;
  config: Config;
  contestant: Contestant;
  tally: Tally;
}

interface Rule {
  /** `{}` stands for the room. */
  words: string;
  goal: number;
  progress(task: Task, moment: Moment): number;
}

const counting =
  (hasHappened: (moment: Moment) => boolean): Rule['progress'] =>
  ({ progress }, moment) =>
    hasHappened(moment) ? progress + 1 : progress;

const hasStolen = ({ state: { crown, tick }, contestant }: Moment): boolean =>
  crown.takenAt === tick && crown.holder === contestant.seat && crown.victim !== undefined;

const isTopOfProp = (map: StageMap, top: number): boolean =>
  stageOf(map).props.some(({ y, height }) => y + height === top);

function hasHoppedUp({ state, config, contestant, tally }: Moment): boolean {
  if (contestant.landedAt !== state.tick || contestant.y <= tally.stoodAt + BUILD.stepHeight) return false;
  return isTopOfProp(config.map, contestant.y);
}

export const TASKS: Readonly<Record<TaskKind, Rule>> = {
  visit: {
    words: 'Run through {}',
    goal: 1,
    progress: ({ room }, { config: { map }, contestant }) =>
      isInRoom(map.rooms[room]!, contestant) && roomAt(map, contestant) === room ? 1 : 0,
  },
  touchUps: {
    words: 'Touch up three times',
    goal: 3,
    progress: counting(({ state, tally }) => tally.touchedUpAt === state.tick),
  },
  airSteal: {
    words: 'Steal in mid-air',
    goal: 1,
    progress: counting((moment) => hasStolen(moment) && !moment.contestant.isGrounded),
  },
  mirrorSteal: {
    words: 'Rob someone at a mirror',
    goal: 1,
    progress: counting(
      (moment) => hasStolen(moment) && !!moment.state.contestants[moment.state.crown.victim!]!.touchUp,
    ),
  },
  hold: {
    words: 'Keep the crown for ten seconds',
    goal: 10,
    progress: (_, { state: { crown, tick }, contestant }) =>
      crown.holder === contestant.seat ? Math.floor((tick - crown.takenAt) / TICKS_PER_SECOND) : 0,
  },
  perch: { words: 'Jump on furniture three times', goal: 3, progress: counting(hasHoppedUp) },
  dive: {
    words: 'Leap from a balcony',
    goal: 1,
    progress: counting(
      ({ state, contestant, tally }) =>
        contestant.landedAt === state.tick && tally.stoodAt - contestant.y >= BALCONY.minHeight - 1,
    ),
  },
  slow: {
    words: 'Catch the holder in your trail',
    goal: 1,
    progress: counting(({ state, contestant }) => state.slowedBy === contestant.seat),
  },
};

export const wordsOf = ({ kind, room }: Task, { rooms }: StageMap): string =>
  TASKS[kind].words.replace('{}', () => rooms[room]!.name);

function isUncovered(room: number, map: StageMap): boolean {
  const { x, y, z, width, depth } = map.rooms[room]!;
  const shares = [0, -0.4, 0.4];
  return shares.some((u) => shares.some((v) => roomAt(map, { x: x + u * width, y, z: z + v * depth }) === room));
}

/** Alternates visits and other tasks, leaving out the starting room and tasks that the stage does not allow. */
export function dealTasks(random: Random, { map, tuning }: Config): Task[] {
  const { pedestal } = stageOf(map);
  const hasBalcony = map.decks.some(({ height }) => height >= BALCONY.minHeight);
  const away = [...map.rooms.keys()].filter((room) => !isOver(pedestal, map.rooms[room]!) && isUncovered(room, map));
  const rooms = shuffled(random, away);
  const canJump = pedestal.height < tuning.jumpMetres + BUILD.stepHeight;
  const isAllowed: Partial<Record<TaskKind, boolean>> = {
    visit: false,
    dive: hasBalcony,
    perch: canJump,
    airSteal: canJump,
  };
  const feats = TASK_KINDS.filter((kind) => isAllowed[kind] ?? true);
  return shuffled(random, feats)
    .flatMap((kind, at) => [
      ...(at < rooms.length ? [{ kind: 'visit' as const, room: rooms[at]! }] : []),
      { kind, room: 0 },
    ])
    .map(({ kind, room }, id) => ({ id, kind, room, progress: 0 }));
}

function advance(state: State, tally: Tally, task: Task, progress: number, { tuning }: Config): void {
  const isDone = progress >= TASKS[task.kind].goal;
  const next = isDone
    ? state.deal[tuning.openTasks + tally.tasksDone++]
    : { id: task.id, kind: task.kind, room: task.room, progress };
  tally.tasks = tally.tasks.flatMap((each) => (each === task ? (next ?? []) : each));
  if (isDone) tally.points += tuning.taskPoints;
}

export function tendTasks(state: State, contestant: Contestant, config: Config): void {
  const tally = state.tallies[contestant.seat]!;
  const moment = { state, config, contestant, tally };
  const { tasks } = tally;
  for (let at = 0; at < tasks.length; at++) {
    const task = tasks[at]!;
    const progress = TASKS[task.kind].progress(task, moment);
    if (progress !== task.progress) advance(state, tally, task, progress, config);
  }
  if (contestant.isGrounded) tally.stoodAt = contestant.y;
}

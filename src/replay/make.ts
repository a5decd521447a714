// Makes the replay of a match from its log.
import { setUp } from '../engine/chance.ts';
import { type Game, ticksPerView } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { join, MAX_PART_BYTES, type Packed, pack, seal, unseal } from './container.ts';
import { realTimeOf, tickWriter, turnWriter } from './frames.ts';
import { type Header, MAX_MARKS, type Mark } from './header.ts';
import { jsonBytes } from './json.ts';
import type { MatchLog } from './log.ts';
import { rerun } from './rerun.ts';

const KEYFRAME_SECONDS = 5;
const KEYFRAME_MOVES = 32;

/** Major marks go last, and the others are thinned evenly over the match. */
function thinned(marks: readonly Mark[]): Mark[] {
  const majors = marks.filter(({ isMajor }) => isMajor);
  const sample = (some: readonly Mark[], most: number): Mark[] =>
    some.filter(
      (_, index) => Math.floor(((index + 1) * most) / some.length) > Math.floor((index * most) / some.length),
    );
  const minors = marks.filter(({ isMajor }) => !isMajor);
  const kept = new Set([...sample(majors, MAX_MARKS), ...sample(minors, Math.max(0, MAX_MARKS - majors.length))]);
  return marks.filter((mark) => kept.has(mark));
}

/** The pages of the journal, in as few parts as will hold them. */
function packPages(pages: readonly Uint8Array[]): Packed[] {
  const groups: Uint8Array[][] = [];
  let size = MAX_PART_BYTES;
  for (const page of pages) {
    size += page.length + 5;
    if (size > MAX_PART_BYTES) {
      groups.push([]);
      size = page.length + 5;
    }
    groups.at(-1)!.push(page);
  }
  return groups.map((group) => pack(join(group)));
}

/** Throws if the journal does not lead to `log.hash`, or if the match is too long for the limits of the format. */
export function makeReplay(game: Game, log: MatchLog): Uint8Array {
  const { config, seed, secret, mapName, endedAt, forfeit } = log;
  const realTime = game.clock === 'turns' ? undefined : realTimeOf(game);
  const stepsPerFrame = game.clock === 'turns' ? 1 : ticksPerView(game);
  const framesPerBlock = realTime
    ? Math.round((KEYFRAME_SECONDS * realTime.ticksPerSecond) / stepsPerFrame)
    : KEYFRAME_MOVES;
  const write = realTime ? tickWriter(realTime) : turnWriter();
  // Each kind's hook takes its own kind of view, which here is only passed along.
  const spot = game.replaying?.watchMoments(config) as
    | ((view: unknown, before: unknown) => Omit<Mark, 'step'>[])
    | undefined;
  const seatView = game.clock === 'turns' ? undefined : game.replaying?.seatView;
  const state = setUp(game, config, log);
  const [blocks, frames, hashes, marks]: [Packed[], Uint8Array[], string[], Mark[]] = [[], [], [], []];
  let steps = 0;
  let before: unknown;

  const closeBlock = (): void => void blocks.push(pack(join(frames.splice(0))));
  function addFrame(): void {
    const overview = game.replaying?.overview?.(state, config) ?? game.view(state, 'spectator', config);
    const seats = log.players.map((_, seat) => seatView?.(state, seat, config) ?? game.view(state, seat, config));
    if (frames.length === framesPerBlock) closeBlock();
    if (!frames.length) hashes.push(hashOf(state));
    frames.push(write([overview, ...seats], !frames.length));
    if (before && spot) marks.push(...spot(overview, before).map((moment) => ({ step: steps, ...moment })));
    before = overview;
  }

  addFrame();
  for (const _ of rerun(game, config, state, log.pages)) if (++steps % stepsPerFrame === 0) addFrame();
  if (steps % stepsPerFrame) addFrame();
  closeBlock();
  if (hashOf(state) !== log.hash) throw new Error(`The journal of this match of ${game.id} leads to another state.`);

  const header: Header = {
    ...{ game: game.id, rulesVersion: game.rulesVersion, mapName: mapName.slice(-200), seed, secret, endedAt },
    config: config as Header['config'],
    players: log.players.map(({ name, isBot, level }) => ({ name: name.slice(0, 200), isBot, level })),
    forfeit: forfeit && { seat: forfeit.seat, reason: forfeit.reason.slice(0, 200) },
    ...{ steps, stepsPerFrame, framesPerBlock, realTime },
    outcome: game.outcome(state, config),
    marks: thinned(marks),
    hashes: [...hashes, log.hash],
  };
  const format = secret || log.players.some(({ level }) => !level) ? 2 : 1;
  const file = seal([pack(jsonBytes(header)), ...blocks, ...packPages(log.pages)], format);
  unseal(file);
  return file;
}

// Tries to break a map. Every cheap strategy plays a few matches, and then mixtures of the best. Successive halving
// gives more matches to the few that look dangerous. Those are judged on seeds that the search never saw, so that the
// luckiest of many strategies is not taken for a good one.
import { probesOf } from '../../bots/probes.ts';
import { partsIn, strategyName } from '../../bots/strategies.ts';
import type { Game, GameConfig } from '../../engine/game.ts';
import { deriveSeed } from '../../engine/random.ts';
import type { Playable } from '../../registry/registry.ts';
import type { MatchResult } from '../batch.ts';
import { SIGNIFICANCE } from '../comparison.ts';
import { type Rate, rateOf } from '../figures.ts';
import { addHeat, type HeatMap, heatMapsOf } from '../heat.ts';
import type { LabPool, Watchers } from '../lab.ts';
import { type LabPlan, seedOf } from '../plan.ts';
import { inOrder } from '../queue.ts';
import { chanceOfAtLeast } from '../statistics.ts';
import { type Place, placeOf } from './place.ts';
import {
  byDanger,
  countMatch,
  dangerOf,
  limitsOf,
  mostTelling,
  oneForEachProbe,
  planOfTrial,
  RIVAL,
  startTrial,
  type Trial,
} from './trial.ts';

/** How many fresh matches judge a strategy, by default. */
export const JUDGING_MATCHES = 40;
const MAX_POSTS = 6;
const MIXED = 3;
/** Each pair of the best, and then the best pair three to one, both ways. */
const MIXTURES = 5;

/** Of the strategies whose danger is over `least`, the first `kept` play `times` as many matches as at the start. */
const HALVINGS = [
  { least: 0, kept: 6, times: 2 },
  { least: 0.7, kept: 3, times: 3 },
];
const FINALISTS = HALVINGS.at(-1)!.kept;

export interface Tried {
  bot: string;
  /** Counted from 0, where the strategy kept to one side. */
  side?: number;
  matches: number;
  wins: Rate;
  draws: Rate;
}

export interface Exploit extends Tried {
  /** What it does too often, and the share that it may have. */
  kind: 'wins' | 'draws';
  limit: number;
  place?: Place;
  /** One of the matches in which it did, counted from 1. */
  match: number;
  seed: number;
  heatMaps: HeatMap[];
}

export interface Probe {
  /** Undefined until the end. */
  ok?: boolean;
  played: number;
  /** On fresh seeds. */
  exploits: Exploit[];
  /** The most dangerous first, with all their matches. */
  strategies: Tried[];
  /** A strategy that breaks the rules loses, which shows nothing about the map. */
  warnings: string[];
}

/** The name of each probe, at each of its posts. */
export const strategiesFor = (playable: Playable, config: GameConfig): string[] => [
  ...new Set(
    Object.entries(probesOf<Playable['bots']>(playable)).flatMap(([probe, { posts }]) =>
      (posts?.(config).slice(0, MAX_POSTS) ?? [undefined]).map((post) => strategyName([{ probe, post }])),
    ),
  ),
];

function firstTrials(game: Game, { config }: LabPlan, strategies: readonly string[]): Trial[] {
  const sides = game.sides(config).length;
  return sides === 2
    ? [RIVAL, ...strategies].flatMap((bot) => [0, 1].map((side) => startTrial(bot, side, sides)))
    : strategies.map((bot) => startTrial(bot, undefined, sides));
}

/** A win is rarer among many sides, so it takes more matches to see one. */
const firstMatches = (sides: number): number => (sides > 2 ? 6 : 3);

/** A sound map takes far fewer. */
export function mostMatchesToProbe(game: Game, plan: LabPlan, strategies: readonly string[]): number {
  const trials = firstTrials(game, plan, strategies);
  const halvings = HALVINGS.reduce((sum, { kept, times }) => sum + kept * times, 0);
  return (trials.length + MIXTURES + halvings) * firstMatches(trials[0]!.sides) + FINALISTS * plan.matches;
}

const judging = (plan: LabPlan): LabPlan => ({ ...plan, seed: deriveSeed(plan.seed, -1), hasHeat: true });

/** The plan that an exploit's `match` is of. */
export const planOfExploit = (game: Game, plan: LabPlan, { bot, side }: Exploit): LabPlan =>
  planOfTrial(judging(plan), { bot, side, sides: game.sides(plan.config).length });

const triedOf = ({ bot, side, matches, wins, draws }: Trial): Tried => ({
  ...{ bot, side, matches },
  ...{ wins: rateOf(wins, matches), draws: rateOf(draws, matches) },
});

const mixtureOf = (...trials: Trial[]): Trial =>
  startTrial(strategyName(trials.flatMap(({ bot }) => partsIn(bot))), trials[0]!.side, trials[0]!.sides);

/** `plan.matches` is how many judge each finalist. */
export async function runProbe(
  game: Game,
  plan: LabPlan,
  strategies: readonly string[],
  pool: LabPool,
  { onProgress }: Pick<Watchers<Probe>, 'onProgress'> = {},
): Promise<Probe> {
  const trials = firstTrials(game, plan, strategies);
  const { sides } = trials[0]!;
  const [search, first] = [{ ...plan, hasHeat: false }, firstMatches(sides)];
  const exploits: Exploit[] = [];
  const warnings = new Map<string, string>();
  const rivals = new Map<number, Promise<MatchResult>>();
  let played = 0;

  const probeOf = (ok?: boolean): Probe => ({
    ...{ ok, played, exploits: [...exploits], warnings: [...warnings.values()] },
    strategies: ranked(trials).map(triedOf),
  });
  const ranked = (some: readonly Trial[]): Trial[] => some.filter(({ matches }) => matches).sort(byDanger);

  function rivalIn(own: LabPlan, index: number): Promise<MatchResult> {
    const seed = seedOf(own, index);
    const task = { plan: { ...own, levels: [RIVAL], hasHeat: false }, first: index, count: 1 };
    if (!rivals.has(seed))
      rivals.set(
        seed,
        pool.play(task).then(({ matches }) => matches[0]!),
      );
    return rivals.get(seed)!;
  }

  /** Each trial plays its next matches. */
  async function play(
    some: readonly Trial[],
    many: number,
    own: LabPlan = search,
    onMatch?: (index: number, counted: ReturnType<typeof countMatch>, heat?: Uint32Array) => void,
  ): Promise<void> {
    const jobs = some.flatMap((trial) =>
      Array.from({ length: many }, (_, at) => ({ trial, index: trial.matches + at })),
    );
    async function start(at: number) {
      const { trial, index } = jobs[at]!;
      const [batch, rival] = await Promise.all([
        pool.play({ plan: planOfTrial(own, trial), first: index, count: 1 }),
        sides === 1 ? rivalIn(own, index) : undefined,
      ]);
      return { trial, index, result: batch.matches[0]!, heat: batch.heat, rival };
    }
    for await (const { trial, index, result, heat, rival } of inOrder(pool, jobs.length, start)) {
      const counted = countMatch(trial, index, result, rival);
      onMatch?.(index, counted, heat);
      if (result.forfeit) warnings.set(trial.bot, `${result.forfeit.bot} ${result.forfeit.reason}`);
      played++;
      onProgress?.(played, probeOf);
    }
  }

  async function tryMixtures(mixtures: Trial[]): Promise<void> {
    trials.push(...mixtures);
    await play(mixtures, first);
  }

  async function judge(searched: Trial, finalists: number): Promise<void> {
    const trial = startTrial(searched.bot, searched.side, sides);
    const [heat, examples] = [[] as number[], { wins: 0, draws: 0 }];
    await play([trial], plan.matches, judging(plan), (index, counted, counts) => {
      if (counts) addHeat(heat, counts);
      for (const kind of ['wins', 'draws'] as const) if (counted[kind] === 1) examples[kind] ||= index + 1;
    });
    for (const total of ['matches', 'wins', 'draws', 'leads'] as const) searched[total] += trial[total];
    const limits = limitsOf(trial);
    const kind = (['wins', 'draws'] as const).find(
      (each) => chanceOfAtLeast(trial[each], trial.matches, limits[each]) < SIGNIFICANCE / finalists,
    );
    // A draw between equal bots is the same draw from either side.
    const isKnown =
      kind === 'draws' && trial.bot === RIVAL && exploits.some((each) => each.bot === RIVAL && each.kind === kind);
    if (!kind || isKnown) return;
    const [match, heatMaps] = [examples[kind] || 1, heatMapsOf(game, plan.config, heat)];
    exploits.push({
      ...{ ...triedOf(trial), kind, limit: limits[kind], place: placeOf(game, plan.config, trial.bot, heatMaps) },
      ...{ match, seed: seedOf(judging(plan), match - 1), heatMaps },
    });
  }

  await play(trials, first);
  const best = oneForEachProbe(ranked(trials).filter(({ bot }) => bot !== RIVAL)).slice(0, MIXED);
  const pairs = best.flatMap((one, at) => best.slice(at + 1).map((other) => [one, other] as const));
  const even = pairs.map((pair) => mixtureOf(...pair));
  await tryMixtures(even);
  const [one, other] = pairs[even.indexOf(ranked(even)[0]!)]!;
  await tryMixtures([mixtureOf(one, one, one, other), mixtureOf(one, other, other, other)]);

  let left = trials;
  for (const { least, kept, times } of HALVINGS) {
    left = mostTelling(ranked(left).filter((trial) => dangerOf(trial) > least)).slice(0, kept);
    await play(left, first * times);
  }
  const finalists = mostTelling(ranked(left).filter((trial) => dangerOf(trial) > 1));
  for (const trial of finalists) await judge(trial, finalists.length);
  return probeOf(!exploits.length);
}

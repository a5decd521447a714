// What an arena found. Scripts rely on these keys.
import type { Interval } from '../engine/interval.ts';
import type { LabPlan } from '../lab/plan.ts';
import type { Bout } from './arena.ts';
import { fitStrengths, isOrderClear, ratingsOf } from './ratings.ts';

const FORFEITS_KEPT_OF_A_BOT = 5;

export interface Entry {
  name: string;
  /** On the Elo scale, where the entries' mean is 1,500. */
  rating: number;
  /** 95%, against that mean. */
  interval: Interval;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
}

export interface Standings {
  game: string;
  mode: string;
  map: string;
  players: number;
  seed: number;
  /** How many each pair has played. */
  matches: number;
  /** Best first. */
  entries: Entry[];
  /** In the entries' order: the share of the points that the row won against the column, with a draw as a half. */
  crossTable: (number | null)[][];
  /** Each entry is stronger than the next beyond luck. */
  isOrderClear: boolean;
  /** The first few of each bot. */
  forfeits: { name: string; against: string; match: number; seed: number; reason: string }[];
}

export interface Table {
  entries: Omit<Entry, 'rating' | 'interval'>[];
  /** What the row has won against the column. */
  scores: number[][];
  forfeits: Standings['forfeits'];
}

/** A bot that is entered twice is numbered the second time. */
const namesOf = (bots: readonly string[]): string[] =>
  bots.map((bot, at) => {
    const before = bots.slice(0, at).filter((other) => other === bot).length;
    return before ? `${bot} #${before + 1}` : bot;
  });

export const startTable = ({ levels }: LabPlan): Table => ({
  entries: namesOf(levels).map((name) => ({ name, played: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 })),
  scores: levels.map(() => levels.map(() => 0)),
  forfeits: [],
});

const matchesOf = ({ scores }: Table, a: number, b: number): number => Math.round(scores[a]![b]! + scores[b]![a]!);

export function countBout(table: Table, pair: readonly [number, number], { seed, score, forfeits }: Bout): void {
  const match = matchesOf(table, ...pair) + 1;
  for (const [bot, own] of pair.entries()) {
    const [entry, other, share] = [table.entries[own]!, pair[1 - bot]!, bot ? 1 - score : score];
    table.scores[own]![other]! += share;
    entry.played++;
    entry[Math.abs(share - 0.5) < 1e-9 ? 'draws' : share > 0.5 ? 'wins' : 'losses']++;
    const reason = forfeits.find((forfeit) => forfeit.bot === bot)?.reason;
    if (reason !== undefined && ++entry.forfeits <= FORFEITS_KEPT_OF_A_BOT)
      table.forfeits.push({ name: entry.name, against: table.entries[other]!.name, match, seed, reason });
  }
}

export function standingsOf({ game, config, mapName, seed }: LabPlan, table: Table): Standings {
  const fitted = fitStrengths(table.scores);
  const ratings = ratingsOf(fitted);
  const order = [...ratings.keys()].sort((a, b) => ratings[b]!.rating - ratings[a]!.rating);
  const shareOf = (a: number, b: number): number | null =>
    matchesOf(table, a, b) ? table.scores[a]![b]! / matchesOf(table, a, b) : null;
  return {
    ...{ game, mode: config.mode, map: mapName, players: config.players, seed },
    // The last two bots are the last pair to play each match.
    matches: matchesOf(table, order.length - 2, order.length - 1),
    entries: order.map((at) => {
      const { name, ...counts } = table.entries[at]!;
      return { name, ...ratings[at]!, ...counts };
    }),
    crossTable: order.map((a) => order.map((b) => shareOf(a, b))),
    isOrderClear: isOrderClear(fitted),
    forfeits: [...table.forfeits],
  };
}

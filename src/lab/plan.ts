// What a lab run plays. It is plain data, so that it can be sent to a worker.
import type { BotLevel } from '../engine/bot.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { deriveSeed } from '../engine/random.ts';
import type { Lineup } from '../table/match.ts';

export const MAX_MATCHES = 10_000_000;

export interface LabPlan {
  game: string;
  /** The map's id, or the name of its file. */
  mapName: string;
  config: GameConfig;
  levels: readonly BotLevel[];
  seed: number;
  matches: number;
}

export const seedOf = ({ seed }: LabPlan, match: number): number => deriveSeed(seed, match);

/** Levels are dealt to the sides in turn, starting one further on in each match. */
export const levelOf = ({ levels }: Pick<LabPlan, 'levels'>, side: number, match: number): BotLevel =>
  levels[(side + match) % levels.length]!;

export function lineupOf(game: Game, plan: LabPlan, index: number): Lineup {
  const { config } = plan;
  const sides = game.sides(config);
  const sideOf = (seat: number): number => sides.findIndex(({ seats }) => seats.includes(seat));
  const levels = Array.from({ length: config.players }, (_, seat) => levelOf(plan, sideOf(seat), index));
  return { config, levels, seed: seedOf(plan, index) };
}

// What a lab run plays. It is plain data, so that it can be sent to a worker.
import { levelFor } from '../engine/bot.ts';
import type { Settings } from '../engine/files/rules.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { deriveSeed } from '../engine/random.ts';
import { configure } from '../engine/settings.ts';
import { flattened, type SettingValue, settingAt } from '../engine/tuning.ts';
import type { Lineup } from '../table/match.ts';

export const MAX_MATCHES = 10_000_000;

export interface LabPlan {
  game: string;
  /** The map's id, or the name of its file. */
  mapName: string;
  config: GameConfig;
  /** The bots, by name: levels, probes or outside ones. */
  levels: readonly string[];
  /** Each bot keeps its side in every match. */
  isPinned?: boolean;
  seed: number;
  matches: number;
  /** How many matches in a row have the same seed. 1 by default. */
  repeats?: number;
  /** Tells the plans of one run apart, as at the end of a replay's name. */
  suffix?: string;
  /** In a sweep: what is set at this point. */
  set?: Settings;
  /** True by default. */
  hasHeat?: boolean;
}

export const seedOf = ({ seed, repeats = 1 }: LabPlan, match: number): number =>
  deriveSeed(seed, Math.floor(match / repeats));

/** Bots are dealt to the sides in turn, starting one further on in each match. */
export const botOf = (
  { levels, isPinned }: Pick<LabPlan, 'levels' | 'isPinned'>,
  side: number,
  match: number,
): string => levels[(side + (isPinned ? 0 : match)) % levels.length]!;

/** `bots` are by seat. */
export function lineupOf(game: Game, plan: LabPlan, index: number): Lineup & { bots: string[] } {
  const { config } = plan;
  const sides = game.sides(config);
  const sideOf = (seat: number): number => sides.findIndex(({ seats }) => seats.includes(seat));
  const bots = Array.from({ length: config.players }, (_, seat) => botOf(plan, sideOf(seat), index));
  return { config, bots, levels: bots.map(levelFor), seed: seedOf(plan, index) };
}

export const settingOf = ({ config }: LabPlan, key: string): SettingValue => settingAt(config.tuning, key);

export function withSettings(game: Game, plan: LabPlan, set: Settings): LabPlan {
  const own = flattened(game.tuning, plan.config.tuning);
  return { ...plan, config: { ...plan.config, tuning: configure(game, { tuning: { ...own, ...set } }).tuning } };
}

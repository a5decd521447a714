// From the flags of `rumpus lab` or `rumpus arena`, and the files that they name, to a checked plan.
import { ChoiceError } from '../engine/choice-error.ts';
import { readFile } from '../engine/files/reader.ts';
import { readRules, readSetting, type Settings } from '../engine/files/rules.ts';
import type { Game } from '../engine/game.ts';
import { configure, withDefaults } from '../engine/settings.ts';
import type { LabPlan } from '../lab/plan.ts';
import { bytesOf } from './disk.ts';
import type { RunFlags } from './lab-flags.ts';
import { isMapFile } from './map-file.ts';

export async function planOf(game: Game, bots: readonly string[], flags: RunFlags): Promise<LabPlan> {
  const { mode, map, players, rules, set = [], matches, seed } = flags;
  const tuning: Settings = rules === undefined ? {} : readRules(await bytesOf(rules), rules, game);
  for (const assignment of set) Object.assign(tuning, readSetting(assignment, '--set', game));
  const file = map !== undefined && isMapFile([game], map) ? map : undefined;
  const choices = withDefaults(game, { mode, map: file ? undefined : map, players, tuning });
  const config = configure(game, choices);
  if (file) config.map = readFile(await bytesOf(file), file, game.mapSchema);
  const fault = game.modeFault?.(config.mode, config.map);
  if (fault) throw new ChoiceError(fault);
  return { game: game.id, mapName: file ?? choices.map, config, levels: bots, seed, matches };
}

/** The same matches, by the rules of this file alone. */
export async function rivalOf(game: Game, plan: LabPlan, file: string): Promise<LabPlan> {
  const { tuning } = configure(game, { tuning: readRules(await bytesOf(file), file, game) });
  return { ...plan, config: { ...plan.config, tuning } };
}

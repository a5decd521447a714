// The commands, in the order of the help. Loading them all would double the time that a short one takes to start.
import { Command } from 'commander';
import type { Games } from '../plugins/load.ts';
import { addGameCommands } from './game-commands.ts';

type Add = (program: Command, games: Games) => Promise<void>;

const addBackup: Add = async (program) => (await import('./backup.ts')).addBackupCommands(program);

const COMMANDS = new Map<string | undefined, Add>([
  ['serve', async (program, games) => (await import('./serve.ts')).addServeCommand(program, games)],
  ['games', async (program, { registry }) => (await import('./games.ts')).addGamesCommand(program, registry)],
  ['lab', async (program, { registry }) => (await import('./lab.ts')).addLabCommand(program, registry)],
  ['arena', async (program, { registry }) => (await import('./arena.ts')).addArenaCommand(program, registry)],
  ['tune', async (program, { registry }) => (await import('./tune.ts')).addTuneCommand(program, registry)],
  ['worker', async (program, { registry }) => (await import('./worker.ts')).addWorkerCommand(program, registry)],
  ['map', async (program, { registry }) => (await import('./map.ts')).addMapCommand(program, registry)],
  ['schema', async (program, { registry }) => (await import('./schema.ts')).addSchemaCommand(program, registry)],
  ['replay', async (program, { registry }) => (await import('./replay.ts')).addReplayCommand(program, registry)],
  ['results', async (program) => (await import('./results.ts')).addResultsCommand(program)],
  ['backup', addBackup],
  ['restore', addBackup],
  ['new', async (program, { registry }) => (await import('./new.ts')).addNewCommand(program, registry)],
  ['dev', async (program) => (await import('./dev.ts')).addDevCommand(program)],
  ['check', async (program) => (await import('./check.ts')).addCheckCommand(program)],
]);

/** Adds the command that was named, and the games' own. The help and a misspelt name need them all. */
export async function addCommands(program: Command, games: Games, named: string | undefined): Promise<void> {
  const ofGames = new Command();
  await addGameCommands(ofGames, games.registry);
  const others = ofGames.commands.some((command) => command.name() === named) ? [] : new Set(COMMANDS.values());
  for (const add of COMMANDS.has(named) ? [COMMANDS.get(named)!] : others) await add(program, games);
  await addGameCommands(program, games.registry);
}

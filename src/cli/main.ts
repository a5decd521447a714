#!/usr/bin/env node
// The `rumpus` command.
import { delimiter } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { FileError } from '../engine/files/fault.ts';
import { type Games, loadGames } from '../plugins/load.ts';
import { addArenaCommand } from './arena.ts';
import { addBackupCommands } from './backup.ts';
import { addCheckCommand } from './check.ts';
import { addDevCommand } from './dev.ts';
import { addGameCommands } from './game-commands.ts';
import { addGamesCommand } from './games.ts';
import { addLabCommand } from './lab.ts';
import { repeated } from './lab-flags.ts';
import { addMapCommand } from './map.ts';
import { addNewCommand } from './new.ts';
import { say } from './output.ts';
import { addReplayCommand } from './replay.ts';
import { addResultsCommand } from './results.ts';
import { addSchemaCommand } from './schema.ts';
import { addServeCommand } from './serve.ts';
import { addTuneCommand } from './tune.ts';
import { DESCRIPTION, VERSION } from './version.ts';
import { addWorkerCommand } from './worker.ts';

const BAD_INPUT = 2;

const complain = (message: string): void => say(message.trim().replace(/\s*\n\s*/g, ' '));

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const gameOption = (): Option =>
  new Option(
    '--game <path>',
    'add a game of your own: its folder, package or module; may repeat (env: RUMPUS_GAME)',
  ).argParser(repeated);

/** The games are needed before the commands are, since a game may bring some. */
function loadNamedGames(): Promise<Games> {
  const early = new Command().addOption(gameOption()).exitOverride().configureOutput({ outputError: complain });
  const [command] = early.parseOptions(process.argv.slice(2)).operands;
  const paths =
    early.opts<{ game?: string[] }>().game ?? process.env.RUMPUS_GAME?.split(delimiter).filter(Boolean) ?? [];
  return loadGames(paths, { mapsStacks: ['lab', 'arena', 'tune'].includes(command!) });
}

try {
  const games = await loadNamedGames();
  const { registry } = games;
  const program = new Command('rumpus')
    .description(DESCRIPTION)
    .version(VERSION)
    .addOption(gameOption())
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: complain });
  addServeCommand(program, games);
  addGamesCommand(program, registry);
  addLabCommand(program, registry);
  addArenaCommand(program, registry);
  addTuneCommand(program, registry);
  addWorkerCommand(program, registry);
  addMapCommand(program, registry);
  addSchemaCommand(program, registry);
  addReplayCommand(program, registry);
  addResultsCommand(program);
  addBackupCommands(program);
  addNewCommand(program, registry);
  addDevCommand(program);
  addCheckCommand(program);
  await addGameCommands(program, registry);
  await program.parseAsync();
} catch (error) {
  if (error instanceof ChoiceError || error instanceof FileError) complain(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}

#!/usr/bin/env node
// The `rumpus` command.
import { delimiter } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { FileError } from '../engine/files/fault.ts';
import { type Games, loadGames } from '../plugins/load.ts';
import { addCommands } from './commands.ts';
import { say } from './output.ts';
import { repeated } from './repeated.ts';
import { DESCRIPTION, VERSION } from './version.ts';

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
async function loadNamedGames(): Promise<{ games: Games; command: string | undefined }> {
  const early = new Command().addOption(gameOption()).exitOverride().configureOutput({ outputError: complain });
  const [command] = early.parseOptions(process.argv.slice(2)).operands;
  const paths =
    early.opts<{ game?: string[] }>().game ?? process.env.RUMPUS_GAME?.split(delimiter).filter(Boolean) ?? [];
  return { games: await loadGames(paths, { mapsStacks: ['lab', 'arena', 'tune'].includes(command!) }), command };
}

try {
  const { games, command } = await loadNamedGames();
  const program = new Command('rumpus')
    .description(DESCRIPTION)
    .version(VERSION)
    .addOption(gameOption())
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: complain });
  await addCommands(program, games, command);
  await program.parseAsync();
} catch (error) {
  if (error instanceof ChoiceError || error instanceof FileError) complain(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}

#!/usr/bin/env node
// The `rumpus` command.
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { FileError } from '../engine/files/fault.ts';
import { loadRegistry } from '../registry/registry.ts';
import { addBackupCommands } from './backup.ts';
import { addGameCommands } from './game-commands.ts';
import { addGamesCommand } from './games.ts';
import { addLabCommand } from './lab.ts';
import { addMapCommand } from './map.ts';
import { say } from './output.ts';
import { addReplayCommand } from './replay.ts';
import { addResultsCommand } from './results.ts';
import { addServeCommand } from './serve.ts';

const BAD_INPUT = 2;

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
  description: string;
};

const complain = (message: string): void => say(message.trim().replace(/\s*\n\s*/g, ' '));

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = new Command('rumpus')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: complain });
const registry = await loadRegistry([new URL('../games/index.js', import.meta.url).href]);
addServeCommand(program, registry);
addGamesCommand(program, registry);
addLabCommand(program, registry);
addMapCommand(program, registry);
addReplayCommand(program, registry);
addResultsCommand(program);
addBackupCommands(program);
await addGameCommands(program, registry);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof ChoiceError || error instanceof FileError) complain(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}

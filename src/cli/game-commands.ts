// Adds the commands that games bring in their manifests.
import { type Command, InvalidArgumentError } from 'commander';
import { spelt } from '../engine/files/spelling.ts';
import type { CommandTools } from '../registry/commands.ts';
import type { Registry } from '../registry/registry.ts';
import { bytesOf } from './disk.ts';
import { openMap } from './map-file.ts';
import { seedNumber } from './numbers.ts';
import { print, printHtml, printJson, printLines, say } from './output.ts';
import { forceOption, save } from './saving.ts';

const oneOf: CommandTools['oneOf'] = (words) => (text) => {
  const word = words.find((each) => each === spelt(text, words));
  if (word) return word;
  throw new InvalidArgumentError(`Expected ${words.join(' or ')}.`);
};

export async function addGameCommands(program: Command, registry: Registry): Promise<void> {
  const tools: CommandTools = {
    ...{ bytesOf, save, forceOption, seedNumber, oneOf, print, printLines, printJson, printHtml, say },
    openMap: (map, gameIds, verb) => openMap(registry, map, gameIds, verb),
  };
  for (const { loadCommands } of registry.manifests) (await loadCommands?.())?.addCommands(program, tools);
}

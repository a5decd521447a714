// `rumpus new DIR`: writes a small game that already plays, from one of the templates.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { FileError } from '../engine/files/fault.ts';
import { nameFor } from '../registry/manifest.ts';
import type { Registry } from '../registry/registry.ts';
import { print, printJson } from './output.ts';
import { writing } from './saving.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

interface NewFlags {
  realTime?: boolean;
  json?: boolean;
}

/** "Tiddly Winks!" gives `tiddly-winks`. An id starts with a letter. */
function idOf(folder: string): string {
  const plain = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.match(/[a-z0-9]+/g) ?? [];
  return [...(/^[a-z]/.test(words[0] ?? '') ? [] : ['game']), ...words].join('-').slice(0, 60);
}

/** The game depends on the copy of Rumpus that wrote it, and on the same libraries. */
function packageOf(id: string): string {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { preact, zod } = dependencies;
  const contents = {
    ...{ name: id, version: '0.1.0', private: true, type: 'module' },
    scripts: { dev: 'rumpus dev', test: 'node --import tsx --test test/game.test.ts', types: 'tsc' },
    devDependencies: {
      ...{ '@types/node': devDependencies['@types/node'], preact, 'rumpus-arcade': `file:${resolve(ROOT)}` },
      ...{ tsx: devDependencies.tsx, typescript: devDependencies.typescript, zod },
    },
  };
  return `${JSON.stringify(contents, undefined, 2)}\n`;
}

function filesOf(template: string): [name: string, text: string][] {
  const folder = join(ROOT, 'templates', template);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
}

function create({ findManifest }: Registry, folder: string, { realTime, json }: NewFlags): void {
  if (!folder) throw new ChoiceError('Name a folder for the game.');
  const id = idOf(folder);
  if (findManifest(id)) throw new ChoiceError(`There is a game "${id}" already. Name another folder.`);
  const name = nameFor(id);
  const files = new Map([...filesOf('common'), ...filesOf(realTime ? 'real-time' : 'turns')]);
  for (const [file, text] of files)
    files.set(
      file,
      text.replace(/my-game|My Game/g, (old) => (old === 'my-game' ? id : name)),
    );
  files.set('package.json', packageOf(id)).set('.gitignore', 'node_modules\nrumpus-data\n');
  writing(folder, () => {
    if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).some((each) => each !== '.git')))
      throw new FileError(`${folder}: something is there already. Name a new folder, or an empty one.`);
    for (const [file, text] of files) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text, { flag: 'wx' });
    }
  });
  if (json) printJson({ id, name, folder, files: [...files.keys()] });
  else
    print(
      `Wrote ${name} in ${folder}. To play it:\n\n  npx rumpus dev "${folder}"\n\nIts README.md says what to change.`,
    );
}

export function addNewCommand(program: Command, registry: Registry): void {
  program
    .command('new')
    .description('write a small game of your own, with its tests')
    .argument('<dir>', "a new folder, whose name becomes the game's")
    .option('--real-time', 'a real-time game, in place of a game of turns')
    .option('--json', 'print one JSON value')
    .action((folder, flags) => create(registry, folder, flags));
}

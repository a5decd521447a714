// Makes a checkout ready to run: installs the packages and builds, but only what has changed since last time.
//   --installed  the packages are known to be there (npm runs this after an install)
//   --rebuild    build even if nothing changed
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD_INPUTS = [
  'src',
  'games',
  'package-lock.json',
  'scripts/build',
  'vite.config.ts',
  'vite.node.config.ts',
  'postcss.config.ts',
  'tsconfig.base.json',
  'tsconfig.types.json',
];

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command) {
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) fail(`"${command}" failed.`);
}

/** A game's tests, its manual and its schemas are in its folder, but are no part of the build. */
const isBuilt = (name) => name !== 'test' && !/\.(md|schema\.json)$/.test(name);

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter(isBuilt)
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Runs `work` unless the stamp shows that it was done for these same inputs. */
function unlessDone(stamp, inputs, work, isForced = false) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (!isForced && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function install() {
  if (process.argv.includes('--installed')) return;
  console.error('Installing packages...');
  // Nothing here needs an install script. Colyseus and libdeflate warn that they want a later Node, but run on 20.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

function build() {
  console.error('Building...');
  rmSync('dist', { recursive: true, force: true });
  run('node node_modules/vite/bin/vite.js build --config vite.node.config.ts --logLevel warn');
  run('node node_modules/typescript/bin/tsc -p tsconfig.types.json --noCheck');
  run('node node_modules/vite/bin/vite.js build --logLevel warn');
  // npx marks it as a program only the first time.
  chmodSync('dist/cli/main.js', 0o755);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22))
  fail(`Rumpus needs Node 20.19, or 22.12 or later, and this is ${process.version}.`);

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// An installed package has no sources, and is already built.
if (existsSync('src')) {
  unlessDone('node_modules/.rumpus-installed', ['package-lock.json'], install);
  unlessDone('dist/.built', BUILD_INPUTS, build, process.argv.includes('--rebuild'));
}

// Each peer lives in a package of its own, which is installed the first time that it is wanted.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export function requireFrom(folder: string): NodeJS.Require {
  const cwd = fileURLToPath(new URL(`${folder}/`, import.meta.url));
  if (!existsSync(`${cwd}node_modules`))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd, stdio: ['ignore', 2, 2] });
  return createRequire(`${cwd}package.json`);
}

// `rumpus check PATH`: runs the conformance suite on a game from outside.
import type { Command } from 'commander';
import { faultOf, importCompiled } from '../plugins/compile.ts';
import { blame, loadOutsideGame, type OutsideGame } from '../plugins/load.ts';
import { buildSite } from '../plugins/site.ts';
import { createRegistry } from '../registry/registry.ts';
import { type Claims, conformanceChecks } from '../testing/index.ts';
import { seedNumber } from './numbers.ts';
import { printJson, printLine } from './output.ts';

const CHECK_FAILED = 1;

async function claimsOf({ path, claimsEntry }: OutsideGame): Promise<Claims | undefined> {
  try {
    return claimsEntry ? ((await importCompiled(claimsEntry)).claims as Claims) : undefined;
  } catch (error) {
    throw blame(path, error);
  }
}

async function check(path: string, { seed, json }: { seed: number; json?: boolean }): Promise<void> {
  const outside = await loadOutsideGame(path, { mapsStacks: true });
  const { id, name } = outside.manifest;
  const playable = await createRegistry([outside.manifest]).loadPlayable(id);
  const builds = { name: 'builds for browsers', run: () => buildSite(outside, '') };
  const checks: { name: string; ok: boolean; fault?: string }[] = [];
  for (const { name, run } of [...conformanceChecks(playable, await claimsOf(outside), seed), builds]) {
    const fault = await run().then(() => undefined, faultOf);
    checks.push({ name, ok: fault === undefined, fault });
    if (json) continue;
    printLine(`${fault === undefined ? 'ok    ' : 'FAILED'}  ${name}`);
    if (fault !== undefined) printLine(`        ${fault}`);
  }
  const failed = checks.filter(({ ok }) => !ok).length;
  if (failed) process.exitCode = CHECK_FAILED;
  if (json) printJson({ game: id, ok: !failed, checks });
  else
    printLine(
      failed ? `${name} fails ${failed} of ${checks.length} checks.` : `${name} passes all ${checks.length} checks.`,
    );
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('run the conformance suite on a game of your own')
    .argument('<path>', "the game's folder, package or module")
    .option('--seed <n>', 'another seed plays other matches', seedNumber, 1)
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nThe exit status is 0 if it passes, 1 if a check fails, and 2 if it cannot be loaded.')
    .action(check);
}

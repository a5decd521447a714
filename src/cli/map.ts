// `rumpus map check FILE`: whether a map of any game is well formed and can be played.
import type { Command } from 'commander';
import { FileError } from '../engine/files/fault.ts';
import type { Registry } from '../registry/registry.ts';
import { openMapFile } from './map-file.ts';
import { addProbeCommands } from './map-probe.ts';
import { addTiledCommands } from './map-tiled.ts';
import { printJson, printLine } from './output.ts';

const CHECK_FAILED = 1;

async function check(registry: Registry, file: string, { json }: { json?: boolean }): Promise<void> {
  const { manifest, game, config } = await openMapFile(registry, file).catch((error: unknown) => {
    if (json && error instanceof FileError)
      printJson({ file, ok: false, status: 'malformed', faults: [error.message] });
    throw error;
  });
  const faults = game.mapFaults?.(config.map, config.tuning) ?? [];
  const ok = faults.length === 0;
  if (!ok) process.exitCode = CHECK_FAILED;
  if (json) printJson({ file, game: game.id, ok, status: ok ? 'fine' : 'unplayable', faults });
  else if (ok) printLine(`${file}: this map for ${manifest.name} is fine.`);
  else for (const fault of faults) printLine(`${file}: ${fault}`);
}

export function addMapCommand(program: Command, registry: Registry): void {
  const map = program.command('map').description('work with map files');
  map
    .command('check')
    .description('say whether a map is well formed and can be played')
    .argument('<file>', 'a map file of any game')
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nThe exit status is 0 if the map is fine, 1 if it cannot be played, and 2 if it is malformed.',
    )
    .action((file, flags) => check(registry, file, flags));
  addProbeCommands(map, registry);
  addTiledCommands(map, registry);
}

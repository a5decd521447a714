// `rumpus results`: the matches that a server has stored.
import type { Command } from 'commander';
import { winningSeats } from '../engine/game.ts';
import { unusable } from '../server/storage/address.ts';
import { type StorageFlags, spoolFoldersOf } from '../server/storage/places.ts';
import { wholeNumber } from './numbers.ts';
import { columns, print, printJson, say } from './output.ts';
import { existingDatabase, storageOptions } from './serve-flags.ts';

async function list(flags: StorageFlags & { last: number; json?: boolean }): Promise<void> {
  const address = existingDatabase(flags);
  const [{ readDatabase }, queries] = await Promise.all([
    import('../server/storage/read.ts'),
    import('../server/storage/queries/matches.ts'),
  ]);
  const results = await readDatabase(
    address,
    { spoolFolders: spoolFoldersOf(flags), tell: say },
    async (db, version) => (version ? queries.results(db, flags.last) : []),
  ).catch((error: unknown) => Promise.reject(unusable(address, error)));
  if (flags.json) return printJson(results);
  const rows = results.map(({ endedAt, room, game, id, players, outcome }) => {
    const winners = winningSeats(outcome).map((seat) => players[seat]!.name);
    return [endedAt.slice(0, 16).replace('T', ' '), room, game, `/replays/${id}`, winners.join(', ')];
  });
  print(
    rows.length ? columns([['Ended (UTC)', 'Room', 'Game', 'Replay', 'Won by'], ...rows]) : 'No match has been stored.',
  );
}

export function addResultsCommand(program: Command): void {
  const command = program.command('results').description("list a server's latest matches, with their replays");
  for (const option of storageOptions()) command.addOption(option);
  command
    .option('--last <n>', 'how many', wholeNumber(1, 1_000_000), 20)
    .option('--json', 'print one JSON value')
    .action(list);
}

// `rumpus results`: the matches that a server has stored.
import type { Command } from 'commander';
import { winningSeats } from '../engine/game.ts';
import { wholeNumber } from './numbers.ts';
import { columns, print, printJson, say } from './output.ts';
import { existingDatabase, type StorageFlags, storageOptions } from './serve-flags.ts';

async function list(flags: StorageFlags & { last: number; json?: boolean }): Promise<void> {
  const address = existingDatabase(flags);
  const { openStorage, unusable } = await import('../server/storage/storage.ts');
  const storage = await openStorage(address);
  if (storage.notice) say(storage.notice);
  const results = await storage
    .query('results', flags.last)
    .catch((error: unknown) => Promise.reject(unusable(address, error)))
    .finally(() => storage.close());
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

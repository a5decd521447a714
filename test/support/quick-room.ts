// A room whose host plays matches of five seconds, one when he is asked to.
import { onTestFinished } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { designFrames } from '../../src/protocol/designs.ts';
import { connect } from '../../src/server/storage/open.ts';
import { results as listResults } from '../../src/server/storage/queries/matches.ts';
import { using } from './backups.ts';
import { Guest } from './guest.ts';
import { soon } from './processes.ts';

const QUICK = { game: 'crown-chase', name: 'Quick', tuning: { matchSeconds: 5, countdownSeconds: 0 } };

export async function openQuickRoom(arcade) {
  const code = await createRoom(arcade);
  const host = new Guest(arcade, code, { name: 'Ana' });
  onTestFinished(() => host.close());
  await soon(() => host.status).toBeDefined();
  host.ask({ type: 'evening', warmsUp: false });
  for (const frame of designFrames(QUICK)) host.client.send(frame);
  await soon(() => host.status.plan.isCustom).toBe(true);
  const results = [];
  return {
    code,
    host,
    /** The ids of those that the host has been told of. */
    results,
    /** The server's clock runs fast meanwhile. */
    async play(server) {
      server.setSpeed(10);
      host.ask({ type: 'start' });
      await soon(() => host.status.match?.replay ?? results.at(-1)).not.toBe(results.at(-1));
      server.setSpeed(1);
      results.push(host.status.match.replay);
      return results.at(-1);
    },
  };
}

/** The ids of the results in a database, oldest first. */
export async function storedResults(address) {
  const stored = await using(connect(address), (db) => listResults(db, 999));
  return stored.map(({ id }) => id).reverse();
}

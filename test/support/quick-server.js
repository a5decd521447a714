// The built server as a process of its own, with matches of Crown Chase that last five seconds. Give it a port and a
// database file.
import { pino } from 'pino';
import { loadPlayable } from '../../dist/registry/catalog.js';
import { startServer } from '../../dist/server/server.js';

const [port, database] = process.argv.slice(2);
const { game, bots } = await loadPlayable('crown-chase');
const { matchSeconds, countdownSeconds } = game.tuning;
const tuning = {
  ...game.tuning,
  matchSeconds: { ...matchSeconds, initial: 5, offers: [[5, 'Quick']] },
  countdownSeconds: { ...countdownSeconds, initial: 0 },
};
const games = [{ game: { ...game, tuning }, bots }];
await startServer({ port: Number(port), host: '127.0.0.1', database, games, log: pino({ level: 'error' }) });
console.log('Rumpus is running');

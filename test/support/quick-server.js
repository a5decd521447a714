// The built server as a process of its own, with matches of Crown Chase that last five seconds. Give it a port and a
// database file.
import { pino } from 'pino';
import { startServer } from '../../dist/server/server.js';
import { registryOf } from './served-games.js';

const [port, database] = process.argv.slice(2);
const { game, bots } = await registryOf().loadPlayable('crown-chase');
const { matchSeconds, countdownSeconds } = game.tuning;
const tuning = {
  ...game.tuning,
  matchSeconds: { ...matchSeconds, initial: 5, offers: [[5, 'Quick']] },
  countdownSeconds: { ...countdownSeconds, initial: 0 },
};
const games = [{ game: { ...game, tuning }, bots }];
await startServer({
  port: Number(port),
  host: '127.0.0.1',
  database,
  registry: registryOf(games),
  log: pino({ level: 'error' }),
});
console.log('Rumpus is running');

// Rumpus as it ships, with its storage on the disk.
import { pino } from 'pino';
import { startServer } from '../../dist/server/server.js';
import { registryOf } from '../../test/support/served-games.js';
import { adjustableClock } from '../../test/support/visitor.ts';
import { answerWith, cpuSeconds, liveBytes } from './child.ts';

const clock = adjustableClock();

answerWith({
  async start(database: string) {
    const { game, bots } = await registryOf().loadPlayable('crown-chase');
    const matchSeconds = { ...game.tuning.matchSeconds, offers: [10, 600].map((seconds) => [seconds, '']) };
    const games = [{ bots, game: { ...game, tuning: { ...game.tuning, matchSeconds } } }] as never;
    const limits = { trustProxy: true, maxRooms: 1000, metricsToken: 'bench' };
    const server = await startServer({
      port: 0,
      host: '127.0.0.1',
      log: pino({ level: 'warn' }, process.stderr),
      database,
      registry: registryOf(games),
      now: clock.now,
      ...limits,
    });
    return { origin: server.here, build: server.build };
  },
  cpuSeconds,
  setSpeed: (speed: number) => Object.assign(clock, { speed }).speed,
  liveBytes,
});

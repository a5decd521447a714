// Rumpus as it ships, with its storage on the disk.
import { pino } from 'pino';
import { loadPlayable } from '../../dist/catalog/catalog.js';
import { type RunningServer, startServer } from '../../dist/server/server.js';
import { adjustableClock } from '../../test/support/visitor.ts';
import { answerWith, cpuSeconds, liveBytes } from './child.ts';

const clock = adjustableClock();
let server: RunningServer;

async function metric(line: string): Promise<number> {
  const text = await (await fetch(`${server.here}/metrics`, { headers: { authorization: 'Bearer bench' } })).text();
  return Number(text.split(`\nrumpus_${line} `)[1]?.split('\n')[0] ?? 0);
}

answerWith({
  async start(database: string) {
    const { game, bots } = await loadPlayable('crown-chase');
    const matchSeconds = { ...game.tuning.matchSeconds, offers: [10, 600].map((seconds) => [seconds, '']) };
    const games = [{ bots, game: { ...game, tuning: { ...game.tuning, matchSeconds } } }] as never;
    const limits = { trustProxy: true, mostRooms: 1000, metricsToken: 'bench' };
    server = await startServer({
      port: 0,
      host: '127.0.0.1',
      log: pino({ level: 'warn' }, process.stderr),
      database,
      games,
      now: clock.now,
      ...limits,
    });
    return { origin: server.here, build: server.build };
  },
  async ticks() {
    const text = await (await fetch(`${server.here}/metrics`, { headers: { authorization: 'Bearer bench' } })).text();
    const upTo = (ticks: string): number =>
      Number(text.split(`lateness_ticks_bucket{le="${ticks}"} `)[1]!.split('\n')[0]);
    return { all: upTo('+Inf'), onTime: upTo('1'), cpuSeconds: cpuSeconds() };
  },
  rooms: () => metric('rooms'),
  setSpeed: (speed: number) => Object.assign(clock, { speed }).speed,
  liveBytes,
});

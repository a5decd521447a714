import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { crownChase as game } from '../rules/game.ts';
import { trailUnder } from '../rules/trails.ts';

test('all through a chase, she stands in the oldest dab of another that is under her', () => {
  const config = configure(game, { tuning: { matchSeconds: 30 } });
  const match = new TickMatch({ game, bots, config, seed: 1, levels: ['easy', 'easy', 'easy', 'easy'] });
  const { trailRadiusMetres, trailSeconds } = config.tuning;
  const found = [];
  const wanted = [];
  while (!match.outcome) {
    match.step();
    match.inspect(({ contestants, trail, tick }) => {
      for (const own of contestants) {
        const isUnder = ({ seat, x, y, z, laidAt }) =>
          seat !== own.seat &&
          laidAt >= tick - trailSeconds * 60 &&
          Math.hypot(x - own.x, z - own.z) < trailRadiusMetres &&
          Math.abs(y - own.y) < 0.3;
        found.push(trailUnder(own, trail, tick, config.tuning)?.id);
        wanted.push(trail.find(isUnder)?.id);
      }
    });
  }
  expect(new Set(wanted).size).toBeGreaterThan(20);
  expect(found).toEqual(wanted);
});

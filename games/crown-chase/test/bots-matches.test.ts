import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { BotLevel } from '../../../src/engine/bot.ts';
import { type Choices, configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { crownChase } from '../rules/game.ts';
import { PROP_SIZES } from '../rules/props.ts';

function matchOf(levels: BotLevel[], seed: number, tuning: Choices['tuning'] = {}, map?: unknown): TickMatch {
  const config = configure(crownChase, { players: levels.length, tuning });
  return new TickMatch({ game: crownChase, bots, config: { ...config, map: map ?? config.map }, levels, seed });
}

test.each([2, 4])('%i normal bots steal often, touch up, and do not get stuck', (players) => {
  const { metrics } = matchOf(Array(players).fill('normal'), 1).playOut();
  expect(metrics.steals).toBeGreaterThanOrEqual(8);
  expect(metrics.touchUps).toBeGreaterThanOrEqual(players * 3);
  expect(metrics.stuckSeconds).toBeLessThan(0.01 * 180 * players);
});

test.each<BotLevel[]>([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('%s bots outscore %s ones', (higher, lower) => {
  const scores = [0, 0];
  for (const seed of [1, 2]) {
    const { standings } = matchOf([higher, lower, higher, lower], seed).playOut();
    for (const { seat, figures } of standings) scores[seat % 2] += figures[0];
  }
  expect(scores[0]).toBeGreaterThan(scores[1]);
});

test('a bot who takes over a seat in the middle of a match joins in', () => {
  const match = matchOf(['hard', 'easy', 'easy'], 1, { matchSeconds: 90 });
  while (match.tick < 40 * 60) match.step([crownChase.idle]);
  expect(match.playOut().standings.find(({ seat }) => seat === 0)!.figures[0]).toBeGreaterThan(0);
});

test('bots play on any stage that can be read, without getting stuck', () => {
  const kinds = Object.keys(PROP_SIZES).filter((kind) => kind !== 'pedestal');
  const metres = fc.integer({ min: -110, max: 110 }).map((tenths) => tenths / 10);
  const prop = fc.record({ kind: fc.constantFrom(...kinds), x: metres, z: metres, turn: fc.nat(359) });
  const fixed = [
    { kind: 'pedestal', x: 0, z: 0 },
    { kind: 'vanity', x: -6, z: -12.55 },
    { kind: 'vanity', x: 6, z: -12.55 },
  ];
  fc.assert(
    fc.property(fc.array(prop, { minLength: 25, maxLength: 40 }), fc.nat(), (clutter, seed) => {
      const props = [...fixed, ...clutter.filter(({ x, z }) => Math.hypot(x, z) > 4.5)];
      const file = { format: 1, game: 'crown-chase', name: 'Jumble', width: 26, depth: 26, startRadius: 2, props };
      const map = crownChase.mapSchema.safeParse(file);
      fc.pre(map.success);
      const { metrics } = matchOf(['easy', 'normal', 'hard'], seed, { matchSeconds: 40 }, map.data).playOut();
      expect(metrics.medianHoldSeconds).toBeGreaterThan(0);
      expect(metrics.stuckSeconds).toBeLessThan(3);
    }),
    { numRuns: 5 },
  );
});

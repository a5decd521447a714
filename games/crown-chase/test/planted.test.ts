// The probe finds a perch that is planted on a stage.
import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { playBatch } from '../../../src/lab/batch.ts';
import { runProbe, strategiesFor } from '../../../src/lab/probe/probe.ts';
import { bots } from '../bots/bots.ts';
import { crownChase as game } from '../rules/game.ts';

const box = { game, bots };
const pool = { size: 1, play: (task) => playBatch(box, task, { clock: () => 0 }) };

async function probed(decks) {
  const props = [
    { kind: 'pedestal', x: -1.5, z: 0 },
    { kind: 'vanity', x: -6, z: -7.55 },
    { kind: 'vanity', x: -6, z: 7.55, turn: 180 },
  ];
  const map = { format: 1, game: 'crown-chase', name: 'Studio', width: 24, depth: 16, startRadius: 2.5, props, decks };
  const config = configure(
    game,
    {
      players: 2,
      tuning: {
        countdownSeconds: 0,
        matchSeconds: 25,
        frenzy: 'off',
        duelGraceSeconds: 3,
        duelRampSeconds: 1,
        duelSpeedFactor: 2,
      },
    },
    { map },
  );
  const plan = { game: game.id, mapName: 'Studio', config, levels: ['normal'], seed: 2, matches: 20 };
  return runProbe(
    game,
    plan,
    strategiesFor(box, config).filter((name) => /^(camper|idle)/.test(name)),
    pool,
  );
}

const STEP = { x: 3, z: 0, width: 2, depth: 4, height: 1 };
const island = (x) => ({ x, z: 0, width: 6, depth: 6, height: 2 });

test('it finds a deck that only a leap across a gap reaches, and says where', { timeout: 60_000 }, async () => {
  const { exploits } = await probed([STEP, island(9)]);
  const { place } = exploits.find(({ bot, kind }) => /^camper@[^+]+$/.test(bot) && kind === 'wins');
  expect(Math.hypot(place.x - 9, place.z)).toBeLessThan(1);
});

test('it passes the same stage once the gap is closed', { timeout: 60_000 }, async () => {
  expect((await probed([STEP, island(7)])).exploits).toEqual([]);
});

import { expect, test } from 'vitest';
import { configure } from '../../src/engine/settings.ts';
import { playBatch, replayOf } from '../../src/lab/batch.ts';
import { runStudy } from '../../src/lab/lab.ts';
import { reportOf } from '../../src/lab/report/report.ts';
import { verifyReplay } from '../../src/replay/verify.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { MODES } from '../conformance/games.ts';
import { loadPlayable, manifests, openReplay } from '../support/games.ts';

test.each(manifests)(
  'a match of $name is mapped, reported and replayed, and watching changes nothing',
  async ({ id }) => {
    const playable = await loadPlayable(id);
    const { game } = playable;
    const config = configure(game, { tuning: MODES.find((each) => each.id === id).quick });
    const plan = { game: id, mapName: 'usual', config, levels: ['easy'], seed: 3, matches: 1 };
    const batch = await playBatch(playable, { plan, first: 0, count: 1 }, { clock: () => 0 });
    const figures = await runStudy(game, [plan], { size: 1, play: async () => batch });
    expect(figures.length.mean).toBeGreaterThan(0);
    expect(figures.heatMaps.map(({ name }) => name)).toEqual(game.surveying.layers);
    expect(figures.heatMaps[0].counts.flat().filter(Boolean).length).toBeGreaterThan(1);
    expect(reportOf(game, [plan], figures, id)).not.toMatch(/NaN|undefined|Infinity/);

    const playback = await openReplay(await replayOf(playable, plan, 0), id);
    expect(verifyReplay(playback).status).toBe('verified');
    const unwatched = openMatch(playable, {
      config,
      levels: Array(config.players).fill('easy'),
      seed: playback.replay.header.seed,
    });
    unwatched.playOut();
    expect(unwatched.hash()).toBe(batch.matches[0].hash);
  },
);

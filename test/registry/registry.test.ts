import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { designFrames } from '../../src/protocol/designs.ts';
import { createRegistry, loadRegistry } from '../../src/registry/registry.ts';
import { openReplay } from '../../src/replay/playback.ts';
import { manifest } from '../support/count-up.js';
import { manifests } from '../support/games.ts';
import { Guest } from '../support/guest.ts';
import { soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';

test('games are listed by their order, and those without one come last', () => {
  const list = [{ id: 'c' }, { id: 'b', order: 2 }, { id: 'd' }, { id: 'a', order: 1 }];
  const sorted = createRegistry(list.map((each) => ({ ...manifest, ...each })));
  expect(sorted.manifests.map(({ id }) => id)).toEqual(['a', 'b', 'c', 'd']);
});

test('an unknown game, a repeated id and another API version are refused by name', () => {
  expect(() => createRegistry([manifest]).manifestOf('pig')).toThrow(
    'There is no game "pig". The games are: count-up.',
  );
  expect(() => createRegistry([manifest, { ...manifest }])).toThrow('Two games have the id "count-up".');
  expect(() => createRegistry([{ ...manifest, apiVersion: 2 }])).toThrow('"count-up" needs API version 2');
});

test.for([
  ['its standard rules', undefined, 4],
  ['a design, which another thread checks and plays', { goal: 3 }, 3],
])(
  'a game from outside is played with bots, and its replay is made and taken back, on %s',
  async ([, tuning, moves]) => {
    const registry = await loadRegistry([new URL('../support/count-up.js', import.meta.url).href]);
    const { arcade, here, logged, close } = await serveOnLoopback({ registry });
    onTestFinished(close);
    const ana = new Guest(arcade, await createRoom(arcade), { name: 'Ana' }, registry);
    onTestFinished(() => ana.close());
    await soon(() => ana.status?.plan.game).toBe('count-up');
    ana.ask({ type: 'evening', warmsUp: false });
    if (tuning) for (const frame of designFrames({ game: 'count-up', name: 'Mine', tuning })) ana.client.send(frame);
    await soon(() => ana.status.plan.isCustom).toBe(tuning !== undefined);
    ana.ask({ type: 'start' });
    await soon(() => ana.status.match?.replay).toBeDefined();

    const body = new Uint8Array(await (await fetch(`${here}/api/replays/${ana.status.match.replay}`)).arrayBuffer());
    expect((await openReplay(body, 'match', registry)).replay.header).toMatchObject({ game: 'count-up', steps: moves });
    const answers = await Promise.all([
      fetch(`${here}/api/replays`, { method: 'POST', body }),
      ...['/abacus', '/abacus/1', '/sandbox'].map((path) => fetch(here + path)),
    ]);
    expect(answers.map(({ ok }) => ok)).toEqual([true, true, true, false]);
    expect(logged.filter(({ level }) => level > 30)).toEqual([]);
  },
);

test('no source file outside the games names one', () => {
  const names = new RegExp(manifests.flatMap(({ id, name }) => [`\\b${id}\\b`, name]).join('|'));
  const sources = readdirSync('src', { recursive: true }).filter((path) => /\.(tsx?|css)$/.test(path));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((path) => names.test(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
});

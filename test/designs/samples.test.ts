// What the workshop stored in a browser in format 1 opens whole.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { reportOf } from '../../src/lab/report/report.ts';
import { manifestOf } from '../support/games.ts';
import { openProfile } from './tabs.ts';

/** The database's records by store, and the keys of local and session storage, as `v8.serialize` writes them. */
const { stores, local, session } = deserialize(gunzipSync(readFileSync('test/samples/designs/browser-1.v8.gz')));

async function openSample() {
  const tab = await openProfile(local).openTab();
  const { withDatabase } = await import('../../src/kit/database.ts');
  for (const [name, records] of Object.entries(stores))
    for (const record of records) await withDatabase((database) => database.put(name, record));
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, JSON.stringify(value));
  return tab;
}

test('a map, a rule set and a fight open with their versions, and a save that was waiting is finished', async () => {
  const tab = await openSample();
  const { loadDesign } = await import('../../src/web/designer/playable.ts');
  const { editorAt } = await import('../../src/web/editor/open-maps.ts');
  const { fightAt } = await import('../../games/zombie-attack/ui/sandbox/saved-fights.ts');
  const [map, deleted, fight, rules] = await tab.allDesigns();
  expect([map.name, deleted.deletedAt > 0, rules.name]).toEqual(['Zoë’s ford', true, 'My rules']);
  const design = await loadDesign(map.game, { map: map.id, rules: rules.id });
  expect([design.map.rows[0].slice(0, 3), Object.values(design.tuning)]).toEqual(['##.', [3]]);
  expect((await editorAt([map.id])).design.map).toEqual(design.map);
  const firstRows = (await tab.listVersions(map.id)).map(({ json }) => JSON.parse(json).map.rows[0].slice(0, 2));
  expect(firstRows).toEqual(['##', '#.', '..']);
  expect((await fightAt(fight.id)).seed).toBe('77');
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a lab run is listed, and its figures make a report', async () => {
  await openSample();
  const { Runner } = await import('../../src/web/lab/runner.ts');
  const runner = new Runner(await manifestOf('king-of-the-apocalypse').loadRules());
  await runner.resume();
  const { id, plans, study } = runner.run.value;
  expect([id, runner.runs.value]).toEqual([session['rumpus.lab.run'], stores.labRuns]);
  expect({ format: 1, id, plans, study }).toEqual(stores.labFigures[0]);
  expect(reportOf(runner.game, plans, study, 'The game')).toContain('Zoë’s ford');
});

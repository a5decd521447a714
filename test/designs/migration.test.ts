// What release 0.1 left in local storage opens whole, through the migration.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openProfile } from './tabs.ts';

const sample = (name) => JSON.parse(readFileSync(`test/samples/browser/${name}.json`, 'utf8'));
const BOARD = 'king-of-the-apocalypse';

async function migrated(profile) {
  const tab = await profile.openTab();
  (await import('../../src/web/designer/old-keys.ts')).migrateOldKeys();
  return {
    ...tab,
    ...(await import('../../src/web/designer/draft.ts')),
    ...(await import('../../src/web/editor/open-maps.ts')),
    ...(await import('../../src/web/lab/form.ts')),
    ...(await import('../../src/web/lab/opening.ts')),
    ...(await import('../../games/zombie-attack/ui/sandbox/saved-fights.ts')),
    names: async () => (await tab.allDesigns()).map(({ name }) => name).sort(),
  };
}

test('the draft, the editor, the lab and the sandbox each open as they were left', async () => {
  const old = { ...sample('draft-1'), ...sample('editor-1'), ...sample('sandbox-1'), 'rumpus.lab': sample('lab-1') };
  const tab = await migrated(openProfile(old));

  const { map, tuning } = old['rumpus.draft'].design;
  expect(await tab.loadDraft('crown-chase')).toMatchObject({ map, tuning });

  const editor = await tab.editorAt([]);
  expect(editor.design).toMatchObject({ mode: 'veiled', map: { rows: ['A.', '.#'] } });
  expect(editor.format.sheetOf(editor.plan)).toEqual(old[`rumpus.editor.${BOARD}`].work.sheet);
  expect((await tab.getDesign(editor.work.rules)).content).toEqual({ tuning: { turnSeconds: 60 } });

  const { game, form } = await tab.labAt(undefined);
  expect(await tab.plansOf(game, form)).toMatchObject([
    { mapName: 'backstage', seed: 7, matches: 30, levels: ['easy', 'normal', 'hard'], config: { players: 3 } },
    { mapName: 'rooftop', config: { tuning: { matchSeconds: 60 } } },
  ]);

  const { saved, draft, seed } = await tab.fightAt(undefined);
  expect({ format: 1, seed, draft: { ...draft, fileName: `${saved.name.value}.json` } }).toEqual(old['rumpus.sandbox']);
  expect(Object.keys(localStorage)).toEqual(['rumpus.lab']);
});

test('a replaced map is kept, and a map that was in three places is one design, even if two tabs migrate', async () => {
  const profile = openProfile(sample('workshop-1'));
  const [tab] = [await migrated(profile), await migrated(profile)];
  expect(await tab.names()).toEqual(['First board', 'Lab rules A', 'Second board']);
  const { game, form } = await tab.labAt(undefined);
  const editor = await tab.editorAt([]);
  expect([editor.design.name, editor.saved.id.value]).toEqual(['Second board', form.variants[0].map]);
  expect(await tab.plansOf(game, form)).toMatchObject([{ config: { tuning: { turnSeconds: 45 } } }]);
});

test('a key stays while its work cannot be read, or has nowhere else to go', async () => {
  const torn = { [`rumpus.editor.${BOARD}`]: { format: 1, work: { sheet: 7 } } };
  const profile = Object.assign(openProfile({ ...torn, ...sample('sandbox-1') }), { isFull: true, refusal: 'Full.' });
  expect(await (await migrated(profile)).names()).toEqual(['alley']);
  expect(Object.keys(localStorage)).toContain('rumpus.sandbox');
  profile.refusal = '';
  expect(await (await migrated(profile)).names()).toEqual(['alley']);
  expect(Object.keys(localStorage)).toEqual(Object.keys(torn));
});

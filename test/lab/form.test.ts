import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openProfile } from '../designs/tabs.ts';
import { manifestOf, manifests } from '../support/games.ts';

const BOARD = 'king-of-the-apocalypse';

async function openLab(profile = openProfile()) {
  return {
    ...(await profile.openTab()),
    ...(await import('../../src/web/lab/form.ts')),
    ...(await import('../../src/web/lab/opening.ts')),
    ...(await import('../../src/web/lab/stored-forms.ts')),
  };
}

test('the form that a browser stored in format 2 opens, mended where it names what is gone', async () => {
  const stored = JSON.parse(readFileSync('test/samples/browser/lab-2.json', 'utf8'));
  const { labAt, fitted } = await openLab(openProfile(stored));
  const { game, form } = await labAt(undefined);
  expect(form).toEqual({
    ...stored['rumpus.lab'].forms[game.id],
    variants: [{ map: 'rooftop' }, { map: 'backstage' }],
  });
  expect(fitted(game, { mode: 'gone', players: 99 })).toMatchObject({ mode: 'classic', players: game.players.max });
});

test('a new form for any mode of any game can be played', async () => {
  const { fitted, plansOf } = await openLab();
  for (const { loadRules } of manifests) {
    const game = await loadRules();
    for (const { id, maps } of game.modes)
      expect(await plansOf(game, fitted(game, { mode: id }))).toMatchObject([
        { mapName: maps[0], config: { mode: id } },
      ]);
  }
});

test('measuring a map keeps the rules, and a board for two is refused as a puzzle in plain words', async () => {
  const { createDesign, labAt, plansOf, fitted } = await openLab();
  const { maps } = await manifestOf(BOARD).loadRules();
  await labAt(createDesign({ kind: 'rules', game: BOARD, name: 'Quick' }, { tuning: { turnSeconds: 30 } }));
  const { game, form } = await labAt(createDesign({ kind: 'map', game: BOARD, name: 'Mine' }, { map: maps.quarry }));
  expect(await plansOf(game, form)).toMatchObject([{ mapName: 'Mine', config: { tuning: { turnSeconds: 30 } } }]);
  await expect(plansOf(game, fitted(game, { ...form, mode: 'puzzles' }))).rejects.toThrow(
    'Mine is a board for two, not a puzzle.',
  );
});

test('two tabs keep their own forms, and a third begins with the changes of both', async () => {
  const profile = openProfile();
  const [one, two] = [await openLab(profile), await openLab(profile)];
  const [{ form }] = [await one.labAt(BOARD), await two.labAt(BOARD)];
  one.storeForm(BOARD, form, { ...form, variants: [{ map: 'quarry' }] });
  two.storeForm(BOARD, form, { ...form, seed: 9 });
  expect((await one.labAt(BOARD)).form).toMatchObject({ seed: 1, variants: [{ map: 'quarry' }] });
  expect((await (await openLab(profile)).labAt(undefined)).form).toMatchObject({
    seed: 9,
    variants: [{ map: 'quarry' }],
  });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalog, listingOf } from '../../src/catalog/catalog.ts';
import { fitted, plansOf, readKept } from '../../src/web/lab/form.ts';

const stored = JSON.parse(readFileSync('test/samples/browser/lab-1.json', 'utf8'));
const game = await listingOf('crown-chase').loadRules();

test('the form that a browser stored in format 1 still gives its two plans', () => {
  const plans = plansOf(game, fitted(game, readKept(stored).forms[game.id]));
  expect(plans).toMatchObject([
    { mapName: 'backstage', seed: 7, matches: 30, levels: ['easy', 'normal', 'hard'], config: { players: 3 } },
    { mapName: 'rooftop', config: { tuning: { matchSeconds: 60 } } },
  ]);
  expect(readKept({ ...stored, format: 2 })).toBeUndefined();
});

test('a stored form that names what the game no longer has is mended', () => {
  const old = { mode: 'gone', players: 99, variants: [{ map: 'gone', tuning: { gone: 1, matchSeconds: 60 } }] };
  expect(fitted(game, old)).toMatchObject({ mode: game.modes[0].id, players: game.players.max });
  expect(fitted(game, old).variants).toEqual([{ map: 'backstage', tuning: { matchSeconds: 60 } }]);
});

test.each(catalog)('a new form for any mode of $name can be played', async ({ loadRules }) => {
  const rules = await loadRules();
  for (const { id, maps } of rules.modes)
    expect(plansOf(rules, fitted(rules, { mode: id }))).toMatchObject([{ mapName: maps[0], config: { mode: id } }]);
});

// Each game's page for the authors of bots is written by this test, with `-u`.
import { expect, test } from 'vitest';
import { probesOf } from '../../src/bots/probes.ts';
import { openPages } from '../support/field-tables.ts';
import { loadPlayable, manifests } from '../support/games.ts';

const pageOf = openPages(manifests.map(({ id }) => id));

test.each(manifests)('the page of $id lists its view and its input', async (manifest) => {
  const playable = await loadPlayable(manifest.id);
  const page = pageOf(manifest, playable.game, Object.keys(probesOf(playable)));
  await expect(page).toMatchFileSnapshot(`../../games/${manifest.id}/bots.md`);
});

import { expect, test } from 'vitest';
import { manifests } from '../support/games.ts';
import { settingsPage } from '../support/settings-table.ts';

test.each(manifests)('the docs list every setting of $name', async ({ id, name, loadRules }) => {
  await expect(settingsPage(name, await loadRules())).toMatchFileSnapshot(`../../games/${id}/settings.md`);
});

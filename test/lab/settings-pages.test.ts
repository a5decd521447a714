import { expect, test } from 'vitest';
import { catalog } from '../../src/registry/catalog.ts';
import { settingsPage } from '../support/settings-table.ts';

test.each(catalog)('the docs list every setting of $name', async ({ id, name, loadRules }) => {
  await expect(settingsPage(name, await loadRules())).toMatchFileSnapshot(`../../games/${id}/settings.md`);
});

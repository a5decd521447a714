// A first visit stays within its budget. `npm run bench -- pages` has the targets, and the figures beside the release's.
import { expect, test } from 'vitest';
import { DOWNLOADS, downloadToLobby } from '../support/first-visits.ts';
import { manifests } from '../support/games.ts';
import { openArcade } from './arcade.ts';

const { browser, server } = await openArcade();

/** From the front page to a solo match, which is the way that downloads most. Each is about 2% above today's figure. */
const KILOBYTES = {
  'crown-chase': 500,
  'snow-wars': 485,
  shelter: 520,
  'king-of-the-apocalypse': 292,
  'zombie-attack': 480,
};

/** The pictures and the script of the front page, which a direct link does without. */
const FRONT_PAGE_KILOBYTES = 58;

test.each(manifests)('$name is within its budget from the front page', async (game) => {
  expect(await DOWNLOADS['from the front page'](browser, server.port, game)).toBeLessThan(KILOBYTES[game.id]);
});

test('a direct link and a room are within their budgets', async () => {
  const game = manifests.find(({ id }) => id === 'king-of-the-apocalypse');
  const budget = KILOBYTES[game.id];
  expect(await DOWNLOADS['by a direct link'](browser, server.port, game)).toBeLessThan(budget - FRONT_PAGE_KILOBYTES);
  expect(await DOWNLOADS['as the host of a room'](browser, server.port, game)).toBeLessThan(budget);
});

test("a room's link leads to its lobby in 120 kB", async () => {
  expect(await downloadToLobby(browser, server.port)).toBeLessThan(120);
});

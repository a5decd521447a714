// A change to any game's rules or bots shows up here as a changed playthrough, which a person can read.
// The same playthroughs in Chromium are checked in test/browser/same-bits.test.ts.
import { expect, test } from 'vitest';
import { MODES } from './games.ts';
import { playthrough } from './playthrough.ts';

test.each(MODES)('$id, $mode plays as its recorded playthrough says', async ({ id, mode }) => {
  await expect(await playthrough(id, mode, 1)).toMatchFileSnapshot(`../../games/${id}/test/playthroughs/${mode}.txt`);
});

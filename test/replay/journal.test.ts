import { expect, test } from 'vitest';
import { configure } from '../../src/engine/settings.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { SEED } from '../support/seed.ts';

test.each(manifests.map(({ id }) => id))('a journal of %s brings its match back to the last bit', async (id) => {
  const playable = await loadPlayable(id);
  const config = configure(playable.game);
  const lineup = { config, seed: SEED, levels: Array(config.players).fill('easy') };
  const [match, copy] = [openMatch(playable, lineup), openMatch({ game: playable.game }, lineup)];
  const journal = match.record();
  const pages = [];
  const steps = playable.game.clock === 'turns' ? 12 : 900;
  for (let step = 1; step <= steps && !match.outcome; step++) {
    match.step();
    if (step % 7 === 0) pages.push(journal.turnPage());
  }
  copy.replay([...pages, journal.turnPage()].filter(Boolean));
  expect(copy.hash()).toBe(match.hash());
  expect(journal.turnPage()).toBeUndefined();
});

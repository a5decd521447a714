// A position holds the whole of a match, in every game.
import { deserialize, serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { between, createRandom } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { SEED } from '../support/seed.ts';
import { MODES } from './games.ts';

test.each(MODES)('$id, $mode goes on from any stored position to the very same end', ({ game, bots, mode, quick }) => {
  const config = configure(game, { mode, tuning: quick });
  const open = (lineup) => openMatch({ game, bots }, { levels: Array(config.players).fill('easy'), ...lineup });
  const random = createRandom(SEED);
  const match = open({ config, seed: SEED });
  const journal = match.record();
  const [pages, positions] = [[], []];
  while (!match.outcome) {
    positions.push(match.position());
    const steps = between(random, 1, game.clock === 'turns' ? 8 : 300);
    for (let step = 0; step < steps && !match.outcome; step++) match.step();
    pages.push(journal.turnPage());
  }
  for (const [page, position] of positions.entries()) {
    // Nothing but the position may link the two matches.
    const resumed = open({ config: structuredClone(config), seed: SEED + 1 });
    resumed.resume(deserialize(serialize(position)));
    resumed.replay(pages.slice(page));
    expect([resumed.hash(), resumed.steps, resumed.movesBy]).toEqual([match.hash(), match.steps, match.movesBy]);
  }
});

// The tests that every game's tour must pass.
import { expect, test } from 'vitest';
import { figureIn, starsFor } from '../../src/engine/challenge.ts';
import { playMatch } from '../../src/library/play.ts';

/** Plays a challenge with this bot in the player's seat. */
export function playChallenge(box, { mode, map, ownMap, players, tuning, seed, level }, bot) {
  const seats = players ?? box.game.modes.find(({ id }) => id === (mode ?? id)).defaultPlayers;
  return playMatch(box, { mode, map, ownMap, players, tuning, seed, seats: [bot, ...Array(seats - 1).fill(level)] })
    .outcome;
}

/** `provers` are by a challenge's id: the bot that earns its stars, where `hard` does not. */
export function testTour(box, { challenges, daily }, provers = {}) {
  test('no two challenges share an id', () => {
    expect(new Set(challenges.map(({ id }) => id)).size).toBe(challenges.length);
  });

  test.for(challenges)('every star of $id can be won, and none by doing nothing', (challenge) => {
    expect(starsFor(challenge, playChallenge(box, challenge, provers[challenge.id] ?? 'hard'))).toBe(3);
    expect(starsFor(challenge, playChallenge(box, challenge, 'idle'))).toBe(0);
  });

  test('the daily challenge is scored by a figure that the game has', () => {
    expect(figureIn(playChallenge(box, { ...daily, seed: 1 }, 'idle'), daily.figure)).toBeTypeOf('number');
  });
}

// Plays a daily challenge with a bot in the player's seat, and gives what a page would send.
import { configure } from '../../src/engine/settings.ts';
import { designOf } from '../../src/registry/challenges.ts';
import { openMatch } from '../../src/table/kinds.ts';

/** `level` is that of the other seats, which a cheat might lower. */
export function proofOf(playable, daily, { level = daily.level, seed = daily.seed, player = 'hard' } = {}) {
  const { game } = playable;
  const config = configure(game, { mode: daily.mode, players: daily.players }, designOf(game, daily));
  const match = openMatch(playable, { config, seed, levels: [player, ...Array(config.players - 1).fill(level)] });
  const journal = match.record();
  const outcome = match.playOut();
  return {
    outcome,
    proof: { rulesVersion: game.rulesVersion, pages: [journal.turnPage()], restarts: [], hash: match.hash() },
  };
}

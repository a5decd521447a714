// What must hold for every turn-based game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/engine/hash.ts';
import { createRandom, pick } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { MODES } from './games.ts';

const MAX_MOVES = 20_000;

describe.each(MODES.filter(({ game }) => game.clock === 'turns'))(
  '$id, $mode',
  ({ mode, game, quick, isSound, disturbSecrets }) => {
    const config = configure(game, { mode, tuning: quick });

    function playAtRandom(seed, onMove) {
      const state = game.setup(config, seed);
      const random = createRandom(seed + 1);
      for (let moves = 0; !game.outcome(state, config); moves++) {
        if (moves > MAX_MOVES) throw new Error('The match does not end.');
        const seat = pick(random, game.waitingOn(state));
        const move = pick(random, game.offers(game.view(state, seat, config), config));
        const refusal = game.play(state, seat, game.moveSchema.parse(JSON.parse(JSON.stringify(move))), config);
        if (refusal) throw new Error(`An offered move was refused. ${refusal}`);
        onMove?.(state, seat);
      }
      return state;
    }

    test('is a pure function of its seed and moves', () => {
      const [first, again, other] = [1, 1, 2].map((seed) => hashOf(playAtRandom(seed)));
      expect(again).toBe(first);
      expect(other).not.toBe(first);
    });

    test('accepts what it offers, keeps its invariants, and ends with everyone ranked', () => {
      const check = (seed) => {
        const end = playAtRandom(seed, (state) => expect(isSound(state, config)).toBe(true));
        expect(game.outcome(end, config).standings).toHaveLength(config.players);
      };
      fc.assert(fc.property(fc.nat(), check), { numRuns: 10, endOnFailure: true });
    });

    test('hands out views that survive the wire, that later moves leave alone, and that leak no secret', () => {
      const views = [];
      playAtRandom(3, (state, seat) => {
        for (const viewer of [seat, (seat + 1) % config.players, 'spectator']) {
          const view = game.view(state, viewer, config);
          const disturbed = structuredClone(state);
          disturbSecrets(disturbed, viewer, config);
          expect(JSON.parse(JSON.stringify(game.view(disturbed, viewer, config)))).toEqual(view);
          views.push([view, hashOf(view)]);
        }
      });
      for (const [view, hash] of views) expect(hashOf(view)).toBe(hash);
    });
  },
);

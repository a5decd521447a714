// What must hold for every real-time game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/engine/hash.ts';
import { between, createRandom, nextFloat, pick } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { inputRules } from '../../src/protocol/inputs.ts';
import { snapshotReader, snapshotWriter } from '../../src/protocol/snapshots.ts';
import { MODES } from './games.ts';

function randomValue(node, random) {
  if (node.kind === 'flag') return nextFloat(random) < 0.4;
  if (node.kind === 'choice') return pick(random, node.values);
  if (node.kind === 'number') return pick(random, [node.min, 0, node.max, between(random, node.min, node.max)]);
  return Object.fromEntries(Object.entries(node.fields).map(([name, field]) => [name, randomValue(field, random)]));
}

/** The paths at which `got` differs from `sent` by more than the shape's precision. */
function losses(node, sent, got, path = 'view') {
  if (sent === undefined || got === undefined) return sent === got ? [] : [path];
  if (node.kind === 'optional' || node.kind === 'shared') return losses(node.item, sent, got, path);
  if (node.kind === 'number') return Math.abs(sent - got) <= node.step * 0.501 ? [] : [path];
  if (typeof sent !== 'object') return sent === got ? [] : [path];
  return [...new Set([...Object.keys(sent), ...Object.keys(got)])].flatMap((key) =>
    losses(node.item ?? node.fields[key], sent[key], got[key], `${path}.${key}`),
  );
}

describe.each(MODES.filter(({ game }) => game.clock !== 'turns'))(
  '$id, $mode',
  ({ mode, game, quick, isSound, disturbSecrets }) => {
    /** Plays to the end with random inputs. */
    function playAtRandom(seed, players, onTick) {
      const config = configure(game, { mode, players, tuning: quick });
      const state = game.setup(config, seed);
      const random = createRandom(seed + 1);
      const rules = inputRules(game.inputShape);
      let inputs = Array(players).fill(game.idle);
      for (let tick = 1; !game.outcome(state, config); tick++) {
        if (tick > 600 * game.clock.ticksPerSecond) throw new Error('The match does not end.');
        inputs = inputs.map((held) =>
          nextFloat(random) < 0.05
            ? rules.round(randomValue(game.inputShape, random), between(random, 0, 30))
            : rules.hold(held),
        );
        game.step(state, inputs, config);
        onTick?.(state, config, tick);
      }
      return { state, config, outcome: game.outcome(state, config) };
    }

    const forRandomMatches = (numRuns, check) =>
      fc.assert(fc.property(fc.nat(), fc.integer(game.players), check), { numRuns, endOnFailure: true });

    test('is a pure function of its seed and inputs', () => {
      const [first, again, other] = [1, 1, 2].map((seed) =>
        hashOf(playAtRandom(seed, game.players.max, undefined).state),
      );
      expect(again).toBe(first);
      expect(other).not.toBe(first);
    });

    test('keeps its invariants under random inputs, and ends with everyone ranked', () => {
      forRandomMatches(10, (seed, players) => {
        const { outcome, config } = playAtRandom(seed, players, (state, config, tick) => {
          if (!isSound(state, config)) throw new Error(`An invariant is broken on tick ${tick}.`);
        });
        expect(new Set(outcome.standings.map(({ seat }) => seat)).size).toBe(players);
        expect(outcome.winners.every((side) => side in game.sides(config))).toBe(true);
        expect(Object.values(outcome.metrics).every(Number.isFinite)).toBe(true);
      });
    });

    test.each([0, 'spectator'])('sends viewer %s a view that survives the wire', (viewer) => {
      forRandomMatches(3, (seed, players) => {
        const [write, read] = [snapshotWriter(game), snapshotReader(game)];
        playAtRandom(seed, players, (state, config, tick) => {
          if (tick % 7) return;
          const view = game.view(state, viewer, config);
          expect(losses(game.viewShape, view, read(write({ seat: 0, transit: undefined, view })).view)).toEqual([]);
        });
      });
    });

    test('hands out views that later ticks leave alone, and that leak no secret', () => {
      forRandomMatches(5, (seed, players) => {
        const views = [];
        playAtRandom(seed, players, (state, config, tick) => {
          if (tick % 30) return;
          const seat = tick % players;
          const view = game.view(state, seat, config);
          const disturbed = structuredClone(state);
          disturbSecrets(disturbed, seat, config);
          expect(game.view(disturbed, seat, config)).toEqual(view);
          views.push([view, hashOf(view)]);
        });
        for (const [view, hash] of views) expect(hashOf(view)).toBe(hash);
      });
    });
  },
);

// What must hold for every real-time game.
import { randomInput } from '../bots/probes.ts';
import type { GameConfig, GameView, RealTimeGame } from '../engine/game.ts';
import { between, createRandom, nextFloat } from '../engine/random.ts';
import type { ShapeNode } from '../engine/shape.ts';
import { inputRules } from '../protocol/inputs.ts';
import { snapshotReader, snapshotWriter } from '../protocol/snapshots.ts';
import { type Checks, checkOutcome, checkRepeats, demand, watchViews } from './claims.ts';

const MAX_SECONDS = 600;

/** Returns the last state. */
function playAtRandom(
  game: RealTimeGame,
  seed: number,
  config: GameConfig,
  onTick?: (state: unknown, tick: number) => void,
): unknown {
  const state = game.setup(config, seed);
  const random = createRandom(seed + 1);
  const rules = inputRules(game.inputShape);
  let inputs = Array.from({ length: config.players }, () => game.idle);
  for (let tick = 1; !game.outcome(state, config); tick++) {
    demand(
      tick <= MAX_SECONDS * game.clock.ticksPerSecond,
      `With random inputs, seed ${seed} had not ended after ${MAX_SECONDS} s. Give it a time limit, or shorter \`quick\` tuning.`,
    );
    inputs = inputs.map((held) =>
      nextFloat(random) < 0.05 ? rules.round(randomInput(game, random), between(random, 0, 30)) : rules.hold(held),
    );
    game.step(state, inputs, config);
    onTick?.(state, tick);
  }
  return state;
}

/** The paths at which `got` differs from `sent` by more than the shape's precision. */
function losses(node: ShapeNode | undefined, sent: unknown, got: unknown, path: string): string[] {
  if (sent === undefined || got === undefined || !node) return sent === got ? [] : [path];
  if (node.kind === 'optional' || node.kind === 'shared') return losses(node.item, sent, got, path);
  if (node.kind === 'number') return Math.abs(Number(sent) - Number(got)) <= node.step * 0.501 ? [] : [path];
  if (node.kind === 'flag' || node.kind === 'choice') return sent === got ? [] : [path];
  const [before, after] = [sent, got] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    losses('item' in node ? node.item : node.fields[key], before[key], after[key], `${path}.${key}`),
  );
}

export const TICK_CHECKS: Checks<RealTimeGame> = {
  'is a pure function of its seed and inputs': (subject) =>
    checkRepeats(subject, (seed, config) => playAtRandom(subject.game, seed, config)),

  'keeps its invariants under random inputs, and ends with everyone ranked'({ game, matches, isSound }) {
    for (const { seed, config } of matches(10)) {
      const end = playAtRandom(game, seed, config, (state, tick) => {
        if (isSound?.(state, config) === false)
          throw new Error(`An invariant is broken on tick ${tick} of seed ${seed}.`);
      });
      checkOutcome(game, config, game.outcome(end, config)!);
    }
  },

  'sends views that survive the wire'({ game, matches }) {
    for (const { seed, config } of matches(3)) {
      const wires = ([0, 'spectator'] as const).map((viewer) => ({
        viewer,
        write: snapshotWriter(game),
        read: snapshotReader(game),
      }));
      playAtRandom(game, seed, config, (state, tick) => {
        for (const { viewer, write, read } of tick % 7 ? [] : wires) {
          const view: GameView = game.view(state, viewer, config);
          const [lost] = losses(game.viewShape, view, read(write({ seat: 0, transit: undefined, view }))!.view, 'view');
          demand(!lost, `${lost} does not fit viewShape, on tick ${tick} of seed ${seed}.`);
        }
      });
    }
  },

  'hands out views that later ticks leave alone, and that leak no secret'(subject) {
    for (const { seed, config } of subject.matches(5)) {
      const { look, checkUnchanged } = watchViews(subject);
      playAtRandom(subject.game, seed, config, (state, tick) => {
        if (tick % 30 === 0) look(state, (tick / 30) % config.players, config);
      });
      checkUnchanged();
    }
  },
};

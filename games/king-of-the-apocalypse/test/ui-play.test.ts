import { afterEach, expect, test, vi } from 'vitest';
import { createRandom, nextFloat, pick } from '../../../src/engine/random.ts';
import { tuningSchema } from '../../../src/engine/tuning-schema.ts';
import { NONE } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { play } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import { type State, setup } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import { createAnimator } from '../ui/play/animator.ts';
import { actionsTaken } from '../ui/play/history.ts';
import { singleOptions, walks } from '../ui/play/options.ts';

const configOf = (mode: string) =>
  ({
    mode,
    players: 2,
    map: game.mapSchema.parse({
      ...{ format: 1, game: game.id, name: 'Alley' },
      rows: ['aaaa.e.t#', 'A.a.r.o.E', '.t.o.eeee'],
    }),
    tuning: tuningSchema(game.tuning).parse({}),
  }) as Config;

function plansOf(state: State, config: Config) {
  const seen = view(state, state.position.side);
  return seen.position.units.flatMap((_, unit) => [...walks(seen, unit, config), ...singleOptions(seen, unit, config)]);
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(['standard', 'veiled', 'tabletop'])('in %s a plan costs what it says, and fights only at its end', (mode) => {
  const config = configOf(mode);
  for (let seed = 0; seed < 6; seed++) {
    const state = setup(config, seed);
    const random = createRandom(seed);
    while (state.position.turn < 12 && state.position.winner === NONE) {
      const { side, points } = state.position;
      const plans = plansOf(state, config);
      if (!plans.length || nextFloat(random) < 0.1) {
        play(state, side, { kind: 'end' }, config);
        continue;
      }
      const { actions, cost, foes, to } = pick(random, plans);
      const start = state.eventCount;
      const hasFought = () => state.log.some(({ id, kind }) => id >= start && kind === 'fight');
      for (const action of actions) {
        expect(hasFought()).toBe(false);
        expect(play(state, side, action, config)).toBeUndefined();
      }
      expect(state.position.points).toBe(points - cost);
      expect(hasFought()).toBe(foes.length > 0);
      if (!foes.length) expect(state.position.units[actions[0]!.unit]!.cell).toBe(to);
      expect(actionsTaken(state.log).undoable).toBe(state.undo.length);
    }
  }
});

test('old events are not replayed, and a loser stays on the board until the dice have been seen', () => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
  const config = configOf('standard');
  const state = setup(config, 1);
  const fightOf = () => plansOf(state, config).find(({ foes }) => foes.length);
  while (!fightOf()) play(state, state.position.side, { kind: 'end' }, config);
  const { side } = state.position;
  const animator = createAnimator(view(state, side), config, () => undefined);
  animator.take(view(state, side), false);
  expect(animator.isActing.value).toBe(false);

  const stages: string[] = [];
  animator.scene.subscribe(({ duel, position }) => {
    if (position.units.some(({ cell }) => cell === NONE)) stages.push('gone');
    else if (duel) stages.push(duel.stage);
  });
  for (const action of fightOf()!.actions) play(state, side, action, config);
  animator.take(view(state, side), false);
  vi.runAllTimers();
  expect([...new Set(stages)]).toEqual(['rolling', 'rolled', 'settled', 'gone']);
  expect(animator.scene.value.position).toEqual(view(state, side).position);
  expect(animator.isActing.value).toBe(false);
});

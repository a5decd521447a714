import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { stateAt } from '../../../src/table/position.ts';
import { TurnMatch } from '../../../src/table/turn-match.ts';
import { bots } from '../bots/bots.ts';
import { boardOf } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { claims } from './claims.ts';
import { mapOf } from './position.ts';

const FIRST_VERSIONS = {
  quarry: [
    '#...#..r..#...#',
    '....o.....o....',
    '..a.o.t.t.o.e..',
    '.a..o.....o..e.',
    '.Aa.t..o..t.eE.',
    '.a..o.....o..e.',
    '..a.o.t.t.o.e..',
    '....o.....o....',
    '#...#..r..#...#',
  ],
  'two-bridges': [
    '##...o..r..o...##',
    '..a...o.t.o...e..',
    '....t..o.o..t....',
    '..a...#####...e..',
    '.A.a..#####..e.E.',
    '..a...#####...e..',
    '....t..o.o..t....',
    '..a...o.t.o...e..',
    '##...o..r..o...##',
  ],
};

function savedOn(id) {
  const config = configure(game, {}, { map: mapOf(FIRST_VERSIONS[id]) });
  const match = new TurnMatch({ game, bots, config, levels: ['normal', 'normal'], seed: 1 });
  for (let step = 0; step < 9; step++) match.step();
  const seat = match.waitingOn[0];
  match.play(seat, game.offers(match.view(seat), config)[0]);
  return { config, saved: { ...match.position(), rulesVersion: 1 } };
}

test.each(Object.keys(FIRST_VERSIONS))('a match that was saved on the first version of %s goes on', (id) => {
  const { saved, config: then } = savedOn(id);
  const config = configure(game, { map: id });
  const state = stateAt(saved, game, config);
  expect(state.undo).toHaveLength(1);
  for (const each of [state, ...state.undo]) expect(claims.isSound(each, config)).toBe(true);
  const unmoved = ({ position }, { map }) => position.blocks.map((cell) => boardOf(map).blocks.includes(cell));
  if (id === 'quarry') expect(unmoved(state, config)).toEqual(unmoved(saved.state, then));
  const { unit, to } = state.log.findLast(({ kind }) => kind === 'step');
  expect(state.position.units[unit].cell).toBe(to);
});

test("a match on a designer's copy of an old board is left as it is", () => {
  const { saved, config } = savedOn('quarry');
  expect(stateAt(saved, game, config)).toEqual(saved.state);
});

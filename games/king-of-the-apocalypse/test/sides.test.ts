import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { mapFaults } from '../rules/map-faults.ts';
import { UNIT_TYPES } from '../rules/units.ts';
import { hiddenTypes } from '../rules/view.ts';
import { printKit } from '../tools/print-kit.ts';
import { oddsOf, singleOptions } from '../ui/play/options.ts';
import { position } from './position.ts';

test('points, costs and flames that are set for one side leave the other alone', () => {
  const side1 = { zombie: { points: 6, movePoints: 2, blockPoints: 4, flameTurns: 9 } };
  const p = position(['Z.o...', '#T####', 'z.o...', '#U####'], { tuning: { side1 } });
  p.walk('Z', 'east');
  p.act('Z', 'push', 'east');
  expect([p.state.position.points, p.unit('Z').flame]).toEqual([2, 9]);
  p.attempt({ kind: 'end' });
  p.state.position.points = 8;
  p.walk('z', 'east');
  expect([p.state.position.points, p.unit('z').flame]).toEqual([7, 4]);
  expect(p.refusal('z', 'push', 'east')).toMatch(/more than this unit can do/);
});

test('each side fights and waits by its own numbers, and the screen shows those odds', () => {
  const p = position(['Z.z'], { tuning: { side2: { zombie: { combatBonus: 2, awayTurns: 7 } } } });
  expect(oddsOf(singleOptions(p.view(0), 0, p.config)[0], p.view(0), p.config).min).toBeCloseTo(6 / 32);
  p.attack('Z', 'east', 'z');
  const [own, theirs] = p.fights()[0].rolls.at(-1);
  expect(own).toBeGreaterThan(theirs + 2);
  expect(p.unit('z').awayTurns).toBe(7);
});

test('one side can have its own reach, and its own numbers on paper', () => {
  const lift = (tuning) => position(['W..o.'], { tuning }).refusal('W', 'lift', 'east');
  expect(lift({ side1: { telekinesisSquares: 3 } })).toBeUndefined();
  expect(lift({ side2: { telekinesisSquares: 3 } })).toMatch(/too far/);
  const step = (tuning) => {
    const p = position(['Z...'], { mode: 'tabletop', tuning });
    p.walk('Z', 'east');
    return p.refusal('Z', 'move', 'east');
  };
  expect(step({ side1: { tabletop: { points: 1 } } })).toMatch(/more than/);
  expect(step({ side2: { tabletop: { points: 1 } } })).toBeUndefined();
});

test('one side can have its own dice, and the printed rules say so', () => {
  const config = configure(game, { tuning: { 'side2.dice': 4, 'side2.dieSides': 12 } });
  const state = game.setup(config, 1);
  const rolls = [[], []];
  for (let turn = 0; turn < 10; turn++) {
    game.play(state, state.position.side, { kind: 'end' }, config);
    rolls[state.position.side].push(...state.log.findLast(({ dice }) => dice).dice);
  }
  expect(rolls.map((dice) => [dice.length, Math.max(...dice) > 4])).toEqual([
    [10, false],
    [20, true],
  ]);
  expect(printKit(config, 'a4')).toContain('2d4 (Atlantis) or 4d12 (El Dorado)');
});

test.each(['standard', 'veiled'])('in %s, leaving a unit out changes nothing else about the start', (mode) => {
  const config = configure(game, { mode, tuning: { 'side2.dragon.isLeftOut': true } });
  const [whole, short] = [configure(game, { mode }), config].map((each) => game.setup(each, 5));
  whole.position.units = whole.position.units.filter(({ side, type }) => side === 0 || type !== 'dragon');
  expect(short.position).toEqual(whole.position);
  expect(short.random).toEqual(whole.random);
  expect(hiddenTypes(game.view(short, 0, config), 1, config)).not.toContain('dragon');
});

test('bots play by the numbers of each side, and with any units left out', () => {
  const without = (types) => Object.fromEntries(types.map((type) => [`side2.${type}.isLeftOut`, true]));
  for (const tuning of [without(['ninja']), { 'side2.ninja.points': 1, 'side1.robot.flameTurns': 20, 'side1.dice': 3 }])
    expect(() =>
      playMatch({ game, bots }, { mode: 'veiled', tuning: { ...tuning, turnsEach: 5 }, seats: ['hard'] }),
    ).not.toThrow();
  expect(playMatch({ game, bots }, { tuning: without(UNIT_TYPES) }).outcome.winners).toEqual([0]);
});

test('a board is checked with the flames of each side', () => {
  const { map, tuning } = configure(game, { tuning: { 'side2.ninja.flameTurns': 20 } });
  expect(mapFaults(map, tuning)).toEqual([expect.stringMatching(/^El Dorado can win with one flame/)]);
});

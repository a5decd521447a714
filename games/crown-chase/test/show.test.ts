import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { configure } from '../../../src/engine/settings.ts';
import { crownChase } from '../rules/game.ts';
import { dealTasks, TASK_KINDS, wordsOf } from '../rules/tasks.ts';
import { BALCONY, EAST, MAT, position, TRUNK } from './position.ts';

const RUN = { 0: { moveX: 1 } };
const SWIPE = { 0: { swipe: true } };

/** Seat 0 has this one task. */
function withTask(kind, places, { room = 0, holder = undefined, tuning = {} } = {}) {
  const game = position(places, { holder, tuning: { openTasks: 1, ...tuning } });
  const [tally] = game.state.tallies;
  game.state.deal = [];
  tally.tasks = [{ id: 0, kind, room, progress: 0 }];
  return { ...game, tally, progress: () => (tally.tasksDone ? 'done' : game.view(0).tasks[0].progress) };
}

describe('the task', () => {
  test('to run through a room is done in that room, and not under it', () => {
    const { cast, config, tally, play, progress } = withTask('visit', [BALCONY], { room: 1 });
    expect(wordsOf(tally.tasks[0], config.map)).toBe('Run through the Balcony');
    play(1);
    expect(progress()).toBe(0);
    cast[0].y = 3;
    play(0);
    expect([progress(), tally.points]).toEqual(['done', config.tuning.taskPoints]);
  });

  test('to touch up three times counts only those that she finishes', () => {
    const { cast, play, progress } = withTask('touchUps', [{}], { tuning: { vanityBarSeconds: 0.5 } });
    const stays = [2.6, 1, 2.6, 2.6].map((seconds) => {
      Object.assign(cast[0], MAT);
      play(seconds);
      cast[0].z = 0;
      play(1);
      return progress();
    });
    expect(stays).toEqual([1, 1, 2, 'done']);
  });

  test.each([
    [true, 'done'],
    [false, 0],
  ])('to steal in mid-air, with a jump %s, is at %s', (jump, expected) => {
    const { state, play, progress } = withTask(
      'airSteal',
      [
        { x: 0, z: 0, facing: EAST },
        { x: 1, z: 0 },
      ],
      { holder: 1 },
    );
    play(0.3, { 0: { jump, swipe: true } });
    expect([state.crown.holder, progress()]).toEqual([0, expected]);
  });

  test.each([
    [0, 'done'],
    [8, 0],
  ])('to rob someone at a mirror, %i m from its mat, is at %s', (away, expected) => {
    const places = [
      { x: MAT.x - 1.2, z: MAT.z + away + 0.2, facing: EAST },
      { x: MAT.x, z: MAT.z + away },
    ];
    const { state, play, progress } = withTask('mirrorSteal', places, { holder: 1 });
    play(0.2);
    play(0.3, SWIPE);
    expect([state.crown.holder, progress()]).toEqual([0, expected]);
  });

  test('to keep the crown starts again when she loses it', () => {
    const { state, play, progress } = withTask('hold', [{}, {}]);
    const held = [
      [0, 9],
      [1, 1],
      [0, 9],
      [0, 10],
    ].map(([holder, seconds]) => {
      state.crown = { holder, victim: undefined, takenAt: state.tick };
      play(seconds);
      return progress();
    });
    expect(held).toEqual([9, 0, 9, 'done']);
  });

  test('to jump on furniture does not count hopping where she stands', () => {
    const { cast, play, progress } = withTask('perch', [{}]);
    const counts = [1, 2, 3].map(() => {
      Object.assign(cast[0], { x: TRUNK.x - 1.3, y: 0, z: TRUNK.z });
      play(0.1);
      play(0.4, { 0: { moveX: 1, jump: true } });
      play(1);
      play(1, { 0: { jump: true } });
      return progress();
    });
    expect(counts).toEqual([1, 2, 'done']);
  });

  test.each([
    ['a balcony', { ...BALCONY, y: 3 }, 'done'],
    ['a trunk', { ...TRUNK, y: 0.85 }, 0],
  ])('to leap from a balcony, tried from %s', (_, place, expected) => {
    const { cast, play, progress } = withTask('dive', [place]);
    play(2, RUN);
    expect([cast[0].y, progress()]).toEqual([0, expected]);
  });

  test.each([
    [1, 'done'],
    [2, 0],
  ])('to catch the holder in her trail, when seat 1 steps in it and %i holds', (holder, expected) => {
    const { play, progress } = withTask(
      'slow',
      [
        { x: 0, z: 0 },
        { x: 2, z: 3 },
        { x: 0, z: 9 },
      ],
      { holder },
    );
    play(1, RUN);
    play(1, { 1: { moveZ: -1 } });
    expect(progress()).toBe(expected);
  });
});

describe('tasks', () => {
  test('are the same for everyone, and the next takes the place of one that is done', () => {
    const { state, cast, view, play } = position([{}, {}], { tuning: { openTasks: 3 } });
    expect(view(0).tasks).toEqual(view(1).tasks);
    const { x, y, z } = position([{}]).config.map.rooms[state.deal[0].room];
    Object.assign(cast[0], { x, y, z });
    play(0);
    expect([0, 1].map((seat) => view(seat).tasks.map(({ id }) => id))).toEqual([
      [3, 1, 2],
      [0, 1, 2],
    ]);
    expect(view(1).cards.map(({ tasksDone }) => tasksDone)).toEqual([1, 0]);
  });

  test.each(Object.keys(crownChase.maps))('of every kind are dealt on %s', (id) => {
    const kinds = dealTasks(createRandom(1), configure(crownChase, { map: id })).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(TASK_KINDS));
  });

  test('ask for nothing that the stage or the tuning rules out', () => {
    const { config } = position([{}], { tuning: { jumpMetres: 0 } });
    const [corner] = config.map.rooms;
    const map = { ...config.map, rooms: [corner, { ...corner, x: 0, z: 0, width: 80, depth: 40 }], decks: [] };
    const kinds = dealTasks(createRandom(1), { ...config, map }).map(({ kind }) => kind);
    expect(kinds.sort()).toEqual(['hold', 'mirrorSteal', 'slow', 'touchUps']);
  });
});

describe('the frenzy', () => {
  function speedsAt(second, tuning) {
    const { state, cast, play, config } = position(
      [
        { x: -30, z: 0 },
        { x: -30, z: 5 },
      ],
      { holder: 1, tuning },
    );
    state.tick = second * 60;
    play(0.2, { 0: { moveX: 1 }, 1: { moveX: 1 } });
    return cast.map(({ vx }) => Number((vx / config.tuning.runMetresPerSecond).toFixed(6)));
  }

  test("doubles everyone's speed in the last minute, which she reaches as quickly", () => {
    expect([speedsAt(119), speedsAt(120)]).toEqual([
      [1, 1.1],
      [2, 2.2],
    ]);
  });

  test('can be switched off', () => {
    expect(speedsAt(170, { frenzy: 'off' })).toEqual([1, 1.1]);
  });

  test('takes only the last third of a short match', () => {
    expect([39, 40].map((second) => speedsAt(second, { matchSeconds: 60 })[0])).toEqual([1, 2]);
  });
});

test('in first person she faces where she looks, whichever way she runs', () => {
  const { cast, play } = position([{ x: 0, z: 0 }]);
  play(0.5, { 0: { moveZ: -1, isAiming: true, aim: EAST } });
  expect(cast[0]).toMatchObject({ facing: EAST, x: 0 });
});

test('a look is shown to all, outlasts a bot in her seat, and changes nothing else', () => {
  const [plain, dressed] = [0, 4242].map((look) => {
    const game = position([{}, {}]);
    game.play(1, { 0: { moveX: 1, look } });
    game.play(1, RUN);
    return game;
  });
  expect(dressed.view(1).cards[0].look).toBe(4242);
  dressed.state.tallies[0].look = 0;
  expect(dressed.state).toEqual(plain.state);
});

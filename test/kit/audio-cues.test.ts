import { expect, test } from 'vitest';
import { bellTick } from '../../games/crown-chase/rules/clock.ts';
import { stagedChase } from '../../games/crown-chase/test/browser/fixtures/chase.ts';
import { watchCues } from '../../games/crown-chase/ui/sound/cues.ts';
import type { Outcome } from '../../src/engine/game.ts';

function listenFrom(firstTick?: number) {
  const chase = stagedChase();
  const cuesOf = watchCues(chase.config.tuning);
  const at = (...frame: Parameters<typeof chase.frameAt>) => cuesOf(chase.frameAt(...frame)).map(({ name }) => name);
  function until(tick: number, ticksPerFrame = 1): string[] {
    const heard: string[] = [];
    while (chase.state.tick < tick) heard.push(...at(chase.state.tick + ticksPerFrame));
    return heard;
  }
  if (firstTick !== undefined) at(firstTick);
  return { ...chase, at, until, bell: bellTick(chase.config.tuning) };
}

const wonBy = (seat: number) => ({ phase: 'over', outcome: { winners: [seat] } as Outcome }) as const;

test.for([0.25, 1, 15])('the countdown is three, two, one, go, at %s ticks a frame', (ticksPerFrame) => {
  const { at, until } = listenFrom();
  expect(at(0, { phase: 'gathering' })).toEqual([]);
  expect(until(400, ticksPerFrame)).toEqual(['openingFanfare', 'count', 'count', 'count', 'go']);
});

test('someone who joins mid-match hears nothing of what came before', () => {
  const { state, own, rival, at, until } = listenFrom();
  state.crown = { holder: 1, victim: 0, takenAt: 998 };
  rival.swipedAt = 995;
  Object.assign(own, { stunnedUntil: 1028, makeup: 29.9 });
  expect([...at(1000), ...until(1100)]).toEqual([]);
});

test('what happened during a long stall is not played afterwards', () => {
  const { state, own, rival, at, bell } = listenFrom(1000);
  state.crown = { holder: 1, victim: 0, takenAt: 1100 };
  rival.swipedAt = 1100;
  Object.assign(own, { stunnedUntil: 1130, makeup: 10 });
  expect([...at(1400), ...at(bell, wonBy(0))]).toEqual([]);
});

test('a swipe is heard once, however prediction shifts it', () => {
  const { own, at } = listenFrom(1000);
  const heard = [1001, 1003, -100_000, 1002, 1070].map((swipedAt, frame) => {
    own.swipedAt = swipedAt;
    return at(Math.max(swipedAt, 1001 + frame * 2));
  });
  expect(heard).toEqual([['swipe'], [], [], [], ['swipe']]);
});

test.for([
  ['winning', 0, 1, ['crownWon', 'stun']],
  ['losing', 1, 0, ['crownLost', 'stun']],
  ['others stealing', 2, 1, ['crownTaken', 'stun']],
] as const)('%s the crown has a sound of its own', ([, holder, victim, expected]) => {
  const { state, until } = listenFrom(1000);
  state.crown = { holder, victim, takenAt: 1001 };
  state.contestants[victim]!.stunnedUntil = 1031;
  expect(until(1100)).toEqual(expected);
});

test('a jump and its landing are each heard once, with no heels in between', () => {
  const { own, until } = listenFrom(1000);
  Object.assign(own, { jumpedAt: 1001, isGrounded: false, vx: 5 });
  expect(until(1035)).toEqual(['jump']);
  Object.assign(own, { landedAt: 1036, isGrounded: true, vx: 0 });
  expect(until(1100)).toEqual(['land']);
});

test("her own task chimes, and a rival's does not", () => {
  const { state, until } = listenFrom(1000);
  state.tallies[1]!.tasksDone++;
  expect(until(1010)).toEqual([]);
  state.tallies[0]!.tasksDone++;
  expect(until(1100)).toEqual(['taskDone']);
});

test('the frenzy is heard coming', () => {
  const { until } = listenFrom(7000);
  expect(until(7600, 4)).toEqual(['frenzyNear', 'frenzyNear', 'frenzyNear', 'frenzy']);
});

test('heels click faster at a run, and squelch in a trail', () => {
  const { own, until } = listenFrom(1000);
  own.vx = 2;
  expect(until(1120)).toHaveLength(3);
  own.vx = 6;
  expect(until(1240, 4)).toHaveLength(9);
  own.isSlowed = true;
  expect(new Set(until(1300))).toEqual(new Set(['squelch']));
});

test.for([
  ['finishes', 1150, 100, ['touchedUp']],
  ['is left early', 1100, 80, []],
] as const)('a touch-up that %s puffs, and sparkles only if it is whole', ([, leftAt, makeup, expected]) => {
  const { own, until } = listenFrom(1000);
  own.touchUp = { vanity: 0, startedAt: 1000 };
  expect(new Set(until(leftAt - 1))).toEqual(new Set(['puff']));
  Object.assign(own, { touchUp: undefined, makeup });
  expect(until(1300)).toEqual(expected);
});

test('low makeup warns once each time that it runs low', () => {
  const { own, state, at } = listenFrom(1000);
  const heard = [30.1, 29.9, 30.1, 29.8, 100, 29.9].map((makeup) => {
    own.makeup = makeup;
    return at(state.tick + 1).length;
  });
  expect(heard).toEqual([0, 1, 0, 0, 0, 1]);
});

test.for([
  [0, 'winnersFanfare'],
  [1, 'runnersUpFanfare'],
] as const)('ten ticks, the bell and one fanfare end a match that seat %i wins', ([winner, fanfare]) => {
  const { at, until, bell } = listenFrom(10_000);
  const heard = [...until(bell), ...at(bell, wonBy(winner)), ...at(bell, wonBy(winner))];
  expect(heard).toEqual([...Array(10).fill('lastSeconds'), 'bell', fanfare]);
});

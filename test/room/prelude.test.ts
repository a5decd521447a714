import { expect, test } from 'vitest';
import { idleSecondsOf } from '../../src/kit/prelude.ts';
import { evening } from './evening.ts';

/** The last to join is in the prelude, and the rest are ready. */
function choosing(...names) {
  const room = evening();
  const guests = names.map((name) => room.join(name));
  const chooser = guests.at(-1);
  chooser.isLoading = true;
  guests[0].ask({ type: 'start' });
  chooser.ask({ type: 'follow', match: 1, isInPrelude: true });
  return { ...room, chooser, match: () => guests[0].status.match };
}

test('a match waits for someone in its prelude, says who, and starts when he is ready', () => {
  const { chooser, match, pass } = choosing('Ana', 'Ben');
  pass(30);
  expect(match()).toMatchObject({ phase: 'gathering', awaited: [1], secondsToStart: 15 });
  chooser.ask({ type: 'ready', match: 0 });
  expect(match().phase).toBe('gathering');
  chooser.ask({ type: 'ready', match: 1 });
  expect(match().phase).toBe('playing');
});

test('nobody can hold a room up for more than 45 s', () => {
  const { match, pass } = choosing('Ana', 'Ben');
  pass(44);
  expect(match().phase).toBe('gathering');
  pass(1.5);
  expect(match().phase).toBe('playing');
});

test('someone alone may choose for as long as he likes', () => {
  const { match, pass } = choosing('Ana');
  pass(120);
  expect(match().phase).toBe('gathering');
  expect(match().secondsToStart).toBeUndefined();
});

test('and a friend who arrives then starts the limit, not the match', () => {
  const { match, pass, join } = choosing('Ana');
  pass(120);
  join('Ben');
  pass(1);
  expect(match()).toMatchObject({ phase: 'gathering', secondsToStart: expect.closeTo(44.5, -0.5) });
});

test('a match does not wait for a chooser who hides his page or drops', () => {
  for (const leave of [(guest) => guest.ask({ type: 'away' }), (guest) => guest.drop()]) {
    const { chooser, match } = choosing('Ana', 'Ben');
    leave(chooser);
    expect(match().phase).toBe('playing');
  }
});

test('a film does not hurry the other acts, and a rematch shows only its own', () => {
  const acts = [{ seconds: 5 }, { isForRematch: true }, {}];
  expect(idleSecondsOf(acts, false)).toEqual([5, 5, 5]);
  expect(idleSecondsOf(acts, true)).toEqual([0, 3, 0]);
});

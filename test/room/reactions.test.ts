// Reactions and pings: who sees them, and how many.
import { expect, test } from 'vitest';
import { textFrame } from '../../src/protocol/frames.ts';
import { crownChase, evening } from './evening.ts';

const sides = () => [0, 1].map((side) => ({ name: `Team ${side}`, seats: [side, side + 2] }));
const inTeams = { ...crownChase, game: { ...crownChase.game, sides } };
const heard = ({ reports }) => reports.flatMap(({ reaction }) => reaction ?? []);

test('a reaction reaches everyone, from a watcher too, and a ping only the team and its television', () => {
  const { join } = evening([inTeams]);
  const [ours, theirs] = [join('', { isTelevision: true }), join('', { isTelevision: true })];
  const [ana, ben, cy, di] = ['Ana', 'Ben', 'Cy', 'Di'].map((name) => join(name));
  cy.ask({ type: 'screen', television: ours.id });
  ben.ask({ type: 'screen', television: theirs.id });
  di.ask({ type: 'rest', isResting: true });
  ana.ask({ type: 'start' });
  di.ask({ type: 'react', reaction: 'laugh' });
  di.ask({ type: 'react', reaction: 'here' });
  ana.ask({ type: 'react', reaction: 'help' });
  for (const member of [ana, cy, ours]) expect(heard(member)).toEqual(['laugh', 'help']);
  for (const member of [ben, di, theirs]) expect(heard(member)).toEqual(['laugh']);
  expect(cy.last('reaction').member).toBe(ana.id);
});

test('one member gets three at once and then one every two seconds, which costs him no other request', () => {
  const { join, pass } = evening();
  const [ana, ben] = [join('Ana'), join('Ben')];
  const flood = () => Array.from({ length: 50 }, () => ana.send(textFrame({ type: 'react', reaction: 'wow' })));
  flood();
  expect(heard(ben)).toHaveLength(3);
  pass(2.1);
  flood();
  ana.ask({ type: 'lock', isLocked: true });
  expect([heard(ben).length, ben.status.isLocked]).toEqual([4, true]);
});

test('a crowd gets twenty at once', () => {
  const { join } = evening();
  const crowd = Array.from({ length: 30 }, (_, index) => join(`Guest ${index}`));
  for (const guest of crowd) guest.send(textFrame({ type: 'react', reaction: 'cheer' }));
  expect(heard(crowd[0])).toHaveLength(20);
});

test.each([{ reaction: 'you smell' }, { reaction: 'wow', text: 'you smell' }])('free text is refused: %o', (sent) => {
  const { join } = evening();
  const [ana, ben] = [join('Ana'), join('Ben')];
  ana.ask({ type: 'react', ...sent });
  expect([ana.isOpen, heard(ben)]).toEqual([false, []]);
});

import { expect, test } from 'vitest';
import { evening } from './evening.ts';

function afterOneMatch() {
  const party = evening();
  const [ana, ben] = [party.join('Ana'), party.join('Ben')];
  ana.plan({ tuning: { matchSeconds: 5, countdownSeconds: 0 } });
  ana.ask({ type: 'start' });
  party.pass(6);
  return { ...party, ana, ben };
}

test('someone who was gone for an hour comes back to his own name and points, though the room is locked', () => {
  const { ana, ben, join, pass } = afterOneMatch();
  ana.ask({ type: 'end' });
  ben.drop();
  pass(3600);
  expect(ana.status.members).toHaveLength(1);
  join('Ben');
  ana.ask({ type: 'lock', isLocked: true });
  const back = join('Ben', { token: ben.token });
  expect(back.id).toBe(ben.id);
  expect(back.status.members.map(({ name }) => name)).toEqual(['Ana', 'Ben 2', 'Ben']);
});

test('an empty room waits for people with points who dropped, but not for those who left', () => {
  const [gone, left] = [afterOneMatch(), afterOneMatch()];
  for (const guest of [gone.ana, gone.ben]) guest.drop();
  for (const guest of [left.ana, left.ben]) guest.ask({ type: 'leave' });
  gone.pass(601);
  expect([gone, left].map(({ room }) => [room.isEmpty, room.awaitsPlayers])).toEqual([
    [true, true],
    [true, false],
  ]);
  const unplayed = evening();
  unplayed.join('Ana').ask({ type: 'leave' });
  expect(unplayed.room.awaitsPlayers).toBe(false);
});

test('after the network was down for everyone, the host is still host though a guest is back first', () => {
  const { ana, ben, join, pass } = afterOneMatch();
  for (const guest of [ana, ben]) guest.drop();
  pass(60);
  const back = join('Ben', { token: ben.token });
  pass(5);
  expect(back.status.host).toBe(ana.id);
  pass(4);
  expect(back.status.host).toBe(ben.id);
});

test('a double click on the last results does not pass over the podium', () => {
  const { ana } = afterOneMatch();
  ana.ask({ type: 'evening', order: 'playlist', playlist: ['crown-chase'] });
  for (let click = 0; click < 2; click++) ana.ask({ type: 'end' });
  expect(ana.status.evening.isFinished).toBe(true);
  ana.ask({ type: 'play-on' });
  expect(ana.status.evening.isFinished).toBe(false);
});

test('the host can rename someone who has gone, and strike him off, and then he stays out', () => {
  const { ana, ben, join, pass } = afterOneMatch();
  const names = () => ana.status.evening.standings.map(({ name }) => name).sort();
  ana.ask({ type: 'end' });
  ben.drop();
  pass(601);
  ana.ask({ type: 'rename', member: ben.id, name: 'Bob' });
  expect(names()).toEqual(['Ana', 'Bob']);
  ana.ask({ type: 'remove', member: ben.id });
  expect([names(), join('Ben', { token: ben.token }).last('goodbye').text]).toEqual([
    ['Ana'],
    expect.stringMatching(/removed/),
  ]);
});

test.each([
  ['never had a seat', ({ join }) => join('Cy', { profile: 'c' }), (cy) => cy.ask({ type: 'leave' })],
  ['was away for ten minutes', ({ join }) => join('Cy', { profile: 'c' }), (cy, { pass }) => [cy.drop(), pass(601)]],
  ['is a television', ({ join }) => join('', { isTelevision: true }), (set, { pass }) => [set.drop(), pass(601)]],
  [
    'left before Start from zero',
    ({ ben }) => ben,
    (ben, { ana }) => [ben.ask({ type: 'leave' }), ana.ask({ type: 'new-evening' })],
  ],
])('a locked room lets back in a former member who %s', (kind, arrive, goAway) => {
  const party = afterOneMatch();
  party.ana.ask({ type: 'end' });
  const guest = arrive(party);
  party.ana.ask({ type: 'lock', isLocked: true });
  goAway(guest, party);
  expect(party.join('Back', { token: guest.token, isTelevision: kind === 'is a television' }).id).toBe(guest.id);
  expect(party.join('Stranger').last('goodbye').text).toMatch(/locked/);
});

test('someone who left without playing holds no name, and gets a number if he comes back to find it taken', () => {
  const { join } = evening();
  const [ana, first] = [join('Ana'), join('Cy')];
  first.ask({ type: 'leave' });
  join('Cy');
  join('Cy', { token: first.token });
  expect(ana.status.members.map(({ name }) => name)).toEqual(['Ana', 'Cy', 'Cy 2']);
});

test('passers-by do not make a room forget someone who has points', () => {
  const { ana, ben, join } = afterOneMatch();
  ana.ask({ type: 'end' });
  ben.ask({ type: 'leave' });
  for (let count = 0; count < 130; count++) join('Passer').ask({ type: 'leave' });
  expect(join('Ben', { token: ben.token }).id).toBe(ben.id);
});

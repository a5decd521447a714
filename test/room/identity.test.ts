// One person is one row, however he comes and goes.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };

/** As the server passes on a greeting from a browser that holds these profiles. */
const as = (profile, ...others) => ({ profile, heldProfiles: [profile, ...others] });

const rowsOf = ({ status }) => Object.fromEntries(status.evening.standings.map(({ name, points }) => [name, points]));
const namesOf = ({ status }) => status.members.map(({ name }) => name);

function afterOneMatch() {
  const party = evening();
  const [ana, ben] = [party.join('Ana', as('a')), party.join('Ben', as('b'))];
  function play() {
    ana.ask({ type: 'start' });
    party.pass(6);
    ana.ask({ type: 'end' });
  }
  ana.plan(SHORT);
  play();
  return { ...party, ana, ben, play, before: rowsOf(ana) };
}

describe('the same person', () => {
  test.each([
    ['leaves', (ben) => ben.ask({ type: 'leave' })],
    ['closes his tab', (ben) => ben.drop()],
    ['leaves his first tab open', () => {}],
  ])('%s and joins again, with only his profile', (_, goAway) => {
    const { ana, ben, join, play, before } = afterOneMatch();
    goAway(ben);
    const back = join('Ben', as('b'));
    expect([back.id, ben.isOpen, namesOf(ana), rowsOf(ana)]).toEqual([ben.id, false, ['Ana', 'Ben'], before]);
    play();
    expect(Object.keys(rowsOf(ana)).sort()).toEqual(['Ana', 'Ben']);
    expect(rowsOf(ana).Ben).toBeGreaterThan(before.Ben);
  });

  test('gets his seat back in a second tab', () => {
    const { ana, join, pass } = afterOneMatch();
    ana.ask({ type: 'start' });
    const back = join('Ben', as('b'));
    pass(0.5);
    expect(ana.status.match.seats[back.seat.seat]).toMatchObject({ name: 'Ben', kind: 'person' });
  });

  test('keeps a name that the host gave him, even if he has never played', () => {
    const { join } = evening();
    const [ana, rude] = [join('Ana', as('a')), join('Rude', as('r'))];
    ana.ask({ type: 'rename', member: rude.id, name: 'Rudy' });
    rude.ask({ type: 'leave' });
    join('Ruder', as('r'));
    expect(namesOf(ana)).toEqual(['Ana', 'Rudy']);
  });

  test('brings a new name and look to his row', () => {
    const { ana, join, before } = afterOneMatch();
    join('Benjamin', { ...as('b'), look: 13 });
    expect(ana.status.evening.standings).toContainEqual(
      expect.objectContaining({ name: 'Benjamin', look: 13, points: before.Ben }),
    );
  });

  test('moves from a shared screen to his own device, and back', () => {
    const { ana, ben, join } = afterOneMatch();
    const beside = () => ana.status.members.find(({ id }) => id === ben.id).beside;
    join('Ben', { ...as('b', 'a'), beside: ana.token });
    expect(beside()).toBe(ana.id);
    join('Ben', as('b'));
    expect([beside(), namesOf(ana)]).toEqual([undefined, ['Ana', 'Ben']]);
  });

  test('is told who shared his screen, but only in the browser that holds their profiles', () => {
    const { ana, join } = afterOneMatch();
    join('Cy', { ...as('c', 'a'), look: 3, beside: ana.token }).drop();
    expect(join('Ana', as('a', 'c')).last('welcome').companions).toEqual([{ id: 'c', name: 'Cy', look: 3 }]);
    expect(join('Ana', as('a')).last('welcome').companions).toEqual([]);
  });

  test('cannot share a screen with himself', () => {
    const { ana, join } = afterOneMatch();
    expect(join('Ana', { ...as('a'), beside: ana.token }).last('goodbye').text).toMatch(/already/);
    expect(ana.isOpen).toBe(true);
  });

  test('takes on a profile if he was in the room before there were any', () => {
    const { join } = evening();
    const ana = join('Ana');
    join('Ana', { ...as('a'), token: ana.token });
    expect(join('Ana', as('a')).id).toBe(ana.id);
  });
});

describe('the host', () => {
  test("merges a newcomer's row with an old one, and then either profile leads to it", () => {
    const { ana, ben, join, play, before } = afterOneMatch();
    ben.ask({ type: 'leave' });
    const phone = join('Ben', as('new'));
    play();
    const { 'Ben 2': more } = rowsOf(ana);
    ana.ask({ type: 'merge', member: phone.id, into: ben.id });
    expect([rowsOf(ana), namesOf(ana), phone.isOpen]).toEqual([
      { Ana: expect.any(Number), Ben: before.Ben + more },
      ['Ana', 'Ben'],
      true,
    ]);
    expect([join('Ben', as('b')).id, join('Ben', as('new')).id]).toEqual([phone.id, phone.id]);
  });

  test('stays host when his own row is merged, and counts one seat of a match that both rows played', () => {
    const { ana, ben, before } = afterOneMatch();
    ana.ask({ type: 'merge', member: ana.id, into: ben.id });
    expect([ana.status.host, rowsOf(ana), ben.isOpen]).toEqual([ana.id, { Ben: before.Ana }, false]);
  });

  test('cannot merge anyone who is in a match', () => {
    const { ana, ben } = afterOneMatch();
    ana.ask({ type: 'start' });
    ana.ask({ type: 'merge', member: ben.id, into: ana.id });
    expect([ana.last('notice').text, namesOf(ana)]).toEqual(['Merge two rows between matches.', ['Ana', 'Ben']]);
  });

  test('keeps someone out, under any name and as a television, until he lets him in with his points', () => {
    const { ana, ben, join, before } = afterOneMatch();
    ana.ask({ type: 'remove', member: ben.id });
    const tries = [as('b'), as('other', 'b'), { heldProfiles: ['b'], isTelevision: true }, { token: ben.token }];
    for (const hello of tries) expect(join('Ben', hello).last('goodbye').text).toMatch(/removed you/);
    expect(ana.status.removed).toEqual([{ id: ben.id, name: 'Ben' }]);
    ana.ask({ type: 'lock', isLocked: true });
    ana.ask({ type: 'readmit', member: ben.id });
    expect([join('Ben', as('b')).id, rowsOf(ana), ana.status.removed]).toEqual([ben.id, before, []]);
  });

  test("does not shut out a screen's first player by removing another at it", () => {
    const { ana, ben, join } = afterOneMatch();
    ana.ask({ type: 'remove', member: join('Cy', { ...as('c', 'b'), beside: ben.token }).id });
    expect(join('Ben', as('b', 'c')).id).toBe(ben.id);
  });

  test("opens a television in his locked room, which a stranger's cannot join", () => {
    const { ana, join } = afterOneMatch();
    ana.ask({ type: 'lock', isLocked: true });
    const sets = [['a'], ['z']].map((heldProfiles) => join('', { isTelevision: true, heldProfiles }));
    expect([...sets, ana].map(({ isOpen }) => isOpen)).toEqual([true, false, true]);
  });
});

test('through any comings, goings and restarts, each person has one row with the points of his matches', () => {
  const NAMES = ['Ana', 'Ben', 'Cy'];
  const deed = fc.constantFrom('join', 'join', 'reload', 'drop', 'leave', 'play', 'play', 'restart', 'long wait');
  fc.assert(
    fc.property(fc.array(fc.tuple(deed, fc.constantFrom(...NAMES)), { minLength: 12, maxLength: 24 }), (steps) => {
      let record;
      const persist = (entry, onStored) => {
        record = entry.record?.json ?? record;
        onStored();
      };
      let party = evening(undefined, { persist });
      const [tabs, earned] = [{}, {}];
      const enter = (name, token) => {
        const tab = party.join(name, { ...as(name), token });
        if (!tab.last('wait')) tabs[name] = tab;
      };
      enter('Ana');
      for (const [step, name] of steps) {
        const present = Object.values(tabs).filter(({ isOpen }) => isOpen);
        if (step === 'join') enter(name);
        else if (step === 'reload') enter(name, tabs[name]?.token);
        else if (step === 'drop') tabs[name]?.drop();
        else if (step === 'leave') tabs[name]?.ask({ type: 'leave' });
        else if (step === 'long wait') party.stall(601_000) && party.pass(0.1);
        else if (step === 'restart') {
          for (const tab of present) tab.isOpen = false;
          party = evening(undefined, { persist, stored: { record: JSON.parse(record), journals: new Map() } });
        } else if (present.length) {
          party.pass(9);
          const host = present.find(({ id, status }) => status.host === id);
          host.plan(SHORT);
          host.ask({ type: 'start' });
          party.pass(6);
          for (const { name, gained } of host.status.evening.standings) earned[name] = (earned[name] ?? 0) + gained;
          expect(host.status.evening.standings.filter(({ gained }) => gained)).toHaveLength(present.length);
          host.ask({ type: 'end' });
        }
      }
      for (const name of NAMES) enter(name);
      expect([namesOf(tabs.Cy).sort(), rowsOf(tabs.Cy)]).toEqual([NAMES, earned]);
    }),
    { numRuns: 15 },
  );
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../../src/engine/files/reader.ts';
import { fight } from '../rules/combat/fight.ts';
import { zombieAttack as game } from '../rules/game.ts';
import { HORDE_KINDS, makeHorde } from '../rules/hordes.ts';
import { picksIn } from '../rules/plan.ts';
import { seasoned } from '../rules/survivors.ts';
import { taskOf } from '../rules/view.ts';
import { only, startRun, zombie } from './position.ts';

const DOOMED = { evasion: 0, leftStrength: 0, rightStrength: 1 };
const MIGHTY = { evasion: 1000, leftStrength: 20, rightStrength: 20 };
const ids = (things) => things.map(({ id }) => id);

describe('a day', () => {
  test('gives everyone the same offers, and keeps a plan secret until all are ready', () => {
    const run = startRun(2);
    const before = run.view(1);
    run.edit({ kind: 'recruit', person: run.state.day.offers.people[0].id });
    expect(run.view(1)).toEqual(before);
    expect(run.view(0).day).toEqual(before.day);
    run.play(0, { kind: 'ready' });
    expect([game.waitingOn(run.state), run.state.day.night, taskOf(run.view(0))]).toEqual([[1], 1, 'wait']);
    expect(run.edit()).toMatch(/ready/);
    run.play(1, { kind: 'ready' });
    expect([game.waitingOn(run.state), run.state.day.night]).toEqual([[0, 1], 2]);
  });

  test('lets a player change his mind: a second recruit replaces the first, and a pick can go back', () => {
    const run = startRun();
    const { offers } = run.state.day;
    const [[ada, bo], [axe, bat]] = [ids(offers.people), ids(offers.weapons)];
    run.edit(
      { kind: 'recruit', person: ada },
      { kind: 'place', person: ada, at: 0 },
      { kind: 'give', weapon: axe, person: ada, slot: 0 },
    );
    run.edit({ kind: 'recruit', person: bo }, { kind: 'give', weapon: bat, person: bo, slot: 0 });
    expect(run.view().own.plan.line[0]).toEqual({ person: bo, weapons: [bat, axe] });
    run.edit({ kind: 'return', id: bo }, { kind: 'return', id: bat });
    expect(picksIn(run.view().own.plan, offers)).toEqual({ people: [], weapons: [axe] });
  });

  test('refuses a plan that takes too much, copies something or forgets someone', () => {
    const run = startRun(1, { weaponPicks: 3 });
    const { plan } = run.view().own;
    const { people, weapons } = run.state.day.offers;
    const refusal = (change) => run.play(0, { kind: 'plan', plan: { ...plan, ...change } });
    expect(refusal({ pack: ids(weapons) })).toMatch(/take 3 of the weapons/);
    expect(refusal({ pack: [weapons[0].id, weapons[0].id] })).toMatch(/two places/);
    expect(refusal({ pack: [people[0].id] })).toMatch(/not on offer/);
    expect(refusal({ line: plan.line.slice(1) })).toMatch(/all your people/);
    expect(refusal({ line: [...plan.line, ...ids(people).map((person) => ({ person, weapons: [] }))] })).toMatch(
      /one survivor/,
    );
    expect(refusal({ line: plan.line.with(0, { ...plan.line[0], weapons: ids(weapons).slice(1) }) })).toMatch(
      /at most two/,
    );
    expect(run.view().own.plan).toEqual(plan);
  });

  test('offers some people who limp, but nobody starts with one', () => {
    const { state, config } = startRun(1, { 'limp.share': 1, 'limp.evasion': 7 });
    const lacking = ({ calling, evasion }) => config.tuning.survivors[calling].evasion - evasion;
    expect([state.camps[0], state.day.offers].map(({ people }) => people.map(lacking))).toEqual([
      [0, 0, 0],
      [7, 7, 7],
    ]);
  });

  test('takes the unused picks of someone whose time runs out', () => {
    const run = startRun(2);
    run.play(0, { kind: 'hurry' });
    const { people, weapons } = picksIn(run.view().own.plan, run.state.day.offers);
    expect([people.length, weapons.length]).toEqual([1, 2]);
  });

  test("allows time for watching last night's longest fight", () => {
    const run = startRun(2, { choosingSeconds: 40, watchingSecondsPerDuel: 2 });
    for (const seat of [0, 1]) run.train(seat, MIGHTY);
    run.send(Array(5).fill(zombie()));
    run.dusk();
    expect(game.timer(run.state, run.config).seconds).toBe(50);
  });
});

describe('a night', () => {
  test('wears weapons down, throws away the spent, and spares what is in the pack or could not be held', () => {
    const run = startRun(1, { weaponPicks: 4 });
    run.train(0, MIGHTY);
    const changes = [{ uses: 1 }, { uses: 5 }, { uses: 5 }, { uses: 5, strengthRequired: 99 }];
    const weapons = run.state.day.offers.weapons.map((item, at) => ({ ...item, ...changes[at] }));
    run.state.day = { ...run.state.day, offers: { ...run.state.day.offers, weapons } };
    const [[flare, bat, spare, anvil], [ada, bo]] = [ids(weapons), ids(run.state.camps[0].people)];
    const give = (weapon, person) => ({ kind: 'give', weapon, person, slot: 1 });
    run.edit(give(flare, ada), give(bat, ada), give(anvil, bo), { kind: 'stow', weapon: spare });
    run.send(Array(4).fill(zombie()));
    run.dusk();
    expect(run.state.camps[0]).toMatchObject({
      weapons: [
        { id: bat, uses: 3 },
        { id: spare, uses: 5 },
        { id: anvil, uses: 5 },
      ],
      plan: { pack: [spare, anvil] },
      weaponsSpent: 1,
    });
  });

  test('takes the bitten with their weapons, and brings them back by name in the same horde as everyone faces', () => {
    const run = startRun(2);
    for (const seat of [0, 1]) run.train(seat, MIGHTY);
    const [ada] = run.state.camps[0].people;
    ada.evasion = 0;
    run.edit({ kind: 'give', weapon: run.state.day.offers.weapons[0].id, person: ada.id, slot: 0 });
    run.send([zombie()]);
    run.dusk();
    expect(run.state.camps[0]).toMatchObject({ lost: [{ id: ada.id }], weapons: [], lastNight: { bitten: [ada.id] } });
    run.dusk();
    const [mine, theirs] = run.state.camps.map(({ lastNight }) => lastNight.scenario.zombies);
    expect(mine.at(-1)).toMatchObject({ formerName: ada.name, look: ada.look });
    expect(mine).toMatchObject(theirs.map(({ health, maxAttack }) => ({ health, maxAttack })));
  });

  test('can be played again from the view, roll by roll, to the same end', () => {
    const run = startRun(8, { 'hordes.shamblers.count': 6 });
    run.dusk();
    for (const { lastNight, people } of JSON.parse(JSON.stringify(run.view('spectator'))).camps) {
      const events = [...fight(lastNight.scenario, lastNight.seed)];
      const left = events.at(-1).people.map((at) => lastNight.scenario.people[at].id);
      expect([left.toSorted(), only(events, 'duel').length]).toEqual([ids(people).toSorted(), lastNight.duels]);
    }
  });

  test('lets the zombie strike first in every horde but the shamblers', () => {
    const { tuning } = startRun().config;
    expect(HORDE_KINDS.filter((kind) => makeHorde(kind, 1, 1, tuning).rules.firstStrike === 'person')).toEqual([
      'shamblers',
    ]);
  });

  test('rolls the same dice for every line', () => {
    const run = startRun(8, { 'hordes.shamblers.count': 6 });
    run.dusk();
    for (const camp of run.state.camps) expect(camp).toEqual(run.state.camps[0]);
  });

  test('is fought without whoever stands beyond the longest line', () => {
    const run = startRun(1, { longestLine: 3 });
    const [recruit, last] = [run.state.day.offers.people[0].id, run.state.camps[0].people[2].id];
    run.edit({ kind: 'recruit', person: recruit }, { kind: 'place', person: recruit, at: 0 });
    run.dusk();
    const { scenario, movedOn } = run.state.camps[0].lastNight;
    expect([scenario.people.length, movedOn]).toEqual([3, [last]]);
  });

  test('teaches evasion, but no tuning lets anyone become safe', () => {
    const { config, state } = startRun(1, { mostEvasion: 100, killsToLearn: 2, turnedMaxAttack: 1 });
    const [ada] = state.camps[0].people;
    expect(seasoned(ada, 3, config.tuning).evasion).toBe(ada.evasion + 1);
    const { evasion } = seasoned(ada, 1000, config.tuning);
    for (const kind of HORDE_KINDS) {
      const { zombies, turned } = makeHorde(kind, 1, 1, config.tuning);
      expect([...zombies, turned].every(({ maxAttack }) => maxAttack > evasion)).toBe(true);
    }
  });
});

describe('a run', () => {
  function afterOneNight(lines, tuning = {}) {
    const run = startRun(lines.length, tuning);
    for (const [seat, numbers] of lines.entries()) run.train(seat, numbers);
    run.send([zombie()]);
    run.dusk();
    return run;
  }

  test.each([0, 1, 2])('lets whoever is out, and nobody else, choose horde %i for tomorrow', (candidate) => {
    const run = afterOneNight([DOOMED, MIGHTY, MIGHTY]);
    const wanted = run.state.day.candidates[candidate];
    expect(run.play(1, { kind: 'vote', candidate })).toMatch(/Only those who are out/);
    expect(run.play(0, { kind: 'vote', candidate: 3 })).toMatch(/no such horde/);
    expect(run.edit()).toMatch(/no night/);
    run.play(0, { kind: 'vote', candidate });
    run.dusk();
    expect(run.state.day.horde).toEqual(wanted);
  });

  test('waits only once for someone who is out and has walked away', () => {
    const run = afterOneNight([DOOMED, MIGHTY, MIGHTY]);
    const nightAfter = (...moves) => {
      for (const [seat, kind] of moves) run.play(seat, { kind });
      return run.state.day.night;
    };
    expect(nightAfter([1, 'ready'], [2, 'ready'])).toBe(2);
    expect(nightAfter([0, 'hurry'], [1, 'ready'], [2, 'ready'])).toBe(4);
    run.play(0, { kind: 'vote', candidate: 0 });
    expect(nightAfter([1, 'ready'], [2, 'ready'])).toBe(4);
  });

  test('is won by the last line standing, once everyone has watched that night', () => {
    const run = afterOneNight([DOOMED, MIGHTY]);
    expect([run.outcome(), taskOf(run.view(0))]).toEqual([undefined, 'watch']);
    run.dusk();
    expect(run.outcome()).toMatchObject({ winners: [1], metrics: { nightsSurvived: 1, bitten: 3, weaponsSpent: 0 } });
  });

  test('or by the strongest at the final dawn', () => {
    const run = afterOneNight([MIGHTY, { ...MIGHTY, leftStrength: 21 }, DOOMED], { nights: 1 });
    run.dusk();
    expect(run.outcome().standings.map(({ seat, place }) => [seat, place])).toEqual([
      [1, 1],
      [0, 2],
      [2, 3],
    ]);
  });

  test('where the kills of the living count too', () => {
    const run = afterOneNight([MIGHTY, { ...MIGHTY, kills: 1 }], { nights: 1 });
    run.dusk();
    expect(run.outcome().winners).toEqual([1]);
  });

  test('or, when all fall together, by the line that felled most that night', () => {
    const run = startRun(2);
    run.train(0, DOOMED);
    run.train(1, { ...DOOMED, evasion: 1 });
    run.send([zombie({ health: 1, maxAttack: 1 }), ...Array(9).fill(zombie({ maxAttack: 10_000 }))]);
    run.dusk();
    run.dusk();
    expect(run.outcome().winners).toEqual([1]);
  });

  test.each([
    [MIGHTY, [0]],
    [DOOMED, []],
  ])('alone, is won only by seeing that dawn', (numbers, winners) => {
    const run = afterOneNight([numbers], { nights: 1 });
    run.dusk();
    expect(run.outcome()).toMatchObject({ winners, isStalemate: false });
  });

  test('meets only the hordes of its map file', () => {
    const map = readFile(readFileSync('test/samples/maps/docks-1.json'), 'docks', game.mapSchema);
    const { horde, candidates } = game.setup({ ...startRun().config, map }, 1).day;
    expect([horde.kind, candidates.map(({ kind }) => kind).sort()]).toEqual(['swarm', ['brutes', 'siege']]);
  });
});

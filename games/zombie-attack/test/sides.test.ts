import { expect, test } from 'vitest';
import { picksIn } from '../rules/plan.ts';
import { startRun, zombie } from './position.ts';

const UNBITEABLE = { evasion: 1000 };

test('a side is offered, and keeps, people and weapons with its own numbers', () => {
  const plain = startRun(2).state;
  const [{ kind }, { calling }, [starter]] = [
    plain.day.offers.weapons[0],
    plain.day.offers.people[0],
    plain.camps[0].people,
  ];
  const run = startRun(2, {
    [`side2.weapons.${kind}.damageBonus`]: 499,
    [`side2.weapons.${kind}.strengthRequired`]: 30,
    [`side2.survivors.${calling}.leftStrength`]: 19,
    [`side2.survivors.${starter.calling}.rightStrength`]: 18,
  });
  const bonusesIn = ({ weapons }) => weapons.map(({ damageBonus }) => damageBonus);
  expect([0, 1].map((seat) => bonusesIn(run.view(seat).day.offers).includes(499))).toEqual([false, true]);
  run.send([zombie({ maxAttack: 1 })]);
  for (const seat of [0, 1]) run.play(seat, { kind: 'hurry' });
  const marks = ({ people, weapons }) => [
    bonusesIn({ weapons }).includes(499),
    people.at(-1).leftStrength === 19,
    people[0].rightStrength === 18,
  ];
  expect(run.state.camps.map(marks)).toEqual([Array(3).fill(false), Array(3).fill(true)]);
});

test('a side has its own picks, pack and pace of learning', () => {
  const run = startRun(2, { 'side1.weaponPicks': 4, 'side1.packSize': 4, 'side1.killsToLearn': 1, mostEvasion: 100 });
  const { offers } = run.state.day;
  const plan = { ...run.view().own.plan, pack: offers.weapons.map(({ id }) => id) };
  expect([0, 1].map((seat) => run.play(seat, { kind: 'plan', plan }))).toEqual([
    undefined,
    'You may take 2 of the weapons.',
  ]);
  run.play(1, { kind: 'hurry' });
  expect(picksIn(run.view(1).own.plan, offers).weapons).toHaveLength(2);
  run.send([zombie({ maxAttack: 1 })]);
  run.dusk();
  expect(run.state.camps.map(({ lastNight }) => lastNight.learned.length)).toEqual([1, 0]);
  expect(run.state.camps[0].plan.pack).toHaveLength(4);
});

test("a side's daily weapon comes each morning, and changes nothing that is dealt", () => {
  const [plain, gifted] = [{}, { 'side2.dailyWeapon': 'shotgun' }].map((tuning) => {
    const run = startRun(2, tuning);
    for (const seat of [0, 1]) run.train(seat, UNBITEABLE);
    run.dusk();
    return run.state;
  });
  expect(gifted.camps.map(({ weapons }) => weapons.map(({ kind }) => kind))).toEqual([[], ['shotgun', 'shotgun']]);
  expect([gifted.day, gifted.camps[0]]).toEqual([plain.day, plain.camps[0]]);
});

import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/engine/bot.ts';
import { configure } from '../../../src/engine/settings.ts';
import { TurnMatch } from '../../../src/table/turn-match.ts';
import { bots } from '../bots/bots.ts';
import { HABITS } from '../bots/habits.ts';
import { planFor } from '../bots/planning.ts';
import { zombieAttack as game } from '../rules/game.ts';
import { makeHorde } from '../rules/hordes.ts';
import { picksIn } from '../rules/plan.ts';
import { makeItem, WEAPON_KINDS } from '../rules/weapons.ts';
import { pickRate, study } from '../tools/picks.ts';
import { startRun } from './position.ts';

test('a hard bot outlasts an easy one in four runs of five', () => {
  const config = configure(game, { players: 2 });
  const winners = Array.from(
    { length: 30 },
    (_, seed) => new TurnMatch({ game, bots, config, seed, levels: ['hard', 'easy'] }).playOut().winners,
  );
  expect(winners.filter((seats) => !seats.includes(1)).length).toBeGreaterThanOrEqual(24);
});

test('a hard bot stands its dynamite where the giant will be', () => {
  const { state, config, view } = startRun(1, { nights: 1 });
  const weapons = [makeItem(99, 'dynamite', config.tuning)];
  for (const giantAt of [0, 1, 2]) {
    const horde = makeHorde('giant', 1, giantAt, config.tuning);
    state.day = { ...state.day, horde, offers: { ...state.day.offers, weapons } };
    expect(planFor(view(), { config, seat: 0, level: 'hard', seed: 1 }).line[giantAt].weapons).toEqual([99]);
  }
});

test.each([...BOT_LEVELS, ...Object.keys(HABITS)])(
  'a %s bot can take over a plan that a person left half made',
  (level) => {
    const run = startRun();
    const { people, weapons } = run.state.day.offers;
    run.edit({ kind: 'recruit', person: people[0].id }, { kind: 'stow', weapon: weapons[0].id });
    const moves = (bots.probes[level] ?? bots).think(run.view(), { config: run.config, seat: 0, level, seed: 1 });
    expect(moves.map((move) => run.play(0, move))).toEqual([undefined, undefined]);
  },
);

test.each([
  {
    longestLine: 1,
    packSize: 0,
    survivorOffers: 1,
    weaponOffers: 1,
    weaponPicks: 4,
    hordeCandidates: 1,
    mostEvasion: 0,
  },
  { nights: 3, startingSurvivors: 8, longestLine: 8, survivorOffers: 5, weaponOffers: 6, weaponPicks: 4 },
])('bots finish a run at the ends of the tuning (%#)', (tuning) => {
  const config = configure(game, { players: 3, tuning });
  expect(new TurnMatch({ game, bots, config, seed: 1, levels: BOT_LEVELS }).playOut().standings).toHaveLength(3);
});

test('a probe keeps to its habit', () => {
  const run = startRun(1, { weaponOffers: 6 });
  const { offers } = run.state.day;
  function taken(probe) {
    const [{ plan }] = bots.probes[probe].think(run.view(), { config: run.config, seat: 0, level: 'normal', seed: 1 });
    const ids = Object.values(picksIn(plan, offers)).flat();
    return [offers.people, offers.weapons].map((things) => things.filter(({ id }) => ids.includes(id)));
  }
  expect(taken('only-people').map(({ length }) => length)).toEqual([1, 0]);
  expect(taken('nimblest')[0][0].evasion).toBe(Math.max(...offers.people.map(({ evasion }) => evasion)));
  expect(taken('most-uses')[1]).toContain(offers.weapons.toSorted((a, b) => b.uses - a.uses)[0]);
});

test('bots of one level make different lines, so that the same dice seldom leave them tied', () => {
  const config = configure(game, { players: 2 });
  const ties = Array.from({ length: 20 }, (_, seed) =>
    new TurnMatch({ game, bots, config, seed, levels: ['normal', 'normal'] }).playOut(),
  ).filter(({ winners }) => winners.length > 1);
  expect(ties.length).toBeLessThan(4);
});

describe('no pick is always right', () => {
  const config = configure(game, { players: 1 });
  const RUNS = 24;
  const free = study(config, RUNS);

  test('no weapon is as light, as strong and as lasting as another', () => {
    const weapons = Object.values(config.tuning.weapons);
    const outdoes = (one, other) =>
      one.strengthRequired <= other.strengthRequired && one.damageBonus >= other.damageBonus && one.uses >= other.uses;
    expect(weapons.length).toBeGreaterThanOrEqual(12);
    expect(weapons.filter((weapon) => weapons.some((other) => other !== weapon && outdoes(other, weapon)))).toEqual([]);
  });

  test('a hard bot sometimes takes each weapon, and sometimes leaves it', () => {
    expect(WEAPON_KINDS.filter((kind) => !(pickRate(free, kind) > 0.1 && pickRate(free, kind) < 0.9))).toEqual([]);
  });

  test.each([
    ['dynamite', 'giant', 'swarm'],
    ['knife', 'siege', 'shamblers'],
    ['courier', 'runners', 'shamblers'],
    ['blacksmith', 'shamblers', 'runners'],
  ])('it wants the %s against %s far more than against %s', (kind, wanted, unwanted) => {
    expect(pickRate(free, kind, wanted) - pickRate(free, kind, unwanted)).toBeGreaterThan(0.25);
  });

  test.each(['biggest-bonus', 'lightest'])('the habit %s does worse than choosing', (habit) => {
    const score = ({ ends }) =>
      ends.reduce((sum, { nightsSurvived, people }) => sum + nightsSurvived + people.length, 0);
    expect(score(study(config, RUNS, HABITS[habit]))).toBeLessThan(score(free));
  });
});

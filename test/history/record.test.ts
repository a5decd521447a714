import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeReports } from '../../src/history/evening.ts';
import { matchSchema } from '../../src/history/match.ts';
import { recordsAfter } from '../../src/history/record.ts';
import { played } from './matches.ts';

function recordsOf(...matches) {
  const all = new Map();
  for (const match of matches) for (const [profile, record] of recordsAfter(match, all)) all.set(profile, record);
  return Object.fromEntries(all);
}
const ratingOf = ({ curve }) => curve.at(-1)[1];

test('a record counts wins, streaks, bests and meetings', () => {
  const { ana, ben } = recordsOf(
    played({ ana: 5, ben: 1 }),
    played({ ana: 9, ben: 9 }),
    played({ ana: 2, ben: 3, cy: 1 }),
    played({ ana: 4, 'easy bot': 0 }),
  );
  expect(ana).toMatchObject({ played: 4, wins: 3, streak: 1, bestStreak: 2, bests: [{ label: 'Score', value: 9 }] });
  expect(ana.rivals).toMatchObject([
    { name: 'ben', played: 3, ahead: 1, behind: 1 },
    { name: 'cy', played: 1, ahead: 1, behind: 0 },
  ]);
  expect(ben.curve.map(([matches]) => matches)).toEqual([1, 2, 3]);
});

test('a duel between newcomers moves both as the Plackett-Luce model says', () => {
  const { ana, ben } = recordsOf(played({ ben: 0, ana: 1 }));
  // The winner's mean goes from 25 to 25 + σ²/2c, where σ = 25/3 and c² = 2σ² + 2(σ/2)².
  expect([ratingOf(ana), ratingOf(ben)]).toEqual([1105, 895]);
});

test('beating a hard bot is worth more than beating an easy one', () => {
  const [easy, hard] = ['easy bot', 'hard bot'].map((bot) => ratingOf(recordsOf(played({ ana: 1, [bot]: 0 })).ana));
  expect(easy).toBeGreaterThan(1000);
  expect(hard).toBeGreaterThan(easy);
});

test('a team is rated by its result, whatever each scored', () => {
  const teams = [
    { name: 'Red', seats: [0, 1], score: 3 },
    { name: 'Blue', seats: [2, 3], score: 5 },
  ];
  const { ana, cy } = recordsOf(played({ ana: 9, ben: 0, cy: 1, di: 1 }, { outcome: { teams, winners: [1] } }));
  expect([ratingOf(ana) < 1000, ratingOf(cy) > 1000, ana.wins, cy.wins]).toEqual([true, true, 0, 1]);
  expect(ana.rivals[0]).toMatchObject({ name: 'ben', ahead: 0, behind: 0 });
});

test('own rules and a puzzle are not rated, and a passed device is not counted at all', () => {
  const custom = played({ ana: 999, ben: 0 }, { isCustom: true });
  const { ana } = recordsOf(custom, played({ ana: 1 }), played({ ana: 7, ben: 0 }, { sharesDevice: true }));
  expect(ana).toMatchObject({ played: 2, curve: [], bests: [{ value: 1 }] });
});

test('a long curve is thinned evenly, and ends at the rating of today', () => {
  const { ana } = recordsOf(...Array.from({ length: 1001 }, (_, n) => played({ ana: n % 3, 'normal bot': 1 })));
  expect(ana.curve.map(([matches]) => matches)).toEqual([...Array.from({ length: 125 }, (_, n) => 8 * n + 8), 1001]);
  expect(ratingOf(ana)).toBe(Math.round(ana.rating.mu * 40));
});

test('whatever result a page sends is either refused or gives finite records', () => {
  const seat = fc.integer({ min: 0, max: 2 });
  const teams = fc.array(fc.record({ name: fc.constant('T'), seats: fc.uniqueArray(seat), score: fc.integer() }), {
    maxLength: 3,
  });
  const standing = fc.record({
    seat,
    place: fc.integer(),
    figures: fc.array(fc.integer(), { minLength: 1, maxLength: 1 }),
  });
  const standings = fc.uniqueArray(standing, { selector: (each) => each.seat, minLength: 1 });
  fc.assert(
    fc.property(
      fc.record({ winners: fc.uniqueArray(seat, { maxLength: 2 }), standings, teams }, { requiredKeys: [] }),
      (outcome) => {
        const { data } = matchSchema.safeParse(played({ ana: 1, ben: 0 }, { outcome }));
        if (data) expect(recordsOf(data).ana.curve).toEqual([[1, expect.toSatisfy(Number.isFinite)]]);
      },
    ),
    { numRuns: 500 },
  );
});

test('reports that wait for storage keep everyone who was in any of them', () => {
  const report = (id, matches, profile) => ({ id, matches, attendees: [{ profile, member: 1 }] });
  expect(mergeReports([report('e', 1, 'ana'), report('e', 2, 'ben'), report('f', 1, 'cy')])).toMatchObject([
    { id: 'e', matches: 2, attendees: [{ profile: 'ana' }, { profile: 'ben' }] },
    { id: 'f' },
  ]);
});

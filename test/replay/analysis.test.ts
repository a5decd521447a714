import { expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { analyse, chanceAfter, judgeStretch, sharesOf, stretchesOf } from '../../src/replay/analysis.ts';
import { greatestOf, mistakesIn, rollsIn } from '../../src/replay/swings.ts';
import { loadPlayable, openReplay } from '../support/games.ts';
import { sample } from './forging.ts';
import { record } from './recording.ts';

// A game whose chances are known exactly. Both seats bid at once, and then a die moves the first seat's chance.
const config = { players: 2 };
const shifted = (chance, [one, other]) => chance + one - other;
const bidding = {
  waitingOn: ({ bids }) => [0, 1].filter((seat) => bids[seat] === undefined),
  view: () => ({}),
  outcome: ({ dice }) => (dice.length ? undefined : { winners: [0] }),
  play(state, seat, bid) {
    state.bids[seat] = bid;
    if (!this.waitingOn(state).length)
      Object.assign(state, { chance: shifted(state.chance, state.bids) + state.dice.shift(), bids: [] });
  },
};
const judge = {
  rollOf: ({ dice }) => dice.length,
  chances: ({ chance }, moves) => [shifted(chance, moves.flat()), 1 - shifted(chance, moves.flat())],
  nameOf: ({ dice }) => `${dice.length} to go`,
  describeMoves: (_, __, [bid]) => `Bid ${bid}`,
  describeRoll: () => 'A roll',
};
const BEST = 0.25;

function judged(bids, dice) {
  const moves = bids.flatMap((pair) => [...pair.entries()].reverse());
  return stretchesOf(bidding, judge, config, { chance: 0.5, bids: [], dice }, moves).map((stretch) =>
    judgeStretch(bidding, { think: () => [BEST], judge }, config, stretch),
  );
}

test('a poor move is a mistake with a better one, and a poor roll is luck', () => {
  const stretches = judged(
    [
      [BEST, BEST],
      [0, BEST],
      [BEST, BEST],
    ],
    [-0.125, 0, 0.5],
  );
  expect(stretches.map(({ from, to, best, chosen }) => [from, to, best[0], chosen[0]])).toEqual([
    [0, 2, 0.5, 0.5],
    [2, 4, 0.375, 0.125],
    [4, 6, 0.125, 0.125],
  ]);
  expect(mistakesIn(stretches, 0)).toMatchObject([
    { seat: 0, cost: 0.25, moves: [BEST], played: 'Bid 0', better: 'Bid 0.25', stretch: { name: '2 to go' } },
  ]);
  expect(greatestOf(rollsIn(stretches, 0, 1))).toMatchObject([
    { before: 0.5, after: 0.375 },
    { before: 0.125, after: 1 },
  ]);
});

test('two seats that choose at once are each judged against what the other chose', () => {
  const [stretch] = judged([[0, 0.125]], [0]);
  expect(stretch.alternatives).toMatchObject([
    { seat: 0, chance: 0.625 },
    { seat: 1, chance: 0.75 },
  ]);
  expect([stretch.best[0], stretch.chosen[0]]).toEqual([0.5, 0.375]);
  expect(chanceAfter(bidding, judge, config, stretch, 0, [0.125])).toBe(0.5);
  expect(chanceAfter(bidding, judge, config, stretch, 0, [])).toBeUndefined();
});

test("three mistakes are shown at most, the player's own first, and none that is slight or beats the bot's", () => {
  const stretches = judged(
    [
      [0.2, 0],
      [0.24, 0.1],
      [0.3, 0.15],
      [0.19, BEST],
    ],
    [0, 0, 0, 0],
  );
  expect(mistakesIn(stretches, 0).map(({ seat, played }) => [seat, played])).toEqual([
    [0, 'Bid 0.2'],
    [1, 'Bid 0'],
    [0, 'Bid 0.19'],
  ]);
  expect(mistakesIn(stretches, 1).map(({ seat }) => seat)).toEqual([1, 1, 1]);
});

test('a win is shared by those who tie, and a stalemate by all but a lone player', () => {
  expect(sharesOf({ winners: [0, 2] }, 3)).toEqual([0.5, 0, 0.5]);
  expect(sharesOf({ winners: [], isStalemate: true }, 2)).toEqual([0.5, 0.5]);
  expect(sharesOf({ winners: [], isStalemate: true }, 1)).toEqual([0]);
});

const BOARD = 'king-of-the-apocalypse';

test('a live match is analysed from its replay, up to its last roll if it was left unfinished', async () => {
  const { bytes, match } = await record(BOARD, { steps: 4, secret: 'a'.repeat(32) });
  const stretches = [...analyse(await openReplay(bytes, BOARD), (await loadPlayable(BOARD)).bots)];
  expect(stretches.map(({ name }) => name)).toEqual(['Round 1', 'Round 1', 'Round 2', 'Round 2']);
  expect(stretches.at(-1).to).toBe(match.steps);
});

test('an old replay is analysed if its moves still lead to its end, and otherwise the reason is given', async () => {
  const { bots } = await loadPlayable(BOARD);
  const playback = await openReplay(sample(BOARD), BOARD);
  expect(playback.replay.header.rulesVersion).toBeLessThan(playback.game.rulesVersion);
  expect(analyse(playback, bots).next().value.from).toBe(0);
  expect(() => analyse(playback, { think: bots.think }).next()).toThrow('This game has no analysis.');
  playback.config.tuning.dieSides = 2;
  expect(() => analyse(playback, bots).next()).toThrow(/played under other rules/);
});

test('in Zombie Attack!, taking nothing is a mistake, and its chance does not depend on the dice of the match', async () => {
  const { game, bots } = await loadPlayable('zombie-attack');
  const config = configure(game, { players: 2 });
  const [one, other] = [1, 2].map((seed) => {
    const state = { ...game.setup(config, 1), dice: createRandom(seed) };
    const planned = bots.think(game.view(state, 1, config), { config, seat: 1, level: 'hard', seed: 0 });
    const moves = [[0, { kind: 'ready' }], ...planned.map((move) => [1, move])];
    return judgeStretch(game, bots, config, stretchesOf(game, bots.judge, config, state, moves)[0]);
  });
  expect(mistakesIn([one], 0)).toMatchObject([
    {
      seat: 0,
      played: expect.stringMatching(/^Take nothing, and line up/),
      better: expect.stringMatching(/^Take \w+, the /),
    },
  ]);
  expect(one.best[0]).toBeCloseTo(0.5);
  expect(other.chosen).toEqual(one.chosen);
});

// What the library allows a bot of the caller's, and what it does not.
import { BotError, loadGame, playMatch, probesOf, runArena, runLab } from 'rumpus-arcade';
import { expect, test } from 'vitest';
import * as pig from '../../examples/library/own-game.ts';
import { readReplay } from '../../src/replay/read.ts';
import { rumpus } from '../cli/rumpus.ts';

const [chase, board] = await Promise.all([loadGame('crown-chase'), loadGame('king-of-the-apocalypse')]);
const SHORT = { players: 2, tuning: { matchSeconds: 5, countdownSeconds: 0 } };
const chasing = (decide) =>
  playMatch(chase, { ...SHORT, seats: [{ create: (brief) => ({ decide: (view) => decide(view, brief) }) }] });
const moving = (think) => playMatch(board, { seats: [{ think }, 'idle'], tuning: { turnsEach: 5 } });

test.each([
  [
    [{ kind: 'move', unit: 0, direction: 9 }],
    /^The bot in seat 0 played an illegal move, .*"direction":9.*: direction: /,
  ],
  [[{ kind: 'undo' }], /illegal move, \{"kind":"undo"\}: There is nothing to undo/],
  [[], /answered \[\], but an answer is an array of 1 to 1000 moves/],
  [{ kind: 'end' }, /but an answer is an array/],
  [Promise.resolve([{ kind: 'end' }]), /a bot cannot be async/],
])('the answer %j is refused in a game of turns', (answer, message) => {
  expect(() => moving(() => answer)).toThrow(message);
  expect(() => moving(() => answer)).toThrow(BotError);
});

test.each([
  [{ movex: 1 }, 'the key "movex", which no input has. Did you mean "moveX"?'],
  [{ moveX: '1' }, 'answered "1" for "moveX", which must be a number.'],
  [{ moveX: Number.NaN }, 'answered NaN for "moveX"'],
  [{ swipe: 1 }, 'must be true or false'],
  [undefined, 'answered undefined, but an input is an object.'],
  [Promise.resolve({}), 'a bot cannot be async'],
])('the input %j is refused in real time', (answer, message) => {
  expect(() => chasing(() => answer)).toThrow(message);
});

test('a key that is left out is idle, and a number out of range is its nearest end', () => {
  expect(chasing(() => ({})).hash).toBe(playMatch(chase, { ...SHORT, seats: ['idle'] }).hash);
  expect(chasing(() => ({ moveX: 50 })).hash).toBe(chasing(() => ({ ...chase.game.idle, moveX: 1 })).hash);
  expect(chasing(() => ({ moveX: 1 })).hash).not.toBe(chasing(() => ({})).hash);
});

test('a bot can change neither the rules nor, through its view, the state', async () => {
  expect(() => chasing((_, { config }) => Object.assign(config.tuning, { matchSeconds: 1 }))).toThrow(/read only/);
  expect(() => moving((_, { config }) => config.map.rows.pop())).toThrow(TypeError);
  const robber = (view) => Object.assign(view.crown, { holder: 0 }) && {};
  expect(chasing(robber).hash).toBe(chasing(() => ({})).hash);
  const digestOf = async (decide) =>
    (await runLab(chase, { ...SHORT, matches: 1, bots: [{ create: () => ({ decide }) }] })).digest;
  expect(await digestOf(robber)).toBe(await digestOf(() => ({})));
});

test('a match that legal moves never end is stopped', () => {
  expect(() => playMatch(pig, { seats: Array(2).fill({ think: () => ['roll'] }) })).toThrow('made 10000 moves');
});

test('a misspelt option, and a bot for the other kind of game, are named', async () => {
  expect(() => playMatch(chase, { player: 2 })).toThrow('There is no option "player". Did you mean "players"?');
  expect(() => playMatch(chase, { seats: [pig.bots] })).toThrow('A bot for crown-chase needs create(brief).');
  await expect(runLab(pig, { match: 2 })).rejects.toThrow('Did you mean "matches"?');
  await expect(runArena(pig, { bots: ['easy'] })).rejects.toThrow('2 to 32 bots, not 1');
});

test('a replay calls a bot from outside by its own name, and gives it no level', () => {
  const { replay } = playMatch(pig, { players: 4, seats: [{ ...pig.bots, name: 'Mine' }, pig.bots, 'random'] });
  expect(readReplay(replay(), 'mine').header.players.map(({ name, level }) => [name, level])).toEqual([
    ['Mine', undefined],
    ['Own bot', undefined],
    ['random', undefined],
    ['Piglet 4', 'normal'],
  ]);
});

test('the lab and the arena give the figures of their commands', async () => {
  const flags = '--game examples/library/own-game.ts --matches 30 --json';
  const [lab, arena] = await Promise.all([
    rumpus(`lab pig --bots hard,random ${flags}`),
    rumpus(`arena pig easy hard random ${flags}`),
  ]);
  expect((await runLab(pig, { bots: ['hard', 'random'], matches: 30 })).digest).toBe(JSON.parse(lab.stdout).digest);
  expect(await runArena(pig, { bots: ['easy', 'hard', 'random'], matches: 30 })).toEqual(JSON.parse(arena.stdout));
});

test('in a run, a bot may be async, and one that throws forfeits', async () => {
  const slow = { name: 'Slow', think: async (view, brief) => pig.bots.think(view, brief) };
  const broken = { name: 'Broken', think: () => JSON.parse('') };
  const { entries, forfeits } = await runArena(pig, { bots: [broken, slow], matches: 4 });
  expect(entries).toMatchObject([
    { name: 'Slow', wins: 4, forfeits: 0 },
    { name: 'Broken', wins: 0, forfeits: 4 },
  ]);
  expect(forfeits[0].reason).toMatch(/^threw SyntaxError/);
});

test('every game has the probes idle and random, and may list its own', () => {
  expect(Object.keys(probesOf({ ...chase, bots: { create: chase.bots.create } }))).toEqual(['idle', 'random']);
  expect(Object.keys(probesOf(board))).toEqual([
    'idle',
    'random',
    'rusher',
    'waller',
    'camper',
    ...['ninja', 'zombie', 'dragon', 'wizard', 'robot'].map((type) => `only-${type}`),
  ]);
});

test.each(['engine', 'kit', 'testing', 'server', 'games/shelter'].map((name) => `rumpus-arcade/${name}`))(
  '%s loads in Node',
  async (entry) => {
    expect(Object.keys(await import(/* @vite-ignore */ entry))).not.toEqual([]);
  },
);

// The library, through its built entry point, and the guide that shows it.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import * as library from 'rumpus-arcade';
import { expect, test } from 'vitest';
import * as pig from '../../examples/library/own-game.ts';
import { TurnClient } from '../../src/client/turn-client.ts';
import { readReplay } from '../../src/replay/read.ts';
import { evening } from '../room/evening.ts';

const { ChoiceError, gameIds, loadGame, playMatch } = library;
const EXAMPLES = ['own-bot', 'own-game'].map((name) => `examples/library/${name}.ts`);
const node = async (...words) => (await promisify(execFile)(process.execPath, words)).stdout;

test('its exports stay', () => {
  const names = `BOT_LEVELS ChoiceError FileError amount between configure count createRandom gameIds loadGame nextFloat
    oneOf pick playMatch rank readFile readRules shape shuffled`;
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names.split(/\s+/)));
  expect(gameIds).toHaveLength(5);
});

test("the guide's code is the examples', and it passes the type checker", async () => {
  for (const file of EXAMPLES) expect(readFileSync('docs/extending.md', 'utf8')).toContain(readFileSync(file, 'utf8'));
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023'.split(' ');
  expect(await node('node_modules/typescript-native/bin/tsc', ...flags, ...EXAMPLES, 'examples/bots/charger.ts')).toBe(
    '',
  );
});

test("the guide's bot plays, and wins some", async () => {
  expect(await node('--import', 'tsx', EXAMPLES[0])).toMatch(/^The charger won (10|[1-9]) of 10/);
});

test("the guide's game repeats from its seed, and its bolder bot is the better", () => {
  const matches = Array.from({ length: 200 }, (_, seed) => playMatch(pig, { seed, seats: ['easy', 'hard'] }));
  expect(matches.filter(({ outcome }) => outcome.winners[0] === 1).length).toBeGreaterThan(130);
  expect(playMatch(pig, { seed: 7, seats: ['easy', 'hard'] }).hash).toBe(matches[7].hash);
});

test("a room plays the guide's game with no other change", () => {
  const { join, pass } = evening([pig], { think: () => new Promise(() => {}) });
  const ana = join('Ana');
  Object.assign(ana, { isLoading: true, seat: new TurnClient(ana.send) });
  ana.ask({ type: 'start' });
  ana.ask({ type: 'follow', match: 1 });
  ana.seat.play(['bank']);
  pass(0.2);
  expect(ana.seat.newest.view).toEqual({ turn: 1, pot: 0, scores: [0, 0] });
});

test('a match on a map of your own gives a replay', async () => {
  const board = await loadGame('king-of-the-apocalypse');
  const ownMap = { ...Object.values(board.game.maps)[0], name: 'Mine' };
  const { outcome, replay } = playMatch(board, { seats: ['easy', 'easy'], ownMap });
  expect(readReplay(replay(), 'mine').header).toMatchObject({ outcome: { winners: outcome.winners } });
});

test('a wrong option is named', async () => {
  await expect(loadGame('chess')).rejects.toThrow(ChoiceError);
  expect(() => playMatch(pig, { seats: ['hrad'] })).toThrow('no level "hrad"');
  expect(() => playMatch(pig, { seats: ['easy', 'easy', 'easy'] })).toThrow('has 2 seats, not 3');
  expect(() => playMatch(pig, { tuning: { goal: 1 } })).toThrow(/^goal/);
});

import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { editorBoardOf, fileOf } from '../editor/editor-board.ts';
import { boardOf, stepsFrom } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { generator } from '../tools/generator/generator.ts';
import { LAYOUTS } from '../tools/generator/layouts.ts';

const drafts = Array.from({ length: 200 }, (_, seed) => generator.draft(seed, 'standard'));

test('every draft passes the checks, fits on a page, and is the same for both sides', () => {
  const { tuning } = configure(game);
  for (const draft of drafts) {
    expect(game.mapFaults(game.mapSchema.parse(draft), tuning), draft.name).toEqual([]);
    expect(draft.rows.length <= 11 && draft.rows[0].length <= 19).toBe(true);
    const ground = draft.rows.join('').replaceAll('e', 'a').replace('E', 'A');
    expect([...ground].reverse().join('')).toBe(ground);
  }
});

test('a unit can walk to every open square', () => {
  for (const draft of drafts) {
    const board = boardOf(draft);
    const steps = stepsFrom(board, board.starts[0]);
    expect(steps.filter(Number.isFinite), draft.rows.join('\n')).toHaveLength(board.isOpen.filter(Boolean).length);
  }
});

test('a seed always gives the same board, and seeds give many boards of every layout', () => {
  expect(generator.draft(7, 'standard')).toEqual(drafts[7]);
  expect(new Set(drafts.map(({ about }) => about)).size).toBe(LAYOUTS.length);
  expect(new Set(drafts.map(({ rows }) => rows.join())).size).toBeGreaterThan(170);
});

test('a new board opens in the editor and saves unchanged', () => {
  for (const draft of drafts.slice(0, 30)) expect(fileOf(editorBoardOf(draft))).toEqual(draft);
});

test.for(LAYOUTS)('bots finish a match on a board of the kind $nouns.0', ({ about }) => {
  const ownMap = drafts.find((draft) => draft.about === about);
  expect(playMatch({ game, bots }, { ownMap, seed: 1 }).outcome.isStalemate).toBe(false);
});

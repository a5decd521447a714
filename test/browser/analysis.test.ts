import { expect, test } from 'vitest';
import { playMatch } from '../../src/library/play.ts';
import { loadPlayable } from '../support/games.ts';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const board = await loadPlayable('king-of-the-apocalypse');

const untilAnalysed = ({ page }) => page.getByRole('list', { name: 'What swung it' }).waitFor();

async function open(bytes, options) {
  const visitor = await arcade.visit('/replays', { reducedMotion: 'reduce', ...options });
  await visitor.page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'match.rumpus', mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
  await visitor.press('Pause');
  return visitor;
}

test('a planted blunder is found, and the player tries his own move and then the better one', async () => {
  // Atlantis plays well, except that it ends its turn the first time that it could simply win.
  let blunder;
  const careless = {
    think(view, brief) {
      const moves = board.bots.think(view, brief);
      const last = moves.at(-1);
      if (blunder || last.kind === 'end') return moves;
      const state = { ...board.game.setup(brief.config, 1), position: structuredClone(view.position), log: [] };
      for (const move of moves) board.game.play(state, 0, move, brief.config);
      if (state.position.winner < 0 || state.log.some(({ kind }) => kind === 'fight')) return moves;
      blunder = view.position;
      return [{ kind: 'end' }];
    },
  };
  let match;
  for (let seed = 1; !blunder || match.outcome.winners[0] !== 1; seed++) {
    blunder = undefined;
    match = playMatch(board, { map: 'forum', seed, seats: [careless, 'rusher'] });
  }

  const visitor = await open(match.replay());
  const { page, press } = visitor;
  expect(visitor.requests.filter((url) => /analysis/.test(url))).toEqual([]);
  await inspect(visitor, 'a replay that can be analysed');
  await press('Analysis');
  await untilAnalysed(visitor);
  const round = `Round ${Math.ceil(blunder.turn / 2)}`;
  const row = page
    .getByRole('listitem')
    .filter({ hasText: new RegExp(`${round}, .*from 100% to.*Played: End the turn.*wins`) });
  expect(await row.count()).toBe(1);
  await inspect(visitor, 'the analysis');

  await row.getByRole('button').click();
  const status = () => page.getByRole('region', { name: 'Trying a move' }).getByRole('status').innerText();
  await page.locator('[data-can-act=true]').waitFor({ state: 'attached' });
  expect((await visitor.view()).position).toEqual(blunder);
  await inspect(visitor, 'trying a move');
  await page.keyboard.press('e');
  await expect.poll(status).toMatch(/^Your move gave (\d+%)\. The match's gave \1, and the bot's 100%\.$/);
  await expect.poll(async () => (await visitor.view()).position.units).not.toEqual(blunder.units);

  await press('Try again');
  await press('Play it');
  await expect.poll(status).toMatch(/^Your move gave 100%/);
  expect((await visitor.view()).position.winner).toBe(0);

  await press('Back to the analysis');
  await untilAnalysed(visitor);
  await page.getByRole('slider', { name: 'Chance of winning' }).fill('1');
  await press('Watch from here');
  await expect.poll(async () => (await visitor.view()).position.winner).toBe(-1);
  await page.getByRole('button', { name: 'Pause' }).waitFor();
});

test('the results of a solo match lead to its analysis, and a night is tried again with the better plan', async () => {
  const visitor = await arcade.visit('/play/zombie-attack/options', { reducedMotion: 'reduce' });
  const { page, press } = visitor;
  await visitor.pick('Seats', '2');
  await press('Start');
  await visitor.untilPhase('playing');
  // Taking nothing soon ends a run.
  const results = page.getByRole('region', { name: 'Results' });
  await expect
    .poll(
      async () => {
        for (const key of ['r', 's', 'Enter']) if (!(await results.isVisible())) await page.keyboard.press(key);
        await visitor.draw();
        return results.isVisible();
      },
      { timeout: 150_000, interval: 300 },
    )
    .toBe(true);
  await inspect(visitor, 'results with an analysis');
  await press('Analysis');
  await untilAnalysed(visitor);
  await inspect(visitor, 'the analysis of a run');
  const row = page.getByRole('listitem').filter({ hasText: 'Played: Take nothing' }).first();
  const [, night, best] = (await row.innerText()).match(/Night (\d+).*from (\d+%)/);
  await row.getByRole('button').click();
  await expect.poll(async () => (await visitor.view()).own?.isReady).toBe(false);
  expect((await visitor.view()).day.night).toBe(Number(night));
  await page.getByRole('region', { name: 'Survivors on offer' }).waitFor();
  await inspect(visitor, 'trying a night');
  await press('Play it');
  await page.getByText(`Your move gave ${best}.`).waitFor();
  await expect.poll(async () => (await visitor.view()).camps[0].lastNight?.number).toBe(Number(night));
  await press('Back to the analysis');
  await press('Close');
  await press('Close the replay');
  await results.waitFor();
});

test('the results in a room lead to the analysis too', async () => {
  const visitor = await arcade.visit('/', { reducedMotion: 'reduce' });
  const { page, press } = visitor;
  await visitor.hostAs('Ana');
  await visitor.pick('Game', 'King of the Apocalypse');
  await visitor.pick('Mode', 'Puzzles');
  await press('Start');
  for (const turn of [1, 2, 3]) {
    await page.locator(`[data-can-act=true][data-turn="${turn}"]`).waitFor({ state: 'attached' });
    await page.keyboard.press('e');
  }
  await press('Analysis');
  await page.getByText('Turn 1, Ana: from 100% to 0%').waitFor();
});

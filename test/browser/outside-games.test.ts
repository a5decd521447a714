// Games from outside in the real pages: Pig with its own screen, a new game of turns with the plain one, and a new
// real-time game in the editor. The package's tests play the last two in a room.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { loadGames } from '../../dist/plugins/load.js';
import { rumpus } from '../cli/rumpus.ts';
import { inspect } from '../support/inspect.ts';
import { freePort, Program, scratchFolder } from '../support/processes.ts';
import { joinByPhone, openTelevision } from '../support/television.ts';
import { openArcade } from './arcade.ts';

const folder = scratchFolder(afterAll);
const [stones, coins] = ['stones', 'coins'].map((name) => join(folder, name));
await Promise.all([rumpus(['new', stones]), rumpus(['new', coins, '--real-time'])]);
const arcade = await openArcade([], { ...(await loadGames(['examples/pig', stones, coins])), bots: ['pig=glutton'] });

/** Presses whatever `choose` names, whenever it is this player's move, until the results are up. */
async function playOut(player, seat, choose) {
  const results = player.page.getByRole('region', { name: 'Results' });
  while (!(await results.count())) {
    const view = await player.view();
    if (view?.turn === seat) await choose(view);
    await player.page.waitForTimeout(60);
  }
}

const pigKey = ({ rolls }) => (rolls.reduce((sum, face) => sum + face, 0) < 15 ? 'r' : 'b');

test('Pig is played alone from the front page, goes on after a reload, and is in the history with its replay', async () => {
  const player = await arcade.visit('/');
  const { page } = player;
  await page.getByRole('link', { name: 'Play Coins' }).waitFor();
  await inspect(player, 'outside-home');
  await page.getByRole('link', { name: 'Play Pig' }).click();
  await page.locator('.pig-buttons .gold[aria-disabled=false]').click();
  await expect.poll(async () => (await player.view()).last?.seat).toBe(0);
  const { moves } = await player.view();
  await inspect(player, 'pig');
  await page.reload();
  await expect.poll(async () => (await player.view())?.moves).toBeGreaterThanOrEqual(moves);
  await player.press('Back to the game');
  await playOut(player, 0, (view) => page.keyboard.press(pigKey(view)));
  await inspect(player, 'pig-results');

  await page.goto(`${player.origin}/history`);
  await page.getByText(/^Pig: /).waitFor();
  await page
    .getByRole('link', { name: /replay/i })
    .first()
    .click();
  await page.getByLabel('Position').fill('3');
  await expect
    .poll(() =>
      player
        .draw()
        .then(player.view)
        .then((view) => view?.moves),
    )
    .toBeGreaterThan(2);
  await inspect(player, 'pig-replay');
});

test('Pig is played on a television with a phone, against a bot that the host has named', async () => {
  const television = await openTelevision(arcade);
  const ana = await joinByPhone(arcade, television.code, 'Ana');
  await ana.pick('Game', 'Pig');
  await ana.pick('Seats', '6');
  await ana.pick('Play to', '20');
  await ana.pick('Guest bot', 'glutton');
  await inspect(ana, 'pig-lobby');
  await ana.press('Start');
  await television.page.locator('.pig-player', { hasText: 'glutton' }).waitFor();
  await inspect(ana, 'pig-phone');
  await inspect(television, 'pig-television');
  await playOut(ana, 0, (view) =>
    ana.page.getByRole('button', { name: pigKey(view) === 'r' ? 'Roll' : 'Bank' }).tap({ force: true }),
  );
  expect((await television.results()).map(([, name]) => name)).toEqual(expect.arrayContaining(['Ana', 'glutton']));
});

test('a game of turns with no screen is played by its offers, and measured on the page of the lab', async () => {
  const player = await arcade.visit('/play/stones');
  const { page } = player;
  await page.getByRole('button', { name: 'Take 3' }).waitFor();
  const { stones: before } = await player.view();
  expect(await page.getByRole('region', { name: 'The game' }).innerText()).toMatch(new RegExp(`Stones\\s+${before}`));
  await inspect(player, 'plain');
  await player.press('Take 3');
  await expect.poll(async () => (await player.view()).taken[0]).toBe(3);
  await playOut(player, 0, () => page.keyboard.press('1'));

  await page.goto(`${player.origin}/lab/stones`);
  await player.press('Run');
  await page.locator('.lab-run[data-phase=done]').waitFor();
  await inspect(player, 'outside-lab');
});

test('a real-time game that describes its maps opens in the editor, where a worker checks them', async () => {
  const player = await arcade.visit('/editor/coins/new', { viewport: { width: 1280, height: 720 } });
  const { page } = player;
  await player.press('Coin spot');
  await page.getByRole('application').click();
  await page.getByLabel('Width').first().fill('8');
  await page.keyboard.press('Enter');
  await page.getByText('A spot is off the field.').waitFor();
  await inspect(player, 'outside-editor', { except: '[role=application]' });
  await page.goto(`${player.origin}/play/coins`);
  await player.untilTick(10);
  await inspect(player, 'coins');
});

test('under `rumpus dev` a page reloads by itself when a file is saved', async () => {
  const port = await freePort();
  const words = [
    'dist/cli/main.js',
    'dev',
    stones,
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--data',
    join(folder, 'data'),
  ];
  const dev = await new Program(process.execPath, words, /Rumpus is running/).start();
  onTestFinished(() => dev.stop());
  const { page } = await arcade.visit('/', { port });
  await page.getByRole('link', { name: 'Play Stones' }).waitFor();
  const manifest = join(stones, 'manifest.ts');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace("'Stones'", "'<i>Rocks'"));
  await page.getByRole('link', { name: 'Play <i>Rocks' }).waitFor();
});

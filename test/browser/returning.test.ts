// People come and go in every way at once, while their server is killed under them.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom, pick, shuffled } from '../../src/engine/random.ts';
import { pointsFor } from '../../src/room/scoreboard.ts';
import { rumpus } from '../cli/rumpus.ts';
import { freePort, Program, scratchFolder } from '../support/processes.ts';
import { SEED } from '../support/seed.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const NAMES = ['Ana', 'Ben', 'Cy'];
const ROUNDS = 3;

const untilIn = ({ page }) => page.locator('.lobby, .match').waitFor();
const rowsOf = ({ page }) =>
  page
    .locator('.scoreboard li')
    .evaluateAll((rows) =>
      rows
        .map((row) => [row.querySelector('bdi').textContent, parseInt(row.querySelector('strong').textContent, 10)])
        .sort(),
    );

test('through reloads, Backs, second tabs, leaving and server kills, each has one row with the right points', {
  timeout: 600_000,
}, async () => {
  const random = createRandom(SEED);
  const [data, port] = [scratchFolder(onTestFinished), await freePort()];
  const words = ['test/support/quick-server.js', `${port}`, join(data, 'rumpus.db')];
  const server = await new Program(process.execPath, words, /Rumpus is running/).start();
  onTestFinished(() => server.stop());

  const tabs = {};
  for (const name of NAMES) tabs[name] = await arcade.visit('/', { port });
  const room = `/r/${await tabs.Ana.hostAs('Ana')}`;
  async function typeCode({ page, press }) {
    await page.getByLabel('Room code').fill(room.slice(3));
    await press('Join');
  }
  for (const name of NAMES.slice(1)) await typeCode(tabs[name]).then(() => tabs[name].enterAs(name));
  await Promise.all(Object.values(tabs).map(untilIn));

  async function goOnInNewTab(name, old) {
    tabs[name] = await old.openTab(room);
    await tabs[name].press(`Go on as ${name}`);
  }
  const deeds = {
    reload: ({ page }) => page.reload(),
    async backAndForward(tab, name) {
      // A new tab has nothing to go back to.
      await tab.page.goto(new URL('/', tab.page.url()).href);
      await typeCode(tab);
      await tab.press(`Go on as ${name}`);
      await untilIn(tab);
      await tab.page.goBack();
      await tab.page.locator('.home').waitFor();
      await tab.page.goForward();
    },
    async secondTab(tab, name) {
      await goOnInNewTab(name, tab);
      await tab.page.getByText('somewhere else').waitFor();
      await tab.page.close();
    },
    closeTab: (tab, name) => tab.page.close().then(() => goOnInNewTab(name, tab)),
    async killServer() {
      await server.stop();
      await server.start();
    },
    async leave(tab, name) {
      await tab.press('Leave room');
      await tab.page.reload();
      await typeCode(tab);
      await tab.press(`Go on as ${name}`);
    },
    async visitAnotherRoom(tab, name) {
      await tab.page.goto(new URL('/', tab.page.url()).href);
      await tab.press('Host a room');
      await tab.press(`Go on as ${name}`);
      await untilIn(tab);
      await tab.page.goto(new URL(room, tab.page.url()).href);
      await tab.press(`Go on as ${name}`);
    },
  };
  async function act(deed) {
    const name = pick(random, NAMES);
    await deeds[deed](tabs[name], name);
    await untilIn(tabs[name]);
  }
  /** Whoever is host by now presses it, until that has worked. */
  const asHost = (button, outcome) =>
    expect
      .poll(
        async () => {
          for (const { page } of Object.values(tabs)) {
            const target = page.getByRole('button', { name: button, exact: true });
            if (await target.isVisible()) await target.click({ timeout: 5000 }).catch(() => {});
          }
          return tabs.Ana.page.locator(outcome).count();
        },
        { timeout: 120_000, interval: 500 },
      )
      .toBe(1);
  const untilAllAreHere = () =>
    Promise.all(
      Object.values(tabs).map(({ page }) =>
        expect.poll(() => page.locator('.members li:not(.absent, .spare), .toast').count()).toBe(NAMES.length),
      ),
    );

  // Every kind of deed comes up in the lobby, and others in the middle of each match.
  const inLobby = shuffled(random, Object.keys(deeds));
  const inMatch = shuffled(random, ['reload', 'backAndForward', 'secondTab', 'closeTab']);
  for (let round = 0; round < ROUNDS; round++) {
    await untilAllAreHere();
    await asHost('Start', '.match');
    for (const deed of round === 1 ? ['killServer', inMatch.pop()] : [inMatch.pop()]) await act(deed);
    await asHost('Change game', '.lobby');
    for (const deed of inLobby.splice(0, 3)) await untilAllAreHere().then(() => act(deed));
  }
  await untilAllAreHere();

  const results = JSON.parse((await rumpus(['results', '--data', data, '--json'])).stdout);
  const seatOf = (name, { players }) => players.findIndex((player) => player.name === name);
  const pointsOf = (name) => results.reduce((sum, result) => sum + pointsFor(seatOf(name, result), result.outcome), 0);
  const expected = NAMES.map((name) => [name, pointsOf(name)]);
  expect(results).toHaveLength(ROUNDS);
  for (const tab of Object.values(tabs)) {
    expect((await tab.page.locator('.members bdi').allTextContents()).sort()).toEqual(NAMES);
    expect(await rowsOf(tab)).toEqual(expected);
  }
  for (const [name, points] of expected) {
    const { page } = await tabs[name].openTab('/history');
    await page.getByText(`with ${points} points`).waitFor();
    expect(await page.locator('.history-record dd').first().innerText()).toBe(`${ROUNDS}`);
  }
});

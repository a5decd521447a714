// A whole evening: thirteen people, three of them at real browsers, and a television, through all five games.
import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { manifests } from '../support/games.ts';
import { Guest } from '../support/guest.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const CALM = { reducedMotion: 'reduce' };
const PHONE = { ...CALM, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const slowly = (read) => expect.poll(read, { timeout: 300_000, interval: 20 });

/** Worked out here from each result, apart from the room's own sums: 2, and up to 8 for the share of rivals beaten. */
function pointsIn({ seats, outcome: { teams, standings, winners } }) {
  const isTogether = teams?.length === 1;
  const merits = teams && !isTogether ? teams.map(({ score }) => score) : standings.map(({ place }) => -place);
  return seats.flatMap(({ member }, seat) => {
    const own =
      teams && !isTogether
        ? teams.find((team) => team.seats.includes(seat)).score
        : -standings.find((row) => row.seat === seat).place;
    const halves =
      2 * merits.filter((merit) => merit < own).length + merits.filter((merit) => merit === own).length - 1;
    const share = isTogether && winners.length ? 1 : halves / 2 / (merits.length - 1);
    return member === undefined ? [] : [[member, Math.round(2 + 8 * share)]];
  });
}

test('thirteen people play all five games in one room, and the final scoreboard is right', {
  timeout: 900_000,
}, async () => {
  const ana = await arcade.visit('/', CALM);
  const code = await ana.hostAs('Ana');
  const ben = await arcade.visit(`/r/${code}`, CALM);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  const cy = await arcade.visit(`/r/${code}`, PHONE);
  await cy.page.getByLabel('Your name').fill('Cy');
  await cy.page.getByRole('button', { name: 'Join' }).tap();
  const guests = [];
  const join = (hello) => guests[guests.push(new Guest(arcade.server.arcade, code, hello)) - 1];
  onTestFinished(() => guests.map((guest) => guest.close()) && undefined);
  const television = join({ name: '', isTelevision: true });
  for (const name of 'Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo'.split(' ')) join({ name });
  await expect.poll(() => television.status?.members.length).toBe(13);
  const idOf = (name) => television.status.members.find((member) => member.name === name).id;
  const names = new Map(television.status.members.map(({ id, name }) => [id, name]));

  await ana.pick('Next game', 'Playlist');
  let [host, browsers] = [ana, [ana, ben, cy]];
  const expected = new Map();

  async function playRound(game, tables, options, meanwhile = async () => {}) {
    await host.page.getByRole('heading', { name: game.name }).waitFor();
    for (const [option, caption] of Object.entries(options)) await host.pick(option, caption);
    await host.press('Start');
    await Promise.all(browsers.map((each) => each.untilPhase('playing')));
    await expect.poll(() => television.status.tables.map((table) => table.game)).toEqual(Array(tables).fill(game.id));
    await meanwhile();
    const { host: hostBefore } = television.status;
    await slowly(() => {
      const { members, tables } = television.status;
      // At this speed, a page that redials after a stall of the machine would be too late to stay host.
      arcade.clock.speed = members.every(({ isConnected }) => isConnected) ? 60 : 1;
      return tables.every(({ phase }) => phase === 'over');
    }).toBe(true);
    arcade.clock.speed = 1;
    expect(television.status.host).toBe(hostBefore);
    for (const { number } of television.status.tables) {
      television.ask({ type: 'watch', match: number });
      await expect.poll(() => television.status.match.number).toBe(number);
      for (const [member, points] of pointsIn(television.status.match))
        expected.set(member, (expected.get(member) ?? 0) + points);
    }
    for (const each of browsers) await each.page.getByText(/You are \d+\w\w of \d+ tonight/).waitFor();
    await host.press(game === manifests.at(-1) ? 'On to the podium' : 'Next game');
  }
  const [crownChase, snowWars, apocalypse, shelter, zombieAttack] = manifests;

  await playRound(crownChase, 2, { 'Match length': '1 min' }, async () => {
    await ben.untilTick(180);
    const { own } = await ben.view();
    await ben.page.keyboard.down('KeyD');
    await expect.poll(async () => (await ben.view()).own.x).not.toBe(own.x);
    await ben.page.keyboard.up('KeyD');
  });
  await expectAccessible(cy.page);

  await playRound(snowWars, 1, { 'First to': '5' }, async () => {
    const latecomer = join({ name: 'Nat' });
    await expect.poll(() => latecomer.seat?.seat).toBeDefined();
    names.set(latecomer.id, 'Nat');
    await ana.press('Menu');
    await ana.confirm('Leave room');
    await expect.poll(() => television.status.host).toBe(idOf('Ben'));
    [host, browsers] = [ben, [ben, cy]];
  });

  // The two at browsers never move, so the timer passes for them.
  await playRound(apocalypse, 7, { 'Turn timer': '30 s' });

  await playRound(shelter, 4, { Scavengers: '0', Defenders: '0' }, async () => {
    const isConnected = () => television.status.members.find(({ name }) => name === 'Cy').isConnected;
    await cy.page.goto('about:blank');
    await expect.poll(isConnected).toBe(false);
    await cy.page.goBack();
    await expect.poll(async () => (await cy.view())?.own).toBeDefined();
    expect(isConnected()).toBe(true);
  });

  await playRound(zombieAttack, 2, { Nights: '6', 'Time to choose': '30 s' });

  const scores = [...expected].map(([id, points]) => [names.get(id), `${points} points`]);
  for (const { page } of browsers) {
    await page.getByRole('list', { name: 'Podium' }).waitFor();
    const rows = await page
      .locator('.scoreboard li')
      .evaluateAll((all) => all.map((row) => [...row.querySelectorAll('bdi, strong')].map((cell) => cell.textContent)));
    expect(rows.toSorted()).toEqual(scores.toSorted());
    const points = rows.map(([, text]) => Number.parseInt(text, 10));
    expect(points).toEqual(points.toSorted((a, b) => b - a));
    expect(await page.locator('[data-place="1"] bdi').allTextContents()).toContain(rows[0][0]);
  }
  expect(scores).toHaveLength(14);
  expect(guests.flatMap(({ notices }) => notices)).toEqual([]);
  await expectAccessible(cy.page);
});

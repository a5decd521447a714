// The pages of an evening, worked as people would: the warm-up, a vote, the host's powers and the television.
import { expect, onTestFinished, test } from 'vitest';
import { Guest } from '../support/guest.ts';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const visit = (path, options) => arcade.visit(path, { isPainted: Boolean(process.env.SHOTS), ...options });

function crowd(code, names) {
  const guests = names.map((name) => new Guest(arcade.server.arcade, code, { name }));
  onTestFinished(() => guests.map((guest) => guest.close()) && undefined);
  return guests;
}

test('the host renames, sets a team, locks, removes and hands over', async () => {
  const ana = await visit('/');
  await inspect(ana, 'home');
  const code = await ana.hostAs('Ana');
  const [ben, cy] = crowd(code, ['Ben', 'Cy', 'Di', 'Bartholomew Jnr.', 'ليلى', 'Flo', 'Gus', 'Hal', '🦄', 'Jo']);
  await ana.pick('Game', 'Snow Wars');
  await ana.press('Ben');
  await inspect(ana, 'powers');
  await ana.page.getByLabel('New name').fill('<b>Benji');
  await ana.press('Rename');
  await ana.press('<b>Benji');
  await ana.page.getByRole('radiogroup', { name: 'Team' }).getByRole('radio').last().click();
  await ana.press('Lock the room');
  await ana.press('Cy');
  await ana.confirm('Remove from the room');
  await expect.poll(() => cy.ending).toMatch(/removed you/);
  await inspect(ana, 'lobby');
  await ana.pick('Next game', 'Playlist');
  await ana.press('Play Snow Wars sooner');
  await ana.page.getByRole('heading', { name: 'Snow Wars' }).waitFor();
  await ana.press('Drop Shelter');
  await expect.poll(() => ben.status.evening.playlist).toHaveLength(4);
  await inspect(ana, 'playlist');
  await ana.page.getByRole('button', { name: /Benji/ }).click();
  await ana.press('Make host');
  await ana.page.getByText('Waiting for <b>Benji to start').waitFor();
  expect(ben.status.isLocked).toBe(true);
  expect(ben.status.members.find(({ id }) => id === ben.id).team).toBe(1);

  const late = await visit(`/r/${code}`);
  await inspect(late, 'join');
  await late.enterAs('Late');
  await late.page.getByText('The host has locked this room.').waitFor();
  await inspect(late, 'locked');
});

test('a room opened on a television votes, warms up, plays at several tables, and ends on a podium', async () => {
  const television = await visit('/');
  await television.press('Open one on this TV');
  const code = await television.page.locator('.room-code').innerText();
  await inspect(television, 'tv-empty');
  await television.press('Volume');
  await television.page.getByRole('slider', { name: 'Music' }).fill('0.2');
  await television.press('Done');
  expect(await television.page.evaluate(() => JSON.parse(localStorage['rumpus.preferences']).musicVolume)).toBe(0.2);
  const ana = await visit(`/r/${code}`, { seesPreludes: true });
  await ana.enterAs('Ana');
  await ana.pick('Next game', 'Vote');
  const guests = crowd(code, ['Ben', 'Cy', 'Di', 'Bartholomew Jnr.']);
  await ana.page.getByRole('button', { name: 'King of the Apocalypse' }).click();
  await television.page.getByText('1 vote').waitFor();
  await ana.pick('Mode', 'Veiled');
  await ana.pick('Turn timer', '30 s');
  await ana.page.getByText('3 tables play at once').waitFor();
  await inspect(ana, 'vote');
  await inspect(television, 'tv-vote');
  for (const guest of guests) guest.isPlaying = false;

  // The clock is slowed, so that a slow machine cannot let the warm-up run out.
  await ana.press('Start');
  await ana.untilPhase('warm-up');
  arcade.clock.speed = 0.5;
  await ana.page.getByRole('button', { name: 'Practise' }).waitFor();
  await inspect(ana, 'card');
  await ana.press('Practise');
  await ana.page.getByText('Just a warm-up').waitFor();
  await inspect(ana, 'warm-up');
  await ana.press("I'm ready");
  arcade.clock.speed = 1;
  await Promise.all([ana, television].map((each) => each.untilPhase('playing')));
  arcade.clock.speed = 0.5;
  await television.page.getByText(/Table \d of 3/).waitFor();
  await inspect(television, 'tv-match');
  expect(await television.page.getByRole('button', { name: 'Menu' }).count()).toBe(0);

  await ana.press('Menu');
  await inspect(ana, 'menu');
  arcade.clock.speed = 1;
  await ana.page
    .getByRole('button', { name: /^Watch/ })
    .first()
    .click();
  await ana.press('Other tables');
  await inspect(ana, 'watching');
  await ana.press('Back to your seat');
  for (const guest of guests) guest.isPlaying = true;
  arcade.clock.speed = 60;
  await ana.page.getByRole('button', { name: 'Next game' }).waitFor({ timeout: 200_000 });
  arcade.clock.speed = 1;
  await inspect(ana, 'results');
  await inspect(television, 'tv-results');
  await ana.press('Replay');
  await ana.page.getByRole('slider').first().waitFor();
  await ana.page.keyboard.press('Escape');
  await ana.press('Next game');
  await ana.page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await inspect(ana, 'standings');
  guests[0].ask({ type: 'leave' });
  await ana.page.getByText('Gone, with points').click();
  await inspect(ana, 'gone');
  await ana.page.getByRole('list', { name: 'People who have gone' }).getByRole('button', { name: 'Ben' }).click();
  await ana.confirm('Remove from the room');
  await expect.poll(() => guests[1].status.evening.standings).toHaveLength(4);
  await ana.press('On to the podium');
  await television.page.getByRole('list', { name: 'Podium' }).waitFor();
  await inspect(ana, 'podium');
  expect(await television.page.locator('.room-code').innerText()).toBe(code);
  await inspect(television, 'tv-podium');
  await ana.confirm('Start from zero');
  await television.page.getByText('Vote for the next game').waitFor();
  expect(await television.page.locator('.scoreboard li').count()).toBe(0);
});

test('the longest name of a game stays within its picture on a narrow phone', async () => {
  const { page } = await visit('/play/king-of-the-apocalypse/options', { viewport: { width: 375, height: 667 } });
  const spills = await page.locator('.banner h1').evaluate(async (title) => {
    await document.fonts.ready;
    const words = document.createRange();
    words.selectNodeContents(title);
    const [text, picture] = [words, title.previousElementSibling].map((each) => each.getBoundingClientRect());
    return [text.top < picture.top, text.right > picture.right, text.bottom > picture.bottom];
  });
  expect(spills).toEqual([false, false, false]);
});

// King of the Apocalypse on a television, with phones as the controllers.
import { expect, test } from 'vitest';
import { configure } from '../../../../src/engine/settings.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { loadPlayable } from '../../../../test/support/games.ts';
import { inspect } from '../../../../test/support/inspect.ts';
import { joinByPhone, kilobytesOf, openTelevision } from '../../../../test/support/television.ts';
import { isOver } from '../../rules/turns.ts';
import { followedBy, standingStill } from '../../ui/play/options.ts';
import { NAMES } from '../../ui/play/words.ts';

const arcade = await openArcade(['--disable-gpu']);
const { game, bots } = await loadPlayable('king-of-the-apocalypse');
const config = configure(game, { mode: 'veiled' });
const WAYS = ['Up', 'Right', 'Down', 'Left'];
const QUICK = { reducedMotion: 'reduce' };

const button = ({ page }, name) => page.getByRole('button', { name });
const untilAbleToAct = ({ page }) =>
  page.waitForFunction(() => document.querySelector('[data-can-act=true]'), null, { polling: 10 });

/** The buttons never move, so each is looked for once. After that a thumb finds it without a look. */
async function tap(phone, name) {
  phone.boxes ??= {};
  phone.boxes[name] ??= await button(phone, name).boundingBox();
  const { x, y, width, height } = phone.boxes[name];
  await phone.page.touchscreen.tap(x + width / 2, y + height / 2);
}

async function enter(phone, move) {
  await untilAbleToAct(phone);
  const before = await phone.view();
  const plan = move.kind === 'end' ? undefined : followedBy(standingStill(before, move.unit), move, config);
  if (!plan) await tap(phone, 'End turn');
  else {
    await tap(phone, new RegExp(`^${NAMES[before.position.units[move.unit].type]} `));
    if (move.kind === 'pull') await tap(phone, /^Pull$/);
    const isInReach = (block) =>
      game.offers(before, config).some((each) => each.unit === move.unit && each.block === block);
    for (let block = 0; block <= move.block; block++) if (isInReach(block)) await tap(phone, /^(Lift|Next block)$/);
    for (let taps = plan.foes.length ? 2 : 1; taps; taps--) await tap(phone, new RegExp(`^${WAYS[move.direction]}:`));
  }
  await expect.poll(async () => (await phone.view()).position, { interval: 10 }).not.toEqual(before.position);
  if (!plan || plan.foes.length) return;
  const { blocks, units } = (await phone.view()).position;
  expect([blocks, units[move.unit].cell]).toEqual([plan.after.blocks, plan.to]);
}

test('two phones play a veiled game to its result, and the television is never told a hidden type', async () => {
  const traffic = [];
  arcade.seed = 111;
  const television = await openTelevision(arcade, QUICK);
  television.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(`${payload}`)));
  await television.page.reload();
  const ana = await joinByPhone(arcade, television.code, 'Ana', QUICK);
  const ben = await joinByPhone(arcade, television.code, 'Ben', QUICK);
  await ana.pick('Game', 'King of the Apocalypse');
  await ana.pick('Mode', 'Veiled');
  await ana.press('Start');
  for (const phone of [ana, ben]) await expect.poll(() => phone.view()).toBeDefined();
  await ana.untilPhase('playing');
  const [first, second] = (await ana.view()).position.side === 0 ? [ana, ben] : [ben, ana];

  // A step is undone, a hint is read, and a reload in mid-turn loses nothing.
  const start = await first.view();
  await enter(
    first,
    game.offers(start, config).find(({ kind }) => kind === 'move'),
  );
  await first.page.reload();
  await untilAbleToAct(first);
  await tap(first, 'Undo');
  await expect.poll(async () => (await first.view()).position).toEqual(start.position);
  await inspect(first, 'kota-phone');
  expect(await kilobytesOf(ben)).toBeLessThan(150);
  await untilAbleToAct(first);
  await button(first, 'Hint').tap();
  await first.page.getByText(/^Hint: .*(up|down|left|right)/).waitFor();

  // The second player only ends his turns, so that the game is short.
  const played = new Set();
  for (let view = start; !isOver(view.position, config); view = await first.view()) {
    if (view.position.side !== view.side) {
      await enter(second, { kind: 'end' });
      await untilAbleToAct(first);
      continue;
    }
    // Each kind of move is made once, whether or not a bot would choose it.
    const move =
      game.offers(view, config).find(({ kind }) => ['push', 'pull', 'lift'].includes(kind) && !played.has(kind)) ??
      bots.think(view, { config, seat: view.side, level: 'normal', seed: view.position.turn })[0];
    await enter(first, move);
    played.add(move.kind);
  }
  expect(played).toEqual(new Set(['move', 'push', 'pull', 'lift', 'end']));
  expect(await television.results()).toEqual(await second.results());
  expect(await first.page.locator('.results h1').textContent()).toBe('You win!');
  expect(await second.page.evaluate(() => window.buzzes)).toContain(120);

  const snapshots = traffic.filter((frame) => frame.includes('"position"'));
  expect(snapshots.length).toBeGreaterThan(10);
  for (const frame of snapshots) {
    const known = JSON.parse(frame.slice(frame.indexOf('{'))).view.position.units.filter((unit) => unit.isRevealed);
    expect(frame.match(/zombie|ninja|wizard|dragon|robot/g) ?? []).toHaveLength(known.length);
    expect(frame).not.toContain('"hint"');
  }
});

// King of the Apocalypse through the real pages.
import { expect, test } from 'vitest';
import { configure } from '../../../../src/engine/settings.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { loadPlayable } from '../../../../test/support/games.ts';
import { isOver } from '../../rules/turns.ts';
import { followedBy, standingStill } from '../../ui/play/options.ts';

// The board needs no WebGL, and is drawn far sooner without a software GPU.
const arcade = await openArcade(['--disable-gpu']);
const { game, bots } = await loadPlayable('king-of-the-apocalypse');
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const DESK = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };

const untilAbleToAct = ({ page }) => page.locator('[data-can-act=true]').waitFor({ state: 'attached' });

/** Presses the keys for one move, and waits until the table has played it. */
async function enter(player, move, config) {
  const { keyboard } = player.page;
  await untilAbleToAct(player);
  const before = await player.view();
  const { units } = before.position;
  const plan = move.kind === 'end' ? undefined : followedBy(standingStill(before, move.unit), move, config);
  if (move.kind === 'end') await keyboard.press('e');
  else {
    await keyboard.press(`${units.filter(({ side }) => side === before.side).indexOf(units[move.unit]) + 1}`);
    if (move.kind === 'lift') {
      const isInReach = (block) =>
        game.offers(before, config).some((offer) => offer.unit === move.unit && offer.block === block);
      for (let block = 0; block <= move.block; block++) if (isInReach(block)) await keyboard.press('l');
    }
    await keyboard.press(`${move.kind === 'pull' ? 'Shift+' : ''}${ARROWS[move.direction]}`);
    if (plan.foes.length) await keyboard.press('Enter');
  }
  await expect.poll(async () => (await player.view()).position, { interval: 20 }).not.toEqual(before.position);
  if (!plan) return;
  // Other keys may make a legal move too.
  const { position, log } = await player.view();
  expect(position.blocks).toEqual(plan.after.blocks);
  if (plan.foes.length) expect(log).toContainEqual(expect.objectContaining({ kind: 'fight', defender: plan.foes[0] }));
  else expect(position.units[move.unit].cell).toBe(plan.to);
}

async function playPlan(player, config) {
  const view = await player.view();
  const moves = bots.think(view, { config, seat: view.side, level: 'normal', seed: view.position.turn });
  for (const move of moves) {
    if (!isOver((await player.view()).position, config)) await enter(player, move, config);
  }
  return moves;
}

/** Ana and Ben, in the order of their first turns. */
async function duel(mode, prepare) {
  const ana = await arcade.visit('/', DESK);
  const ben = await arcade.visit('/', DESK);
  prepare?.(ben);
  await ben.page.goto(`${ben.origin}/r/${await ana.hostAs('Ana')}`);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  await ana.pick('Game', 'King of the Apocalypse');
  await ana.pick('Mode', mode);
  await ana.press('Start');
  for (const player of [ana, ben]) await expect.poll(() => player.view()).toBeDefined();
  await ana.untilPhase('playing');
  return (await ana.view()).position.side === 0 ? [ana, ben] : [ben, ana];
}

test('two browsers finish a veiled game, and the traffic never holds a hidden type', async () => {
  const traffic = [];
  const listen = (ben) =>
    ben.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(payload.toString())));
  // Games run from 15 turns to a draw after 120. This is a short one with every kind of move in it.
  arcade.seed = 29;
  const [first, second] = await duel('Veiled', listen);
  const config = configure(game, { mode: 'veiled' });
  // The second player only ends his turns, so that the game is short.
  const played = [];
  while (!isOver((await first.view()).position, config)) {
    const { side, position } = await first.view();
    if (position.side === side) played.push(...(await playPlan(first, config)));
    else {
      await enter(second, { kind: 'end' }, config);
      await expect.poll(async () => (await first.view()).position.side, { interval: 20 }).toBe(side);
    }
  }
  expect(new Set(played.map(({ kind }) => kind))).toEqual(new Set(['move', 'push', 'pull', 'lift', 'end']));
  expect(await second.results()).toEqual(await first.results());
  expect(await first.page.locator('.results h1').textContent()).toBe('You win!');

  const snapshots = traffic.filter((frame) => frame.includes('"position"'));
  expect(snapshots.length).toBeGreaterThan(10);
  for (const frame of snapshots) {
    const { units } = JSON.parse(frame.slice(frame.indexOf('{'))).view.position;
    const known = units.filter(({ side, isRevealed }) => side === 1 || isRevealed);
    expect(frame.match(/zombie|ninja|wizard|dragon|robot/g)).toHaveLength(known.length);
  }
  // The room's playlist names another game, which is no unit.
  const rest = traffic.filter((frame) => !snapshots.includes(frame)).join();
  expect(rest.replaceAll('"zombie-attack"', '')).not.toMatch(/zombie|ninja|wizard|dragon|robot/);
});

test.each([
  ['before it leaves', false],
  ['after it is played', true],
])('a connection that drops in mid-move, %s, neither loses nor doubles it', async (_, isDelivered) => {
  const [first, second] = await duel('Standard');
  const config = configure(game);
  const move = game.offers(await first.view(), config).find(({ kind }) => kind === 'move');
  await first.page.evaluate((delivers) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      if (!new TextDecoder().decode(message).includes('"moves"')) return send.call(this, message);
      WebSocket.prototype.send = send;
      window.hasDropped = true;
      this.onmessage = null;
      if (delivers) send.call(this, message);
      return this.close();
    };
  }, isDelivered);
  await enter(first, move, config);
  await enter(first, { kind: 'end' }, config);
  await untilAbleToAct(second);
  expect(await first.page.evaluate(() => window.hasDropped)).toBe(true);
  expect((await second.view()).log.filter(({ kind }) => kind === 'step')).toMatchObject([{ unit: move.unit }]);
});

test('a puzzle is finished by keyboard alone, and leads to the next', async () => {
  const player = await arcade.visit('/play/king-of-the-apocalypse/puzzles', DESK);
  const config = configure(game, { mode: 'puzzles' });
  await untilAbleToAct(player);
  while (!isOver((await player.view()).position, config)) await playPlan(player, config);
  const next = player.page.getByRole('button', { name: /^Next: / });
  await next.waitFor();
  const tabToNext = async () => {
    await player.page.keyboard.press('Tab');
    return next.evaluate((button) => button === document.activeElement);
  };
  await expect.poll(tabToNext).toBe(true);
  await player.page.keyboard.press('Enter');
  await player.untilPhase('playing');
  await expect.poll(async () => (await player.view())?.position.winner).toBe(-1);

  await player.page.goto(`${player.origin}/play/king-of-the-apocalypse/options`);
  await player.pick('Mode', 'Puzzles');
  const marked = player.page.getByRole('radiogroup', { name: 'Map' }).locator('label', { hasText: '✓' });
  await expect.poll(() => marked.allTextContents()).toEqual([`${config.map.name} ✓`]);
});

test('bots play when everyone only watches', async () => {
  const host = await arcade.visit('/', DESK);
  await host.hostAs('Ana', { warmsUp: true });
  await host.pick('Game', 'King of the Apocalypse');
  await host.press('Just watch');
  await host.press('Start');
  await expect.poll(async () => (await host.view())?.position.turn).toBeGreaterThan(2);
});

test('the server thinks for a bot, and for a player who asks for a hint', async () => {
  const player = await arcade.visit('/', DESK);
  const hints = [];
  player.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => /"hint":\[/.test(payload) && hints.push(payload)),
  );
  await player.hostAs('Ana');
  await player.pick('Game', 'King of the Apocalypse');
  await player.press('Start');
  await enter(player, { kind: 'end' }, configure(game));
  await untilAbleToAct(player);
  expect((await player.view()).position.turn).toBeGreaterThan(2);
  await player.press('Hint');
  await expect.poll(() => hints.length).toBeGreaterThan(0);
});

test("a second tab in a veiled game is shown no bot's units, and is told why it has no seat", async () => {
  const ana = await arcade.visit('/', DESK);
  const code = await ana.hostAs('Ana');
  await ana.pick('Game', 'King of the Apocalypse');
  await ana.pick('Mode', 'Veiled');
  await ana.press('Start');
  await ana.untilPhase('playing');
  const spy = await arcade.visit(`/r/${code}`, { ...DESK, viewport: { width: 360, height: 740 } });
  await spy.enterAs('Spy');
  await spy.page.getByText('This match has secrets').waitFor();
  await expect.poll(async () => (await spy.view())?.position.units.length).toBe(10);
  const { side, position } = await spy.view();
  expect([side, position.units.filter(({ type, isRevealed }) => type !== 'veiled' && !isRevealed)]).toEqual([
    undefined,
    [],
  ]);
});

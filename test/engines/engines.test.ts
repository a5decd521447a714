// Every game, a room and the editor in real Firefox and real WebKit, as a guest's: plain HTTP, to a name on the network.
import { readFileSync } from 'node:fs';
import { Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { flatDistance } from '../../src/engine/vector.ts';
import { MODES } from '../conformance/games.ts';
import { serveBuild } from '../support/built-server.js';
import { Guest } from '../support/guest.ts';
import { serveModule } from '../support/harness.ts';
import { SEED } from '../support/seed.ts';
import { ENGINES, launch } from './browsers.ts';
import { PROBES, playerAt, soon } from './player.ts';
import { startProxy } from './proxy.ts';

const [server, playthroughs] = await Promise.all([
  serveBuild({ drawSeed: () => SEED }),
  serveModule('test/conformance/playthrough.ts'),
]);
const proxy = await startProxy([server.port, playthroughs.port], PROBES);
/** Each has storage of its own. WebKit's database can lock up when a page is left in the middle of a write. */
const arcade = (name) => `http://${name}.party.test:${server.port}`;

afterAll(async () => {
  proxy.close();
  playthroughs.close();
  await server.close();
});

/** Draws a frame, and counts the colours in it before the browser clears it. */
function coloursDrawn() {
  window.drawFrame();
  const copy = Object.assign(document.createElement('canvas'), { width: 32, height: 32 }).getContext('2d');
  copy.drawImage(document.querySelector('.pane canvas'), 0, 0, 32, 32);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 32, 32).data.buffer)).size;
}

async function walk(player) {
  await soon(async () => (await player.view())?.tick).toBeGreaterThan(0);
  const { own: start } = await player.view();
  await player.holding('w', () => soon(async () => flatDistance((await player.view()).own, start)).toBeGreaterThan(1));
  await soon(() => player.evaluate(coloursDrawn)).toBeGreaterThan(50);
}

/** For each game, some input and its effect on the view. */
const PLAYS = {
  'crown-chase': walk,
  async 'snow-wars'(player) {
    await player.click('.match[data-phase=paused] .controls-cover:not([hidden])', '', 0, 100);
    await player.find('.match[data-phase=playing]');
    await walk(player);
  },
  shelter: walk,
  async 'king-of-the-apocalypse'(player) {
    await player.find('[data-can-act=true]');
    const { turn } = (await player.view()).position;
    await player.type('e');
    await soon(async () => (await player.view()).position.turn).toBeGreaterThan(turn + 1);
  },
  async 'zombie-attack'(player) {
    await player.click('[aria-label="Survivors on offer"] button');
    const { day } = await player.view();
    await soon(async () => JSON.stringify((await player.view()).own)).toContain(day.offers.people[0].id);
  },
};

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const endings = [];
  let player;

  beforeAll(async () => {
    const driver = await launch(engine, proxy.address, (ending) => endings.unshift(ending));
    await driver.manage().window().setRect({ x: 0, y: 0, width: 800, height: 560 });
    player = playerAt(driver, engine);
  });
  afterEach(async () => expect(await player.takeErrors()).toBe(''));
  afterAll(async () => {
    for (const ending of endings) await ending();
  });

  test.each([...new Set(MODES.map(({ id }) => id))])('%s is played alone', async (id) => {
    await player.open(`${arcade(id)}/play/${id}`);
    try {
      await PLAYS[id](player);
    } finally {
      await player.photograph(id);
    }
  });

  test('a room is hosted, a guest joins, and both play a match on the server', async () => {
    await player.open(arcade('room'));
    await player.find('.cabinets img');
    const coverWidths = () => [...document.querySelectorAll('.cabinets img')].map((cover) => cover.naturalWidth);
    await soon(() => player.evaluate(coverWidths)).not.toContain(0);
    await player.photograph('home');
    await player.press('Host a room');
    await (await player.find('input.field:not(.code-field)')).sendKeys('Zoë', Key.ENTER);
    await player.pick('Warm-up', 'Never');
    const code = await (await player.find('.room-code')).getText();
    const guest = new Guest(server.arcade, code, { name: 'Ben' });
    onTestFinished(() => guest.close());
    await player.find('.members bdi', 'Ben');
    await player.pick('Game', 'Shelter');
    // Its options come later, and move the button.
    await player.find('[role=radiogroup] label', 'Escape');
    await player.photograph('lobby');
    await player.press('Start');
    await walk(player);
    expect(guest.status.match.phase).toBe('playing');
  });

  test('a map is drawn in the editor, checked by a worker, and saved', async () => {
    await player.open(`${arcade('board')}/editor/king-of-the-apocalypse/new`);
    await player.press('Atlantis start');
    await player.press('Row 1, column 1: Ground');
    await player.find('.editor-checks[aria-busy=false] li');
    await player.photograph('editor-board');
    await player.find('[role=button]', 'Row 1, column 1: Atlantis start');
    await player.press('My designs');
    await player.find('.designs li *', 'New board');
    expect(await player.takeErrors()).toBe('');

    await player.open(`${arcade('plan')}/editor/crown-chase/new`);
    await player.press('Piano');
    await player.click('[role=application]', '', 20, -20);
    await player.find('[aria-label=Selection] button', 'Duplicate');
    await player.photograph('editor-plan');
  });

  test('the recorded playthroughs have the same hashes', async () => {
    await player.open(`http://party.test:${playthroughs.port}/`);
    for (const { id, mode } of MODES) {
      const played = await player.evaluate((...call) => window.subject.playthrough(...call), id, mode, 1);
      expect(played).toBe(readFileSync(`games/${id}/test/playthroughs/${mode}.txt`, 'utf8'));
    }
  });
});

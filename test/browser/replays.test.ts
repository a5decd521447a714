import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { verifyReplay } from '../../src/replay/verify.ts';
import { GAMES, sample, samplePath } from '../replay/forging.ts';
import { record } from '../replay/recording.ts';
import { installPads, padOf } from '../support/fake-pads.ts';
import { openReplay } from '../support/games.ts';
import { serveModule } from '../support/harness.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

/** Draws frames until `read` gives what is wanted. */
const drawUntil = (visitor, read) => expect.poll(() => visitor.draw().then(read));

async function drop({ page }, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(contents)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

test('a match of each game that is recorded in Chromium verifies in Node', async () => {
  const served = await serveModule('test/replay/recording.ts');
  const page = await served.open(arcade.browser);
  onTestFinished(() => page.close().then(served.close));
  for (const id of GAMES) {
    const recordThere = async (game) => {
      const steps = ['king-of-the-apocalypse', 'zombie-attack'].includes(game) ? 12 : 700;
      return [...(await window.subject.record(game, { steps })).bytes];
    };
    const playback = await openReplay(Uint8Array.from(await page.evaluate(recordThere, id)), id);
    expect(playback.replay.header.steps).toBeGreaterThan(11);
    expect(verifyReplay(playback).status).toBe('verified');
  }
});

test('a dropped real-time replay plays, steps, seeks back without old news, and shows minds', async () => {
  const { bytes } = await record('shelter', { steps: 1500, names: ['<b>Eve</b>'] });
  const wave = (await openReplay(bytes, 'shelter')).replay.header.marks.find(({ text }) => text.startsWith('Wave 1'));
  const visitor = await arcade.visit('/', { scripts: [installPads] });
  const { page, press } = visitor;
  const tick = async () => (await visitor.view())?.tick;
  await drop(visitor, 'night.rumpus', bytes);
  await drawUntil(visitor, tick).toBeGreaterThan(0);
  await press('Pause');
  await page.getByLabel('Position').fill('100');
  await press('Step forward');
  expect(await tick()).toBe(202);
  await page.keyboard.press('Comma');
  await page.keyboard.press('ArrowLeft');
  expect(await tick()).toBe(50);
  await page.getByLabel('Position').focus();
  await padOf(page, 0).tap('right');
  await expect.poll(tick).toBe(200);

  await page.getByLabel('View', { exact: true }).selectOption({ label: '<b>Eve</b>' });
  expect((await visitor.view()).own.body).toBe('person');
  await page.locator('.replay-pins i[data-text*="Wave 1"]').click();
  expect(await tick()).toBeCloseTo(wave.step - 60, -1);
  await page.getByLabel('Position').fill(`${Math.ceil(wave.step / 2) + 1}`);
  const news = () => page.locator('.shelter-front').innerText();
  await drawUntil(visitor, news).toMatch(/wave/i);
  await page.getByRole('button', { name: /^Minds/ }).click();
  await page.keyboard.press('Home');
  await drawUntil(visitor, news).not.toMatch(/wave/i);
  expect(await page.getByRole('region', { name: 'Minds' }).isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Watch a replay' }).waitFor();
});

test('a picked board game shows each side its own veil, ends in its result, and can be shared', async () => {
  const id = 'king-of-the-apocalypse';
  const visitor = await arcade.visit('/replays');
  const { page, press } = visitor;
  const kept = new Map();
  await page.route('**/api/replays', (route) => {
    kept.set('k1', route.request().postDataBuffer());
    return route.fulfill({ json: { id: 'k1' } });
  });
  await page.route('**/api/replays/*', (route) => {
    const body = kept.get(route.request().url().split('/').at(-1));
    return route.fulfill(body ? { body } : { status: 404, json: { error: 'That replay has expired.' } });
  });
  await page.getByLabel('Choose a file').setInputFiles(samplePath(id));
  await press('Pause');
  const turn = () => page.locator('[data-turn]').evaluateAll((all) => Number(all[0]?.dataset.turn));
  const veiled = async () => (await visitor.view()).position.units.filter(({ type }) => type === 'veiled').length;
  await drawUntil(visitor, turn).toBe(1);
  expect(await veiled()).toBe(0);
  await page.keyboard.press('KeyV');
  expect(await veiled()).toBe(5);
  await page.getByLabel('Speed').selectOption('8');
  await press('Play');
  await drawUntil(visitor, turn).toBeGreaterThan(1);

  await press('Moments');
  await page.getByRole('button', { name: /sets the base on fire/ }).click();
  await drawUntil(visitor, () => page.locator('.replay-ending h2').allTextContents()).toEqual([
    expect.stringMatching(/ wins$/),
  ]);
  await press('Watch again');
  await press('Pause');
  await drawUntil(visitor, turn).toBe(1);

  await press('Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(download.suggestedFilename()).toBe(`${id}-1.rumpus`);
  expect(new Uint8Array(readFileSync(await download.path()))).toEqual(sample(id));
  await page.route('**/api/replays', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }), { times: 1 });
  await press('Copy link');
  await page.getByText('The replay could not be uploaded. The server answered with error 502.').waitFor();
  await press('Copy link');
  await page.getByText('The link is copied.').waitFor();
  await page.goto(await page.getByLabel('Link').inputValue());
  await drawUntil(visitor, turn).toBeGreaterThan(0);
  await page.goto(`${visitor.origin}/replays/gone`);
  await page.getByText('That replay has expired.').waitFor();
  await drop(visitor, 'half.rumpus', sample(id).subarray(0, 500));
  await page.getByText('half.rumpus: this replay is cut off.').waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Watch a replay' }).waitFor();
});

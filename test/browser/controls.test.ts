import type { Browser, BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import type { ControlScheme } from '../../src/kit/input/controls.ts';
import { launchChromium } from '../support/chromium.ts';
import { serveModule } from '../support/harness.ts';

declare const subject: typeof import('./fixtures/controls.ts');

const STILL = { x: 0, y: 0 };
const FORWARD = { x: 0, y: 1 };
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 980, height: 450 } };

let browser: Browser;
let served: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
let devtools: CDPSession;
let errors: Error[];

beforeAll(async () => {
  [browser, served] = await Promise.all([launchChromium(), serveModule('test/browser/fixtures/controls.ts')]);
});
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  served.close();
});

async function open(look: ControlScheme['look'], options: BrowserContextOptions = {}, ...scripts: (() => void)[]) {
  page = await served.open(browser, { viewport: { width: 640, height: 360 }, ...options }, ...scripts);
  errors = [];
  page.on('pageerror', (error) => errors.push(error));
  devtools = await page.context().newCDPSession(page);
  await page.evaluate((look) => subject.start(look), look);
}

const move = () => page.evaluate(() => subject.controls.move());
const look = () => page.evaluate(() => subject.controls.takeLook());
const isDown = (button: string) => page.evaluate((name) => subject.controls.isDown(name), button);
const takePress = (button: string) => page.evaluate((name) => subject.controls.takePress(name), button);
const labelOf = (button: string) => page.evaluate((name) => subject.controls.labelOf(name), button);
const setEnabled = (isEnabled: boolean) => page.evaluate((is) => subject.controls.setEnabled(is), isEnabled);
const menus = () => page.evaluate(() => subject.menus);
const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
const isCovered = () => page.getByText('Click to play').isVisible();
const hasThumbControls = () => page.locator('.controls-stick').isVisible();
const hold = (code: string, key: string) => devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: [number, number][]) =>
  devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

async function lock() {
  await page.mouse.click(100, 200);
  await expect.poll(isCovered).toBe(false);
}

describe('a keyboard', () => {
  test('runs no faster diagonally, and a quick tap counts once', async () => {
    await open('never');
    for (const key of ['w', 'ArrowUp', 'd']) await page.keyboard.down(key);
    expect(await move()).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) });
    await page.keyboard.press('Space');
    expect([await isDown('jump'), await takePress('jump'), await takePress('jump')]).toEqual([false, true, false]);
    await page.keyboard.down('j');
    await page.keyboard.down('j');
    expect([await isDown('jump'), await takePress('jump'), await takePress('jump')]).toEqual([true, true, false]);
  });

  test.for([
    ['French', 'z', 'ZQSD', 'A'],
    ['Dvorak', ',', ',AOE', "'"],
  ] as const)('that is %s moves by position, and the help shows its letters from then on', async ([, key, wasd, q]) => {
    await open('never');
    await page.evaluate(() => {
      subject.effect(() => {
        document.title = subject.controls.labelOf('move');
      });
    });
    expect(await page.title()).toBe('WASD');
    await hold('KeyW', key);
    expect([await move(), await page.title(), await labelOf('throw')]).toEqual([FORWARD, wasd, q]);
    await page.reload();
    await page.evaluate(() => subject.start('never'));
    expect([await labelOf('move'), await labelOf('sprint')]).toEqual([wasd, 'Shift']);
  });

  test('lets go of everything when the player turns to something else', async () => {
    await open('never');
    const distractions = {
      command: () => page.keyboard.press('Meta'),
      hiddenTab: () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
      contextMenu: () => page.mouse.click(100, 200, { button: 'right' }),
      blur: () =>
        page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow!.focus()),
    };
    for (const [name, distract] of Object.entries(distractions)) {
      await hold('KeyW', 'w');
      await hold('Space', ' ');
      expect(await move(), name).toEqual(FORWARD);
      await distract();
      expect([await move(), await isDown('jump')], name).toEqual([STILL, false]);
    }
  });

  test('still types and gives shortcuts, and opens and closes the menu', async () => {
    await open('never');
    await page.keyboard.press('Control+q');
    await page.locator('input').pressSequentially('was q');
    expect([await page.inputValue('input'), await takePress('throw')]).toEqual(['was q', false]);
    await page.locator('input').blur();
    await page.keyboard.down('w');
    await page.keyboard.press('Escape');
    await setEnabled(false);
    await page.keyboard.press('Space');
    await page.keyboard.press('Escape');
    expect([await move(), await takePress('jump'), await menus()]).toEqual([STILL, false, 2]);
  });

  test('does nothing once the match is left', async () => {
    await open('always');
    await lock();
    await page.evaluate(() => subject.controls.dispose());
    await page.keyboard.press('Escape');
    expect([await menus(), await page.locator('.controls').count()]).toEqual([0, 0]);
    await expect.poll(isLocked).toBe(false);
  });
});

describe('a mouse', () => {
  test('is captured by a click that throws nothing, and is freed for the menu', async () => {
    await open('always');
    expect(await isCovered()).toBe(true);
    await lock();
    expect([await isLocked(), await takePress('throw')]).toEqual([true, false]);
    await page.mouse.down();
    expect([await isDown('throw'), await takePress('throw')]).toEqual([true, true]);
    await setEnabled(false);
    await expect.poll(isLocked).toBe(false);
    expect([await isCovered(), await isDown('throw')]).toEqual([false, false]);
  });

  test('where looking is optional, play does not wait for it: a click acts and captures, if that is wanted', async () => {
    await open('optional');
    expect(await isCovered()).toBe(false);
    await lock();
    expect([await isLocked(), await takePress('throw')]).toEqual([true, true]);
    await page.evaluate(() => subject.prefer({ steersCamera: false }));
    await expect.poll(isLocked).toBe(false);
    await page.mouse.click(200, 200);
    expect([await isLocked(), await takePress('throw')]).toEqual([false, true]);
  });

  test('turns the view, but one huge jump does not spin it', async () => {
    await open('always');
    await lock();
    await page.mouse.move(101, 200);
    await look();
    await page.mouse.move(141, 180);
    expect(await look()).toEqual({ yaw: expect.closeTo(0.1), pitch: expect.closeTo(0.05) });
    await page.mouse.move(3141, 180);
    await page.mouse.move(3145, 180);
    expect((await look()).yaw).toBeCloseTo(0.01);
  });

  test('turns the view as soon as it is captured, even before the browser announces that', async () => {
    await open('always', {}, () => addEventListener('pointerlockchange', (event) => event.stopPropagation(), true));
    await page.mouse.click(100, 200);
    await expect.poll(isLocked).toBe(true);
    await page.mouse.move(140, 200);
    expect((await look()).yaw).toBeCloseTo(0.1);
  });

  test.for(['promise', 'event'])('gets a cover and no error when a quick re-lock is refused by %s', async (form) => {
    await open('always');
    await lock();
    await page.keyboard.down('w');
    const allow = await page.evaluateHandle((form) => {
      const { requestPointerLock } = Element.prototype;
      document.exitPointerLock();
      Element.prototype.requestPointerLock = () =>
        form === 'promise'
          ? Promise.reject(new DOMException('Too soon', 'SecurityError'))
          : (void document.dispatchEvent(new Event('pointerlockerror')) as never);
      return () => Object.assign(Element.prototype, { requestPointerLock });
    }, form);
    await expect.poll(isCovered).toBe(true);
    await page.mouse.click(100, 200);
    expect([await isCovered(), await move(), await takePress('throw')]).toEqual([true, STILL, false]);
    await allow.evaluate((restore) => void restore());
    await lock();
    expect(await isLocked()).toBe(true);
  });

  test.for([
    ['missing', 0, () => Object.assign(Element.prototype, { requestPointerLock: undefined })],
    ['always refused', 3, () => Object.assign(Element.prototype, { requestPointerLock: () => Promise.reject() })],
  ] as const)('drags to look where pointer lock is %s', async ([, clicks, before]) => {
    await open('always', {}, before);
    await page.mouse.move(100, 200);
    for (let click = 0; click < clicks; click++) await page.mouse.click(100, 200);
    await page.mouse.down();
    await page.mouse.move(140, 200);
    await page.mouse.up();
    expect([await isCovered(), (await look()).yaw, await takePress('throw')]).toEqual([false, 0.2, false]);
    await page.mouse.click(140, 200);
    expect(await takePress('throw')).toBe(true);
  });
});

describe('a touch screen', () => {
  test('runs, looks and throws at once, and a cancelled touch lets go of it all', async () => {
    await open('always', PHONE);
    expect([await hasThumbControls(), await isCovered(), await labelOf('move')]).toEqual([true, false, 'Stick']);
    const { x, y } = (await page.getByRole('button', { name: 'Throw' }).boundingBox())!;
    await touch('touchStart', [150, 300], [600, 150], [x + 40, y + 40]);
    await touch('touchMove', [150, 200], [650, 150], [x + 40, y + 40]);
    await expect.poll(move).toEqual(FORWARD);
    expect([(await look()).yaw, await isDown('throw')]).toEqual([expect.closeTo(0.3), true]);
    expect([await takePress('throw'), await takePress('throw')]).toEqual([true, false]);
    expect(await page.evaluate(() => [scrollY, visualViewport!.scale])).toEqual([0, 1]);
    await touch('touchCancel');
    expect([await move(), await isDown('throw')]).toEqual([STILL, false]);
    await setEnabled(false);
    expect(await hasThumbControls()).toBe(false);
  });

  test('on a laptop shows its controls only while it is the device last used', async () => {
    await open('always');
    expect([await hasThumbControls(), await isCovered()]).toEqual([false, true]);
    await touch('touchStart', [150, 300]);
    await touch('touchMove', [150, 200]);
    await expect.poll(move).toEqual(FORWARD);
    await touch('touchEnd');
    expect([await hasThumbControls(), await isCovered(), await move()]).toEqual([true, false, STILL]);
    await page.keyboard.press('w');
    expect([await hasThumbControls(), await labelOf('jump')]).toEqual([false, 'Space']);
  });
});

describe('a pad', () => {
  test('ignores drift, plays, opens the menu, and lets go when unplugged', async () => {
    await open('always');
    await page.evaluate(() => subject.setPad([0], [0.1, -0.1, 0, 0]));
    await expect.poll(() => isDown('jump')).toBe(true);
    expect([await move(), await takePress('jump'), await labelOf('throw')]).toEqual([STILL, true, 'RT']);
    await page.evaluate(() => subject.setPad([0], [0, -1, 1, 0]));
    await expect.poll(move).toEqual(FORWARD);
    expect([(await look()).yaw > 0, await takePress('jump'), await isCovered()]).toEqual([true, false, false]);
    await page.evaluate(() => subject.setPad());
    await expect.poll(move).toEqual(STILL);
    expect(await isDown('jump')).toBe(false);

    await setEnabled(false);
    await page.evaluate(() => subject.setPad([9, 0, 12]));
    await expect.poll(menus).toBe(1);
    await setEnabled(true);
    await expect.poll(move).toEqual(FORWARD);
    expect([await takePress('jump'), await menus()]).toEqual([false, 1]);
  });

  test('can have its sticks swapped and its look inverted', async () => {
    await open('always');
    await page.evaluate(() => subject.prefer({ swapsSticks: true, invertsLook: true }));
    await page.evaluate(() => subject.setPad([], [0, -1, 1, 0]));
    await expect.poll(move).toEqual({ x: 1, y: expect.closeTo(0) });
    expect([(await look()).pitch < 0, await labelOf('move')]).toEqual([true, 'Right stick']);
  });

  test('that the browser forbids leaves the keyboard working', async () => {
    await open('never', {}, () => {
      navigator.getGamepads = () => {
        throw new DOMException('Not here', 'SecurityError');
      };
    });
    await page.keyboard.down('w');
    expect([await move(), await page.evaluate(() => isSecureContext)]).toEqual([FORWARD, false]);
  });
});

describe('pointing and watching', () => {
  const cursor = () => page.evaluate(() => subject.controls.cursor());
  const rightStick = () => page.evaluate(() => subject.controls.rightStick());

  test('the mouse points once it has stirred, until a pad with its right stick is taken up', async () => {
    await open('never');
    expect([await cursor(), await rightStick()]).toEqual([undefined, undefined]);
    await page.mouse.move(120, 80);
    expect(await cursor()).toEqual({ x: 120, y: 80 });
    await page.evaluate(() => subject.setPad([], [0, 0, 0, -1]));
    await expect.poll(rightStick).toEqual(FORWARD);
    expect(await cursor()).toBeUndefined();
    await page.evaluate(() => subject.setPad([], [0, 0, 0.1, -0.1]));
    await expect.poll(rightStick).toBeUndefined();
    await page.mouse.click(200, 100);
    expect(await cursor()).toEqual({ x: 200, y: 100 });
  });

  test('a finger is no cursor', async () => {
    await open('never', PHONE);
    await page.touchscreen.tap(600, 100);
    await page.keyboard.press('w');
    expect(await cursor()).toBeUndefined();
  });

  test('only a button for watching counts while the controls are off', async () => {
    await open('never');
    await setEnabled(false);
    for (const key of ['m', 'j']) await page.keyboard.press(key);
    expect([await takePress('map'), await takePress('map'), await takePress('jump')]).toEqual([true, false, false]);
    await page.evaluate(() => subject.setPad([8, 0]));
    await expect.poll(() => takePress('map')).toBe(true);
    expect(await takePress('jump')).toBe(false);
  });
});

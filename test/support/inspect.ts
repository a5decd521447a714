// Looks a page over at the sizes of a phone, either way up, and of a television, in the largest text.
import { expect } from 'vitest';
import { TEXT_SCALES } from '../../src/kit/preferences.ts';
import { expectAccessible } from './axe.ts';
import { findMisfits } from './misfits.ts';

const SIZES = [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 1920, height: 1080 },
];

/** A phone with a notch and a home bar, either way up. */
export const NOTCHED = [
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
];

const within = (selector) => `:is(${selector}), :is(${selector}) *`;

const MAY_BE_HIDDEN = [
  // What moves about a game's world passes behind panels and out of the picture.
  within('.hud-pin, .hud-pointer, .kota-board, .za-tag'),
  // These cards are meant to lie over the game, but not over its own word on who won.
  ':is(.match:has(.results, .watching > .panel) .panes, .replay:has(.replay-ending) .replay-stage) :not(.kota-ending *)',
].join();

/** A page that lays itself out in script, or shows something in passing, gets this many more looks. */
const MAX_RETRIES = 2;

/** Does what the setting does, and gives the scale that it replaced. */
function scaleText(scale) {
  const { style } = document.documentElement;
  const before = style.getPropertyValue('--text-wish');
  style.setProperty('--text-wish', scale);
  return before;
}

/** `SHOTS=DIR` keeps pictures. */
async function keepPicture({ page, draw }, name) {
  await draw();
  await page.evaluate('if (window.transparency) transparency.disabled = true');
  await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, animations: 'disabled' });
  await page.evaluate('if (window.transparency) transparency.disabled = false');
}

/** What is off the screen, clipped, covered or tiny at each size. `NOTCH=1` looks at a phone with a notch. */
export async function misfitsOf(
  { page, draw },
  name,
  { except, retries = MAX_RETRIES, sizes = process.env.NOTCH ? NOTCHED : SIZES } = {},
) {
  const size = page.viewportSize();
  const scale = await page.evaluate(scaleText, TEXT_SCALES.largest);
  const misfits = [];
  async function look(left) {
    // An observer is called once the browser has laid out a frame of its own.
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement);
        }),
    );
    await draw();
    const found = await page.evaluate(findMisfits, except ? `${MAY_BE_HIDDEN}, ${within(except)}` : MAY_BE_HIDDEN);
    return found.length && left ? look(left - 1) : found;
  }
  const devtools = sizes === NOTCHED && (await page.context().newCDPSession(page));
  for (const { insets, ...each } of sizes) {
    await page.setViewportSize(each);
    if (devtools) await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    misfits.push(...(await look(retries)).map((misfit) => `${each.width}×${each.height}: ${misfit}`));
    if (process.env.SHOTS) await keepPicture({ page, draw }, `${name}-${each.width}`);
  }
  if (devtools) await devtools.detach();
  await page.evaluate(scaleText, scale);
  await page.setViewportSize(size);
  if (process.env.SHOTS) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    await keepPicture({ page, draw }, `${name}-forced`);
    await page.emulateMedia({ forcedColors: null, colorScheme: null });
  }
  return misfits;
}

/**
 * axe finds nothing serious, and at each size every word can be read and every control pressed. `except` is a selector
 * for what is meant to run out of sight, such as a map that is panned.
 */
export async function inspect(visitor, name, options) {
  await expectAccessible(visitor.page);
  expect.soft(await misfitsOf(visitor, name, options), name).toEqual([]);
}

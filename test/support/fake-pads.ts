// Pads for a page under test, all of one model, behind `navigator.getGamepads`.
import { DOUBLE_MILLISECONDS } from '../../src/kit/input/double-press.ts';

/** A script to run before the page's own. */
export function installPads() {
  window.fakePads = { slots: [null, null, null, null, null, null], reads: 0 };
  navigator.getGamepads = () => {
    window.fakePads.reads++;
    return window.fakePads.slots;
  };
}

const MAX_STEPS = 30;
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 up down left right'.split(' ');

/** The pad at an index. Each change lasts until the page has read it, and a tap is over before it can repeat. */
export function padOf(page, index = 0, mapping = 'standard') {
  const play = (...states) =>
    page.evaluate(
      async ([index, mapping, states]) => {
        const { getGamepads } = navigator;
        for (const state of states) {
          const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: state?.down.includes(button) }));
          const pad = state && { index, id: 'Pad', connected: true, mapping, axes: state.axes, buttons };
          window.fakePads.slots[index] = pad;
          await new Promise((wasRead) => {
            navigator.getGamepads = () => {
              // The page's next reading comes after everyone has heard of this one.
              setTimeout(wasRead);
              return getGamepads();
            };
          });
          navigator.getGamepads = getGamepads;
        }
      },
      [index, mapping, states],
    );
  const holding = (names = [], axes = [0, 0, 0, 0]) => ({ down: names.map((name) => BUTTONS.indexOf(name)), axes });
  let last;
  async function tap(...names) {
    for (const name of names) {
      // A person reads the screen between two presses of A.
      if (name === 'A' && last === 'A') await page.waitForTimeout(DOUBLE_MILLISECONDS.button);
      await play(holding([name]), holding());
      last = name;
    }
  }
  return {
    hold: (names, axes) => play(holding(names, axes)),
    plugIn: () => play(holding()),
    unplug: () => play(null),
    tap,
    doubleTap: (name) => play(holding([name]), holding(), holding([name]), holding()),
    /** Steers the focus to a control as a person would: to its row, and then along that. */
    async reach(locator) {
      for (let steps = 0; steps < MAX_STEPS; steps++) {
        const way = await locator.evaluate((wanted) => {
          if (wanted === document.activeElement) return undefined;
          const [to, from] = [wanted, document.activeElement].map((each) => each.getBoundingClientRect());
          if (document.activeElement === document.body || to.top >= from.bottom) return 'down';
          return to.bottom <= from.top ? 'up' : to.left < from.left ? 'left' : 'right';
        });
        if (!way) return;
        await tap(way);
      }
      throw new Error(`A pad cannot reach ${locator}.`);
    },
  };
}

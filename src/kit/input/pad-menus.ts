// Pad navigation for every menu: the stick or the d-pad moves the focus, A activates, and B goes back.
import { createPressFilter } from './double-press.ts';
import { focusOn, moveFocus, stopsIn } from './focus.ts';
import { createNudger, type NavDirection } from './menu-navigation.ts';
import { topMenu } from './menus.ts';
import { PAD, watchPads } from './pads.ts';

const TEXT_FIELD = 'input:is(:not([type]), [type=text], [type=search], [type=password])';
/** Where the focus starts, best first. */
const FIRST_STOPS = ['[autofocus]', '.button.gold', ':checked', '*'];

const claims = new Set<(pad: number) => boolean>();
let lastPad: number | undefined;

/** The index of the pad that last worked a menu. */
export const lastMenuPad = (): number | undefined => lastPad;

/**
 * `claim` is told of A before the menu is, and returns whether it has handled the press. Returns a function that stops
 * this.
 */
export function claimPresses(claim: (pad: number) => boolean): () => void {
  claims.add(claim);
  return () => claims.delete(claim);
}

/** A menu marks its back button with `data-back`. If that would leave the whole page, the first B only focuses it. */
function goBack(menu: HTMLElement): void {
  const exit = menu.querySelector<HTMLElement>('[data-back]');
  if (menu instanceof HTMLDialogElement) {
    if (menu.dispatchEvent(new Event('cancel', { cancelable: true }))) menu.close();
  } else if (menu.matches('[role=dialog]') || exit === document.activeElement) exit?.click();
  else focusOn(exit ?? undefined);
}

/** `openKeyboard` shows the on-screen keyboard for a text field. */
export function watchPadMenus(openKeyboard: (field: HTMLInputElement) => void): void {
  const root = document.documentElement;
  const nudgesIn = createNudger();
  const isStray = createPressFilter();

  function act(deed: NavDirection | 'go' | 'back', pad: number): void {
    const menu = topMenu();
    if (!menu) return;
    const stops = stopsIn(menu);
    const focused = stops.find((stop) => stop === document.activeElement);
    lastPad = pad;
    if (isStray(`${pad} ${deed}`, performance.now()) && deed === 'go') return;
    if (deed === 'back') goBack(menu);
    else if (!focused) focusOn(FIRST_STOPS.flatMap((kind) => stops.find((stop) => stop.matches(kind)) ?? [])[0]);
    else if (deed !== 'go') moveFocus(focused, stops, deed);
    else if (focused.matches(TEXT_FIELD)) openKeyboard(focused as HTMLInputElement);
    else focused.click();
  }

  watchPads((news) => {
    const nudges = nudgesIn(news);
    if (news.pads.some(({ isActive }) => isActive)) root.dataset.pad = '';
    // A control that waits for a button to be named must get it.
    if (!news.isForMenu || !news.isAttended || document.querySelector('[data-listening]')) return;
    for (const [way, index] of nudges) act(way, index);
    for (const { index, pressed } of news.pads) {
      if (pressed.includes(PAD.a) && ![...claims].some((claim) => claim(index))) act('go', index);
      else if (pressed.includes(PAD.b)) act('back', index);
    }
  });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => delete root.dataset.pad, true);
}

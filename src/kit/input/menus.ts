// Finds the menu that the pads control, if there is one.

/** From the top down. */
const OVER_A_PRELUDE = ['dialog[open]', '[role=dialog]'];
const MENUS = [...OVER_A_PRELUDE, '.results', '[data-menu]', 'main.page'];

export const isShowing = (element: Element): boolean =>
  element.getClientRects().length > 0 &&
  !element.closest('[inert]') &&
  getComputedStyle(element).visibility !== 'hidden';

export function topMenu(): HTMLElement | undefined {
  for (const selector of document.querySelector('.prelude-act') ? OVER_A_PRELUDE : MENUS) {
    const menu = [...document.querySelectorAll<HTMLElement>(selector)].findLast(isShowing);
    if (menu) return menu;
  }
  return undefined;
}

/** While a menu is open the pads move its focus, and a game's screen should ignore them. */
export const isMenuUp = (): boolean => topMenu() !== undefined;

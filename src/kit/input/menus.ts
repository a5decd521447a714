// Which menu, if any, has the pads.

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

/** While one is, pads move the focus in it, and a screen should leave them alone. */
export const isMenuUp = (): boolean => topMenu() !== undefined;

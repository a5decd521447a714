// Keys, by position. Shortcuts and typing are left to the browser.
import { type Hands, type Push, press, releaseAll } from './hands.ts';
import { buttonsWhere } from './scheme.ts';

const PUSHES: Record<string, Push> = {
  KeyW: { x: 0, y: 1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: -1 },
  KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
};

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));

const isShortcut = ({ ctrlKey, altKey, metaKey, key }: KeyboardEvent): boolean =>
  metaKey || (ctrlKey && key !== 'Control') || (altKey && key !== 'Alt');

export function watchKeyboard(hands: Hands, onMenu: () => void): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.key === 'Escape') {
      if (!repeat && !event.isComposing) onMenu();
      return;
    }
    if (isTyping(event) || isShortcut(event)) return;
    const buttons = buttonsWhere(hands.scheme, ({ keys }) => keys.includes(code));
    const push = PUSHES[code];
    if (!push && !buttons.length) return;
    hands.device.value = 'keyboard';
    if (!repeat) press(hands, buttons);
    if (!hands.isEnabled.peek()) return;
    event.preventDefault();
    hands.grips.set(code, { buttons, push });
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS reports no release for a key that comes up while Command is down.
    if (event.key === 'Meta') releaseAll(hands);
    // Firefox clicks the focused button when Space comes up.
    else if (hands.grips.delete(event.code)) event.preventDefault();
  }

  addEventListener('keydown', onKeyDown, { signal: hands.signal });
  addEventListener('keyup', onKeyUp, { signal: hands.signal, capture: true });
}

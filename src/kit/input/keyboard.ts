// Keys, by position. Shortcuts and typing are left to the browser.
import { gripOf } from './bindings.ts';
import { type Hands, press, releaseAll } from './hands.ts';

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
    const grip = gripOf(hands.scheme, code);
    if (!grip) return;
    hands.device.value = 'keyboard';
    if (!repeat) press(hands, grip.buttons);
    if (!hands.isEnabled.peek()) return;
    event.preventDefault();
    hands.grips.set(code, grip);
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

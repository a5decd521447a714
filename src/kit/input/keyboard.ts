// Keys, by position. Shortcuts and typing are left to the browser.
import { heldInputOf } from './bindings.ts';
import { type InputState, press, releaseAll } from './input-state.ts';

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));

const isShortcut = ({ ctrlKey, altKey, metaKey, key }: KeyboardEvent): boolean =>
  metaKey || (ctrlKey && key !== 'Control') || (altKey && key !== 'Alt');

export function watchKeyboard(inputState: InputState, onMenu: () => void): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.key === 'Escape') {
      if (!repeat && !event.isComposing) onMenu();
      return;
    }
    if (isTyping(event) || isShortcut(event)) return;
    const grip = heldInputOf(inputState.scheme, code);
    if (!grip) return;
    inputState.device.value = 'keyboard';
    if (!repeat) press(inputState, grip.buttons);
    if (!inputState.isEnabled.peek()) return;
    event.preventDefault();
    inputState.heldInputs.set(code, grip);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS reports no release for a key that comes up while Command is down.
    if (event.key === 'Meta') releaseAll(inputState);
    // Firefox clicks the focused button when Space comes up.
    else if (inputState.heldInputs.delete(event.code)) event.preventDefault();
  }

  addEventListener('keydown', onKeyDown, { signal: inputState.signal });
  addEventListener('keyup', onKeyUp, { signal: inputState.signal, capture: true });
}

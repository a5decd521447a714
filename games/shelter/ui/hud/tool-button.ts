// A button that lies over the game.
import { element } from '../../../../src/kit/hud/elements.ts';
import type { Parts } from './slot.ts';

export function toolButton(label: string, onPress: () => void, ...parts: Parts): HTMLElement {
  const button = element('button', 'shelter-tool', ...parts);
  button.type = 'button';
  button.ariaLabel = label;
  // A click fires only when no other finger is down, and a thumb is usually on the stick.
  button.addEventListener('pointerdown', (event) => event.button === 0 && onPress());
  button.addEventListener('click', ({ detail }) => detail === 0 && onPress());
  // With the focus, it would take the next Space or Enter.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  return button;
}

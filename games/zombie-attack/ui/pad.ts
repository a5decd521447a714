// Gamepad input. The d-pad moves the focus as the arrow keys do, A presses, and the other buttons are shortcuts.
import { createPressFilter } from '../../../src/kit/input/double-press.ts';
import { watchTurnInput } from '../../../src/kit/turn-input.ts';
import type { FightViewer } from './fight/fight-viewer.ts';
import { ARROWS, buttonsIn, byNight, moveFocus } from './keys.ts';
import type { UiState } from './ui-state.ts';

const AS_KEYS: Record<string, string> = { X: 'p', Y: 's', RT: 'f', LT: 'n' };

/** Returns a function that stops listening. */
export function listenToPads(
  root: HTMLElement,
  { frame, playback, planner }: UiState,
  fightViewer: FightViewer,
): () => void {
  const isStray = createPressFilter();
  function lookAlong(way: number): void {
    const rivals = buttonsIn(root, '.za-top nav');
    const at = rivals.findIndex(({ ariaPressed }) => ariaPressed === 'true');
    rivals.at((at + way) % rivals.length)?.click();
  }

  function onPress(name: string): void {
    const { phase, seat } = frame.peek();
    if (phase !== 'playing' || (isStray(name, performance.now()) && name === 'A')) return;
    const [arrow, focused] = [ARROWS[name], document.activeElement];
    if (arrow) moveFocus(root, arrow);
    else if (name === 'A' && focused instanceof HTMLButtonElement && root.contains(focused)) focused.click();
    else if (name === 'A') (buttonsIn(root, '[data-lead]')[0] ?? buttonsIn(root)[0])?.focus();
    else if (name === 'LB' || name === 'RB') lookAlong(name === 'LB' ? -1 : 1);
    else if (playback.night.peek()) {
      if (name === 'Y' && playback.hasEnded) buttonsIn(root, '.za-dawn')[0]?.click();
      else byNight(AS_KEYS[name] ?? '', fightViewer);
    } else if (name === 'Y') planner.ready();
    else if (name === 'B') {
      planner.clearSelection();
      if (seat !== undefined) playback.follow(seat);
    }
  }

  return watchTurnInput(() => frame.peek().isCovered, onPress);
}

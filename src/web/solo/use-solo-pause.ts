// A solo match runs only while its player is at it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LockState } from '../../kit/input/input-state.ts';
import type { Phase } from '../../protocol/status.ts';
import type { Session } from '../session.ts';

interface Attention {
  isMenuOpen: boolean;
  /** Every pane is ready. Until then a bot would play for its player. */
  isLoaded: boolean;
  lock: LockState | undefined;
  openMenu(): void;
}

/**
 * The match waits behind the menu, and behind the cover that asks for a click. The menu opens when the page is hidden,
 * or loses the focus or the mouse.
 */
export function useSoloPause(
  session: Session,
  phase: Phase,
  { isMenuOpen, isLoaded, lock, openMenu }: Attention,
): void {
  const isHeld = isMenuOpen || lock === 'awaited';
  const before = useRef({ phase, lock });

  useLayoutEffect(() => {
    if (session.code) return;
    if (phase === 'playing' && isHeld) session.client.ask({ type: 'pause' });
    if (phase === 'paused' && !isHeld && isLoaded) session.client.ask({ type: 'resume' });
  }, [session, phase, isHeld, isLoaded]);

  useLayoutEffect(() => {
    const was = before.current;
    before.current = { phase, lock };
    if (session.code || phase !== 'playing') return undefined;
    const hasLostMouse = was.lock === 'held' && (lock === 'awaited' || lock === 'offered');
    // A pad works without the focus, so only a match that begins by itself needs it.
    const beganUnseen = was.phase === 'gathering' && !document.hasFocus();
    if (hasLostMouse || beganUnseen || document.hidden) openMenu();
    const life = new AbortController();
    addEventListener('blur', openMenu, { signal: life.signal });
    document.addEventListener('visibilitychange', () => document.hidden && openMenu(), { signal: life.signal });
    return () => life.abort();
  }, [session, phase, lock]);
}

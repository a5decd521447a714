// Which page the address names. Moving between pages does not reload.
import { type ReadonlySignal, signal } from '@preact/signals';
import { addressOf, pathOf } from './base.ts';

function segmentsOf(path: string): string[] {
  try {
    return path.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return [path];
  }
}

const current = signal(segmentsOf(pathOf(location)));

/** The parts of the path, such as `['r', 'BRWN']`. It is a new list after every move, even to the same page. */
export const route: ReadonlySignal<string[]> = current;

let interception: { href: string; onMove(): void } | undefined;

addEventListener('popstate', () => {
  const { href, onMove } = interception ?? {};
  interception = undefined;
  if (href === location.href) onMove!();
  else current.value = segmentsOf(pathOf(location));
});

/** If the next Back or Forward stays at this address, it calls `onMove` and the page stays. Gives a way to withdraw. */
export function interceptNextMove(onMove: () => void): () => void {
  interception = { href: location.href, onMove };
  return () => {
    if (interception?.onMove === onMove) interception = undefined;
  };
}

/** With `replaces`, Back does not return to the page that is left. */
export function goTo(path: string, { replaces = false } = {}): void {
  if (replaces) history.replaceState(null, '', addressOf(path));
  else if (path !== pathOf(location)) history.pushState({ hasPrevious: true }, '', addressOf(path));
  current.value = segmentsOf(path);
}

/** Returns to the page of the arcade that led here, or else goes to the front page. */
export function goBack(): void {
  if (history.state?.hasPrevious) history.back();
  else goTo('/');
}

/** Gives the page that is showing a more exact address, without a move. */
export function replaceAddress(path: string): void {
  if (path !== pathOf(location)) history.replaceState(history.state, '', addressOf(path));
}

/** Follows a link within the arcade, unless it is being opened in a new tab. */
export function followLink(event: MouseEvent): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  goTo(pathOf(event.currentTarget as HTMLAnchorElement));
}

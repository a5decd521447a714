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

addEventListener('popstate', () => {
  current.value = segmentsOf(pathOf(location));
});

export function goTo(path: string): void {
  if (path !== pathOf(location)) history.pushState(null, '', addressOf(path));
  current.value = segmentsOf(path);
}

/** Follows a link within the arcade, unless it is being opened in a new tab. */
export function followLink(event: MouseEvent): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  goTo(pathOf(event.currentTarget as HTMLAnchorElement));
}

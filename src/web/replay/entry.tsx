// The ways into the replay viewer. The viewer itself is downloaded when it is first wanted.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { useLazy } from '../pages/use-lazy.ts';
import { goTo } from '../route.ts';
import { useBackToClose } from './back.ts';
import type { StoredReplayProps } from './page.tsx';
import type { ViewerProps } from './viewer.tsx';

type Pages = typeof import('./page.tsx');

const NOT_DOWNLOADED = 'The replay viewer could not be downloaded. Check the connection, and reload the page.';

/** The file that `/replays` is to open. */
const picked = signal<File>();

const loadPages = (): Promise<Pages> => import('./page.tsx');

/** It fills the window, over whatever is there, and Back closes it. Close any game's screen first: a tab has only one 3D canvas. */
export function ReplayViewer(props: ViewerProps): VNode | null {
  const pages = useLazy(loadPages);
  useBackToClose(props.onClose);
  if (pages === 'failed') return <DeadEnd text={NOT_DOWNLOADED} />;
  return pages ? <pages.Viewer {...props} /> : null;
}

export function ReplayPage(props: StoredReplayProps): VNode {
  const pages = useLazy(loadPages);
  if (pages === 'failed') return <DeadEnd text={NOT_DOWNLOADED} />;
  if (!pages) return <Waiting text="Loading…" />;
  return props.id ? <pages.StoredReplay {...props} /> : <pages.OwnReplay picked={picked} />;
}

/** A replay that is dropped anywhere outside a live match opens. Other files are left to the page. */
export function watchDrops(): void {
  const isFile = ({ dataTransfer, target }: DragEvent): boolean =>
    Boolean(dataTransfer?.types.includes('Files')) && !(target instanceof HTMLInputElement && target.type === 'file');
  // Left alone, the browser would leave the arcade to show the file.
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, (event) => isFile(event) && event.preventDefault());
  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    const isWanted = file?.name.endsWith('.rumpus') || document.querySelector('.replay, .replay-picker');
    if (!file || !isWanted || document.querySelector('.match:not([data-phase=over])')) return;
    event.preventDefault();
    event.stopPropagation();
    picked.value = file;
    goTo('/replays');
  }
  addEventListener('drop', onDrop, { capture: true });
}

// Downloads and runs the broadcast, only while this screen is a spectator of someone who plays on a television.
import { computed, effect } from '@preact/signals';
import type { Config } from '../../rules/town.ts';
import type { FightViewer } from '../fight/fight-viewer.ts';
import type { UiState } from '../ui-state.ts';

/** Returns a function that stops it. */
export function offerBroadcast(ui: UiState, config: Config, root: HTMLElement, fightViewer: FightViewer): () => void {
  const isWanted = computed(() => {
    const { seat, replaySpeed, occupants } = ui.frame.value;
    return seat === undefined && !replaySpeed && occupants.some(({ television }) => television !== undefined);
  });
  return effect(() => {
    if (!isWanted.value) return undefined;
    const life = new AbortController();
    import('./broadcast.tsx').then(
      ({ broadcast }) =>
        life.signal.aborted || life.signal.addEventListener('abort', broadcast(ui, config, root, fightViewer)),
      // Without it the fights are shown one after another, as to any spectator.
      () => {},
    );
    return () => life.abort();
  });
}

// Lays out the day or the night around the fight viewer, and keeps the focus on something useful.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Day } from './day/day.tsx';
import { buttonsIn } from './keys.ts';
import { Dawn } from './night/dawn.tsx';
import type { RunProps } from './run.ts';
import { TopBar } from './top-bar.tsx';

/** A button that is moved or removed loses the focus. It goes back to that button, or on to the next step. */
function useFocus(root: HTMLElement, scene: string, isActive: boolean): void {
  const name = document.activeElement?.getAttribute('data-name')?.replace('up', 'person');
  const before = useRef('');
  useLayoutEffect(() => {
    if (!isActive) return;
    const buttons = buttonsIn(root);
    const isNew = before.current !== scene;
    before.current = scene;
    const focused = document.activeElement as HTMLElement;
    if (!isNew && focused !== document.body && focused.offsetParent) return;
    const same = isNew || !name ? undefined : buttons.find(({ dataset }) => dataset.name === name);
    (same ?? buttonsIn(root, '[data-lead]')[0] ?? buttonsIn(root, '.za-transport')[0])?.focus({ preventScroll: !same });
  });
}

export function Layout({ run, root }: RunProps & { root: HTMLElement }): JSX.Element {
  const { vigil, planner, standing } = run;
  const { phase, isCovered, seat, occupants } = standing.value;
  const night = vigil.night.value;
  const isDawn = night && vigil.hasEnded && phase !== 'over';
  useFocus(
    root,
    `${seat} ${planner.view.day.night} ${!night} ${isDawn}`,
    phase === 'playing' && !isCovered && seat !== undefined,
  );
  return (
    <>
      <TopBar run={run} />
      {!night && <Day run={run} />}
      {night && seat === undefined && !vigil.hasEnded && (
        <p class="panel za-caption">
          <bdi>{occupants[vigil.subject.value]!.name}</bdi>’s line
        </p>
      )}
      {isDawn && <Dawn run={run} night={night} />}
    </>
  );
}

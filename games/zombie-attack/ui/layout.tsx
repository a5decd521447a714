// Lays out the day or the night around the fight viewer, and keeps the focus on something useful.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Day } from './day/day.tsx';
import { buttonsIn } from './input.ts';
import { Dawn } from './night/dawn.tsx';
import { TopBar } from './top-bar.tsx';
import type { UiProps } from './ui-state.ts';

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

export function Layout({ ui, root }: UiProps & { root: HTMLElement }): JSX.Element {
  const { playback, planner, frame } = ui;
  const { phase, isCovered, seat, occupants } = frame.value;
  const night = playback.night.value;
  const isDawn = night && playback.hasEnded && phase !== 'over';
  useFocus(
    root,
    `${seat} ${planner.view.day.night} ${!night} ${isDawn}`,
    phase === 'playing' && !isCovered && seat !== undefined,
  );
  return (
    <>
      <TopBar ui={ui} />
      {!night && <Day ui={ui} />}
      {night && seat === undefined && !playback.hasEnded && (
        <p class="panel za-caption">
          <bdi>{occupants[playback.subject.value]!.name}</bdi>’s line
        </p>
      )}
      {isDawn && <Dawn ui={ui} />}
    </>
  );
}

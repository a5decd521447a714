// The one card that teaches a game: its goal, three pictures, and the device in hand with the actions on it.
import '../styles/lesson.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Device } from '../../kit/input/scheme.ts';
import { type KeyList, lessonFor } from '../../kit/lesson.ts';
import { DeviceDrawing } from '../../kit/lesson-devices.tsx';
import type { ControllerUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';

interface Props {
  name: string;
  ui: ControllerUi | TurnUi;
  mode: string;
  device: Device;
  /** What `Play.keys()` gives for that device. */
  keys: KeyList;
  /** The buttons and the status line at its foot. */
  children?: ComponentChildren;
}

/** It is as large as fits the window, so centre it in a layer that fills the window. */
export function LessonCard({ name, ui, mode, device, keys, children }: Props): VNode {
  const { goal, backdrop, panels } = lessonFor(ui.lesson, mode);
  return (
    <section class="panel lesson" aria-label={`How to play ${name}`}>
      <header>
        <h1>{name}</h1>
        <p>{goal}</p>
      </header>
      <ol class="lesson-panels">
        {panels.map(({ picture, words }) => (
          <li key={words}>
            <svg class="lesson-art" viewBox="0 0 120 90" aria-hidden="true">
              <path d="M-9-9H129V99H-9Z" fill={backdrop[0]} />
              <path d="M-9 68H129V99H-9Z" fill={backdrop[1]} stroke="none" />
              {picture()}
            </svg>
            {words}
          </li>
        ))}
      </ol>
      <DeviceDrawing device={device} keys={keys} scheme={'scheme' in ui ? ui.scheme : undefined} />
      <footer>{children}</footer>
    </section>
  );
}

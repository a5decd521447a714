// The story in four panels.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { varied } from '../../../../src/kit/audio/effects.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { Button } from '../hud/button.tsx';
import { SOUNDS } from '../sound/sounds.ts';
import { openModal } from './modal.tsx';
import { Core, Meteor, Race, Rivals } from './scenes.tsx';

const PANELS = [
  {
    ...{ Scene: Meteor, sound: SOUNDS.fall, title: 'The year 2123' },
    words: 'A meteor fell, and that was the end of people. The cities stood empty, and every light went out.',
  },
  {
    ...{ Scene: Core, sound: SOUNDS.return, title: 'Something stirred' },
    words:
      "Deep in the Earth's core, two colonies of legend heard the quiet overhead. Each took its fire and began to climb.",
  },
  {
    ...{ Scene: Rivals, sound: SOUNDS.reveal, title: 'Not alone' },
    words:
      'Atlantis came up on one side of a ruined city, and El Dorado on the other. Each had been sure that it was the only one.',
  },
  {
    ...{ Scene: Race, sound: SOUNDS.torch, title: 'One crown' },
    words:
      "A planet has room for one ruler. The first to carry its fire into the other's base is King of the Apocalypse.",
  },
];

function Story({ mixer, close }: { mixer: Mixer; close(): void }): JSX.Element {
  const page = useSignal(0);
  const { Scene, title, words } = PANELS[page.value]!;
  const isLast = page.value === PANELS.length - 1;
  function turnTo(next: number): void {
    const panel = PANELS[next];
    if (!panel) return;
    page.value = next;
    mixer.channel('effects').play(panel.sound.sound, varied(panel.sound.semitones));
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight') turnTo(page.value + (key === 'ArrowLeft' ? -1 : 1));
  }
  return (
    <article class="panel kota-story" onKeyDown={onKeyDown}>
      <svg key={title} viewBox="0 0 1280 560" aria-hidden="true">
        <Scene />
      </svg>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{words}</p>
      </div>
      <footer>
        <Button
          label={isLast ? 'Done' : 'Next'}
          look="kota-end"
          onClick={() => (isLast ? close() : turnTo(page.value + 1))}
        />
        <Button label="Back" disabled={!page.value} onClick={() => turnTo(page.value - 1)} />
        <small>
          {page.value + 1} of {PANELS.length}
        </small>
        <Button label="Skip" onClick={close} />
      </footer>
    </article>
  );
}

export const openStory = (root: HTMLElement, _: unknown, mixer: Mixer): Promise<void> =>
  openModal(root, 'Story', (close) => <Story mixer={mixer} close={close} />);

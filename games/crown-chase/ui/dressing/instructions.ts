// How to play, in five illustrated panels, with the keys of the input device in use.
import { element, icon, setText } from '../../../../src/kit/hud/elements.ts';
import { CLAW_SLASHES, JUMP_ACROSS } from '../../../../src/kit/hud/icons.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import type { OpenAct } from '../../../../src/kit/prelude.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import type { View } from '../../rules/view.ts';
import type { Choice } from '../characters/wardrobe.ts';
import { BackdropCamera } from './backdrop.ts';
import { type StillName, StillRenderer } from './stills.ts';

interface Lesson {
  still: StillName;
  title: string;
  words: string;
  /** What to press, and the picture on its touch button. */
  control?: readonly [name: string, icon?: string];
}

const LESSONS: readonly Lesson[] = [
  { still: 'grab', title: 'Grab the crown', words: 'Wear it and run to score.', control: ['move'] },
  { still: 'swipe', title: 'Steal it back', words: 'Get close and swipe.', control: ['swipe', CLAW_SLASHES] },
  { still: 'trail', title: 'Mind the polish', words: "A rival's trail slows you down." },
  { still: 'mirror', title: 'Touch up', words: "Makeup runs! Stop on a mirror's mat." },
  { still: 'jump', title: 'Jump', words: 'Over trails, onto furniture.', control: ['jump', JUMP_ACROSS] },
];

export function openInstructions(
  layer: HTMLElement,
  display: Display,
  controls: Controls,
  choice: Choice,
): OpenAct<View> {
  const camera = new BackdropCamera();
  const panels = LESSONS.map(({ still, title, words, control }) => {
    const [frame, key] = [element('div', 'chase-lesson-still'), element('span')];
    const keys = control ? [element('kbd', '', ...(control[1] ? [icon(control[1])] : []), key)] : [];
    const text = element('div', 'chase-lesson-words', element('h2', '', title), element('p', '', words), ...keys);
    return { still, control, frame, key, element: element('li', 'panel chase-lesson', frame, text) };
  });
  const list = element('ol', '', ...panels.map((panel) => panel.element));
  let stillRenderer: StillRenderer | undefined;

  function showKeys(): void {
    list.dataset.device = controls.device.value;
    for (const { control, key } of panels) if (control) setText(key, controls.labelOf(control[0]));
  }

  layer.append(element('div', 'chase-lessons', element('h1', 'shout', 'How to play'), list));
  showKeys();
  return {
    draw(): void {
      stillRenderer ??= new StillRenderer(choice);
      // One a frame, so that the page stays responsive.
      const blank = panels.find(({ frame }) => !frame.firstChild);
      const picture = blank && stillRenderer.take(display, blank.still);
      if (picture) blank.frame.append(picture);
      showKeys();
      camera.frame(display.size, new DOMRect(0, 0, layer.clientWidth, layer.clientHeight), 3, 6);
      display.draw(stillRenderer.backdrop, camera);
    },
    close: () => stillRenderer?.backdrop.free(),
  };
}

// Joins the aim, the show, the HUD and the sound into the screen that the page drives.

import type { Intent, Seat } from '../../../src/engine/game.ts';
import type { Frame, Screen, ScreenContext } from '../../../src/kit/screen.ts';
import { loadFont } from '../../../src/kit/toon/painting.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Aim } from './aim.ts';
import { Hud } from './hud/hud.ts';
import { Show } from './show.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export async function openScreen(context: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const { root, config, controls, mixer } = context;
  await loadFont();
  const show = new Show(root, config);
  const aim = new Aim(controls, show, config);
  let hud = new Hud(context, show);
  let soundtrack = createSoundtrack(mixer, config);
  let people: View['people'] = [];

  return {
    intent: (): Intent<Input> => aim.intent(),
    draw(frame: Frame<View>): void {
      people = frame.view.people;
      show.draw(frame);
      const isRefused = aim.follow(frame.view, frame.ownTick);
      hud.show(frame, aim.picked, isRefused);
      soundtrack.update(frame, show.focus, isRefused);
    },
    cut(): void {
      show.cut();
      hud = hud.afresh();
      soundtrack.dispose();
      soundtrack = createSoundtrack(mixer, config);
    },
    portrait: (seat: Seat): string =>
      show.portrait(people.find(({ id }) => id === seat) ?? { role: 'player', name: 0, look: seat, seat }),
    study: { label: 'Read their minds', open: (): void => hud.study() },
    dispose(): void {
      hud.dispose();
      soundtrack.dispose();
      show.dispose();
    },
  };
}

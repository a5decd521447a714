// Joins the show, the HUD, the sound and the controls into the screen that the page drives.
import type { Frame, Screen, ScreenContext } from '../../../kit/screen.ts';
import { loadFont } from '../../../kit/toon/painting.ts';
import { Display } from '../../../kit/toon/renderer.ts';
import type { Intent, Seat } from '../../../sim/game.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { takePortraits } from './cast/portraits.ts';
import { Hud } from './hud/hud.ts';
import { Show } from './show.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export async function openScreen(context: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const { root, config, controls, mixer } = context;
  await loadFont();
  const display = new Display(root);
  const show = new Show(config);
  const { scene, camera, puppets } = show;
  const hud = new Hud(config, controls);
  const soundtrack = createSoundtrack(mixer, config);
  display.prepare(scene, camera);
  let portraits = takePortraits(display, scene, puppets);
  root.append(hud.element);

  return {
    intent(): Intent<Input> {
      const { x: right, y: forward } = controls.move();
      const [sine, cosine] = [Math.sin(camera.heading), Math.cos(camera.heading)];
      return {
        moveX: forward * sine - right * cosine,
        moveZ: forward * cosine + right * sine,
        swipe: controls.takePress('swipe'),
        jump: false,
        isAiming: false,
        aim: 0,
        look: 0,
      };
    },
    draw(frame: Frame<View>): void {
      portraits ??= takePortraits(display, scene, puppets);
      const look = controls.takeLook();
      camera.steer(controls.isLooking.value ? look : undefined, frame.seconds);
      show.draw(frame, display);
      hud.show(frame, show.roles, { camera, size: display.size }, portraits);
      soundtrack.update(frame, camera.heading);
    },
    portrait: (seat: Seat): string => portraits?.[seat]?.fresh ?? '',
    dispose(): void {
      soundtrack.dispose();
      hud.element.remove();
      scene.free();
      display.dispose();
    },
  };
}

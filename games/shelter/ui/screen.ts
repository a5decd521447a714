// Connects the aim, the renderer, the HUD and the sound into the game's screen.
import type { Intent, Seat } from '../../../src/engine/game.ts';
import { restartable } from '../../../src/kit/restartable.ts';
import type { Frame, Screen, ScreenContext } from '../../../src/kit/screen.ts';
import { loadFont } from '../../../src/kit/toon/painting.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Aim } from './aim.ts';
import { bodyOf } from './director.ts';
import { Hud } from './hud/hud.ts';
import { Renderer } from './renderer.ts';
import { createSoundtrack, type Soundtrack } from './sound/soundtrack.ts';
import { HEAD_METRES } from './viewport.ts';

export async function openScreen(context: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const { root, config, controls, mixer } = context;
  await loadFont();
  const renderer = new Renderer(root, config);
  const aim = new Aim(controls, renderer, config);
  const parts = restartable<{ hud: Hud; soundtrack: Soundtrack }>((last) => ({
    hud: last?.hud.successor() ?? new Hud(context, renderer),
    soundtrack: createSoundtrack(mixer, config),
  }));
  let shown: View | undefined;

  return {
    intent: (): Intent<Input> => aim.intent(),
    draw(frame: Frame<View>): void {
      shown = frame.view;
      renderer.draw(frame);
      const isRefused = aim.follow(frame.view, frame.ownTick);
      parts.hud.show(frame, aim.picked, isRefused);
      parts.soundtrack.update(frame, renderer.focus, isRefused);
    },
    cut(): void {
      renderer.cut();
      parts.restart();
    },
    portrait: (seat: Seat): string =>
      renderer.portrait(shown?.people.find(({ id }) => id === seat) ?? { role: 'player', name: 0, look: seat, seat }),
    locate(seat: Seat) {
      const body = shown && bodyOf(shown, shown.players[seat]!);
      return body && renderer.project(body.x, HEAD_METRES, body.z);
    },
    study: { label: 'Read their minds', open: (): void => parts.hud.study() },
    dispose(): void {
      parts.dispose();
      renderer.dispose();
    },
  };
}

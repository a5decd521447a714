// Connects the aim, the renderer, the HUD and the sound into the game's screen.
import type { Intent, Seat } from '../../../src/engine/game.ts';
import { pointOf, raised } from '../../../src/engine/vector.ts';
import { project } from '../../../src/kit/hud/pins.ts';
import { restartable } from '../../../src/kit/restartable.ts';
import type { Frame, Screen, ScreenContext } from '../../../src/kit/screen.ts';
import { Display } from '../../../src/kit/toon/renderer.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies } from '../rules/teams.ts';
import type { View } from '../rules/view.ts';
import { Aim } from './aim.ts';
import { Hud } from './hud/hud.ts';
import { OwnThrows } from './own-throws.ts';
import { Renderer } from './renderer.ts';
import { Portraits } from './snowmen/portraits.ts';
import { outfitOf } from './snowmen/snowmen.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

/** Above his name. */
const PING_METRES = 3;

export async function openScreen({
  root,
  config,
  controls,
  mixer,
}: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const display = new Display(root);
  const renderer = new Renderer(config);
  const { camera, level, snowmen } = renderer;
  const aim = new Aim(controls, config);
  const portraits = new Portraits(display, level.scene, snowmen.partModels);
  const parts = restartable(() => ({
    throws: new OwnThrows(config),
    hud: new Hud(root, config, controls),
    soundtrack: createSoundtrack(mixer, config),
  }));
  let viewer: Seat | undefined;
  let figures: View['scene']['figures'] = [];
  display.prepare(level.scene, camera);

  return {
    intent: (): Intent<Input> => aim.intent(),
    draw(frame: Frame<View>): void {
      viewer = frame.seat;
      figures = frame.view.scene.figures;
      aim.follow(frame.view, frame.ownTick);
      const own = parts.throws.update(frame.view, frame.ownTick);
      renderer.draw(frame, (frame.isReplay && frame.view.own) || aim, parts.throws.balls, own.splats, display);
      parts.hud.show(frame, { camera, size: display.size }, own.splats);
      parts.hud.showFollowed(frame, renderer.director);
      parts.soundtrack.update(
        frame,
        { ...pointOf(camera.position), yaw: camera.bearing.yaw },
        own,
        parts.hud.isRefused,
      );
    },
    cut: parts.restart,
    locate(seat: Seat) {
      const figure = figures[seat];
      const isTeammate = figure && viewer !== undefined && seat !== viewer && !areEnemies(viewer, seat, config);
      return isTeammate ? project(raised(figure, PING_METRES), { camera, size: display.size }) : undefined;
    },
    portrait: (seat: Seat): string => portraits.of(outfitOf(seat, viewer, config)),
    dispose(): void {
      parts.dispose();
      level.scene.free();
      display.dispose();
    },
  };
}

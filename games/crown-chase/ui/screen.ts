// Connects the renderer, the HUD, the sound and the controls into the game's screen.
import type { Intent, Seat } from '../../../src/engine/game.ts';
import type { Act, OpenAct } from '../../../src/kit/prelude.ts';
import { restartable } from '../../../src/kit/restartable.ts';
import type { Frame, Screen, ScreenContext } from '../../../src/kit/screen.ts';
import { loadFont } from '../../../src/kit/toon/painting.ts';
import { Display } from '../../../src/kit/toon/renderer.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { createCloseUps } from './camera/close-ups.ts';
import { CameraRig } from './camera/rig.ts';
import { CEREMONY } from './ceremony/ceremony.ts';
import { Portraits } from './characters/portraits.ts';
import { dressingActs } from './dressing/acts.ts';
import { Chooser } from './dressing/choice.ts';
import { watchEvents } from './events.ts';
import { Hud } from './hud/hud.ts';
import { openingActs } from './opening/opening.ts';
import { Renderer } from './renderer.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export async function openScreen(context: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const { root, config, controls, mixer } = context;
  await loadFont(config.map.rooms.map(({ name }) => name.toUpperCase()).join(' '));
  const display = new Display(root);
  const renderer = new Renderer(config, display);
  const { scene, camera, avatars } = renderer;
  const closeUps = createCloseUps(display, scene, (seat) => renderer.avatars[seat]!);
  const parts = restartable(() => ({
    rig: new CameraRig(config, controls, context.place),
    eventsIn: watchEvents(config.tuning),
    hud: new Hud(root, config, controls, closeUps),
    soundtrack: createSoundtrack(mixer, config),
  }));
  display.prepare(scene, camera);
  const portraits = new Portraits(display, avatars, config);
  let sinceBell = 0;
  const chooser = new Chooser(context.place);

  const withMusic = (act: Act<View>): Act<View> => ({
    ...act,
    open(layer, seat): OpenAct<View> {
      const open = act.open(layer, seat);
      return {
        draw(frame, secondsOpen): void {
          open.draw(frame, secondsOpen);
          parts.soundtrack.update(frame, parts.rig.heading);
        },
        nudge: open.nudge?.bind(open),
        close: open.close?.bind(open),
      };
    },
  });

  return {
    intent(): Intent<Input> {
      return {
        ...parts.rig.steering(),
        swipe: controls.takePress('swipe'),
        jump: controls.takePress('jump'),
        look: chooser.look,
      };
    },
    draw(frame: Frame<View>): void {
      portraits.follow(frame);
      const { outcome, seconds } = frame;
      const { size } = display;
      const events = parts.eventsIn(frame);
      sinceBell = frame.phase === 'over' ? sinceBell + seconds : 0;
      const isStaged = outcome !== undefined && sinceBell > CEREMONY.begins;
      if (isStaged) renderer.crownWinner(outcome, sinceBell, seconds);
      else renderer.play(frame, events, parts.rig.shoot(frame, size.width / size.height), parts.rig.isFirstPerson);
      parts.hud.show(
        frame,
        { camera, size, events, isStaged, animations: renderer.animations, isFirstPerson: parts.rig.isFirstPerson },
        portraits.live,
      );
      renderer.draw();
      parts.soundtrack.update(frame, parts.rig.heading);
    },
    cut: parts.restart,
    prelude: [...openingActs(renderer, config, mixer), ...dressingActs(context, display, chooser).map(withMusic)],
    portrait: (seat: Seat): string => portraits.of(seat),
    botName: (seat: Seat): string => avatars[seat]!.costume.look.name,
    dispose(): void {
      parts.dispose();
      portraits.dispose();
      scene.free();
      display.dispose();
    },
  };
}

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
import { Operator } from './camera/operator.ts';
import { Portraits } from './cast/portraits.ts';
import { CEREMONY } from './ceremony/ceremony.ts';
import { dressingActs } from './dressing/acts.ts';
import { Chooser } from './dressing/choice.ts';
import { watchHappenings } from './happenings.ts';
import { Hud } from './hud/hud.ts';
import { openingActs } from './opening/opening.ts';
import { Show } from './show.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export async function openScreen(context: ScreenContext<Config>): Promise<Screen<Input, View>> {
  const { root, config, controls, mixer } = context;
  await loadFont();
  const display = new Display(root);
  const show = new Show(config, display);
  const { scene, camera, puppets } = show;
  const closeUps = createCloseUps(display, scene, (seat) => show.puppets[seat]!);
  const parts = restartable(() => ({
    operator: new Operator(config, controls, context.place),
    happeningsIn: watchHappenings(config.tuning),
    hud: new Hud(root, config, controls, closeUps),
    soundtrack: createSoundtrack(mixer, config),
  }));
  display.prepare(scene, camera);
  const portraits = new Portraits(display, puppets, config);
  let sinceBell = 0;
  const chooser = new Chooser(context.place);

  const withMusic = (act: Act<View>): Act<View> => ({
    ...act,
    open(layer, seat): OpenAct<View> {
      const open = act.open(layer, seat);
      return {
        draw(frame, secondsOpen): void {
          open.draw(frame, secondsOpen);
          parts.soundtrack.update(frame, parts.operator.heading);
        },
        nudge: open.nudge?.bind(open),
        close: open.close?.bind(open),
      };
    },
  });

  return {
    intent(): Intent<Input> {
      return {
        ...parts.operator.steering(),
        swipe: controls.takePress('swipe'),
        jump: controls.takePress('jump'),
        look: chooser.look,
      };
    },
    draw(frame: Frame<View>): void {
      portraits.follow(frame);
      const { outcome, seconds } = frame;
      const { size } = display;
      const happenings = parts.happeningsIn(frame);
      sinceBell = frame.phase === 'over' ? sinceBell + seconds : 0;
      const isStaged = outcome !== undefined && sinceBell > CEREMONY.begins;
      if (isStaged) show.crownWinner(outcome, sinceBell, seconds);
      else
        show.play(
          frame,
          happenings,
          parts.operator.shoot(frame, size.width / size.height),
          parts.operator.isFirstPerson,
        );
      parts.hud.show(
        frame,
        { camera, size, happenings, isStaged, roles: show.roles, isFirstPerson: parts.operator.isFirstPerson },
        portraits.live,
      );
      show.draw();
      parts.soundtrack.update(frame, parts.operator.heading);
    },
    cut: parts.restart,
    prelude: [...openingActs(show, config, mixer), ...dressingActs(context, display, chooser).map(withMusic)],
    portrait: (seat: Seat): string => portraits.of(seat),
    botName: (seat: Seat): string => puppets[seat]!.costume.look.name,
    dispose(): void {
      parts.dispose();
      portraits.dispose();
      scene.free();
      display.dispose();
    },
  };
}

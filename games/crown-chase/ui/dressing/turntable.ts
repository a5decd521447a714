// The select screen's picture: she turns on a podium, and the mirror beside her shows what she really is.
import { Group } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { Avatar } from '../characters/avatar.ts';
import type { Look } from '../characters/looks.ts';
import { staged } from '../cutscene.ts';
import { GOLD } from '../palette.ts';
import { addMirror, BackdropCamera, BULB, createBackdrop, spotlightOn } from './backdrop.ts';

const PODIUM = { x: -0.85, y: 0.22, z: 0.6 };
const MIRROR = { at: [1.12, 0, -0.5], turn: [0, -0.22, 0], scale: 0.9 } as const;
const AUDIENCE = { yaw: 0.1, pitch: 0.08 };
/** She waves, poses, and twirls once, in a round of this many seconds. */
const ROUND = { wave: 1.6, twirl: 3.4, seconds: 6 };

function buildFurniture(): Group {
  const model = new Model({ receivesShadow: true, detail: 1.4 });
  model.group({ at: [PODIUM.x, 0, PODIUM.z] }, () => {
    model.cylinder(['#c2187a', '#ff5fa8'], [0, 0.1, 0], [1.02, 0.98, 0.2], { sides: 32, rim: 0 });
    model.cylinder('#ffc4e0', [0, 0.2, 0], [0.95, 0.95, 0.04], { sides: 32, ink: 0, rim: 0 });
    model.hoop(GOLD, [0, 0.2, 0], 0.98, 0.035, { sides: 32, gloss: 0.8 });
    times(20, (_, share) => model.ball('#fff3c4', [Math.sin(share * TAU), 0.09, Math.cos(share * TAU)], 0.05, BULB));
  });
  model.group(MIRROR, () => addMirror(model, ['#1f8a6a', '#2b1a66']));
  return model.build().root;
}

export class Turntable {
  readonly backdrop = createBackdrop();
  private readonly camera = new BackdropCamera();
  private readonly her: Avatar;
  private readonly reflection: Avatar;
  private time = 0;

  constructor(look: Look) {
    this.her = new Avatar(look, true);
    this.reflection = new Avatar(look);
    // The model is flattened against the glass to look like a reflection.
    const glass = new Group().add(this.reflection.root);
    glass.position.set(MIRROR.at[0], 0.34, MIRROR.at[2] + 0.08);
    glass.rotation.set(...MIRROR.turn);
    glass.scale.set(0.76, 0.76, 0.16);
    this.backdrop.add(buildFurniture(), ...spotlightOn(PODIUM), this.her.root, glass);
  }

  draw(display: Display, look: Look, window: DOMRect, seconds: number): void {
    const { her, reflection } = this;
    if (look.key !== her.costume.look.key) {
      this.time = 0;
      for (const avatar of [her, reflection]) avatar.jolt(-4);
    }
    this.time += seconds;
    const round = this.time % ROUND.seconds;
    const facing = prefersCalm()
      ? 0.2
      : 0.2 + Math.sin(this.time * 1.3) * 0.2 + ease(round, ROUND.twirl, ROUND.seconds) * TAU;
    const act = round < ROUND.wave ? 'wave' : 'pose';
    her.perform(staged(0, PODIUM, { look, act, decay: 'fresh', facing }), AUDIENCE, seconds);
    const monster = {
      look,
      act,
      decay: 'monster',
      mood: act === 'wave' ? 'crowned' : 'hunting',
      facing: -0.15,
    } as const;
    reflection.perform(staged(0, { x: 0, y: 0, z: 0 }, monster), { yaw: 0, pitch: 0 }, seconds);
    this.camera.frame(display.size, window, 4.5, 3.6);
    display.draw(this.backdrop, this.camera);
  }
}

// The 3D backdrop of the select screen and the instructions: a curtained room.
import { Color, type Group, MathUtils, type Mesh, PerspectiveCamera } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { Painting, signMesh } from '../../../../src/kit/toon/painting.ts';
import type { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { createStudio } from '../characters/portraits.ts';
import { candy, GOLD } from '../palette.ts';

export const BULB = { glow: 1, ink: 0 };
const CAMERA_METRES = 9;

function buildRoom(): Group {
  const model = new Model({ ink: 0, castsShadow: false, receivesShadow: true, rim: 0 });
  model.box('#5d4488', [0, -0.5, 4], [44, 1, 18]);
  times(61, (fold) => {
    const at = [(fold - 30) * 0.62, 5, -4 + (fold % 2) * 0.14] as const;
    model.cylinder(['#7a1668', '#240f48'], at, [0.4, 0.36, 10], { sides: 8 });
  });
  times(44, (index, share) => {
    const at = [(share - 0.5) * 24, 0.4 + scatter(index + 99) * 2.1, -3.3] as const;
    const turn = [0, 0, index] as const;
    model.star(index % 3 ? GOLD : candy(index / 3), at, 0.06 + scatter(index + 7) * 0.12, { glow: 0.6, turn });
  });
  return model.build().root;
}

export function createBackdrop(): ToonScene {
  const backdrop = createStudio();
  backdrop.background = new Color('#240f48');
  return backdrop.add(buildRoom());
}

/** A pool of light on the floor round a point, and another on the curtain behind it. */
export function spotlightOn({ x, z }: Vec3): Mesh[] {
  const glow = new Painting(256, (pen) => pen.airbrush('#ff9ccb', 0, 0, 100, 0.75, 1.3));
  const [floor, curtain] = [signMesh(glow, 6.5), signMesh(glow, 7)];
  floor.position.set(x, 0.01, z);
  floor.rotation.x = -TAU / 4;
  curtain.position.set(x * 1.4, 1.3, -3.4);
  return [floor, curtain];
}

/** An oval looking-glass in a ring of bulbs. It stands on the floor, and the middle of its glass is 1.5 up. */
export function addMirror(model: Model, glass: readonly [string, string]): void {
  model.group({ at: [0, 1.5, 0], scale: [1, 1.22, 1] }, () => {
    model.ball(glass, [0, 0, -0.06], [1.02, 1.02, 0.04], { glow: 0.7, ink: 0, sides: 24, rim: 0 });
    model.ring(['#f0287f', '#ff7dbb'], [0, 0, 0.04], 1.06, 0.13, { sides: 36 });
  });
  times(18, (_, share) =>
    model.ball('#fff3c4', [Math.sin(share * TAU) * 1.06, 1.5 + Math.cos(share * TAU) * 1.29, 0.17], 0.07, BULB),
  );
  model.star(GOLD, [0, 3.08, 0.05], 0.26, { glow: 0.4 }).ball(GOLD, [0, 0.04, 0], [0.6, 0.12, 0.3], { gloss: 0.8 });
}

export class BackdropCamera extends PerspectiveCamera {
  constructor() {
    super(30, 1, 2, 40);
  }

  /** Fits a subject so many metres wide and high, standing at the origin, into one `window` of the whole picture. */
  frame(size: { width: number; height: number }, window: DOMRect, wide: number, high: number): void {
    const pixelsPerMetre = Math.max(1, Math.min(window.width / wide, window.height / high));
    const [x, y] = [window.left + window.width / 2, window.top + window.height / 2];
    this.fov = MathUtils.radToDeg(2 * Math.atan(size.height / 2 / pixelsPerMetre / CAMERA_METRES));
    this.position.set(0, high / 2 + 0.9, CAMERA_METRES);
    this.lookAt(0, high / 2 - 0.42, 0);
    this.setViewOffset(size.width, size.height, size.width / 2 - x, size.height / 2 - y, size.width, size.height);
  }
}

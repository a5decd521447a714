// Draws the litter, with one instanced model for each kind.
import { Color, Group, Object3D } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { quality } from '../../../../src/kit/toon/quality.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { CANDY, GOLD } from '../palette.ts';
import type { LitterKind, Piece } from './litter.ts';

const DYED = { dye: 1, gloss: 0.7 };
const COLOURS = CANDY.map((colour) => new Color(colour));

/** Each is built round the point that it tumbles about, which is `middle` above the floor. */
const KINDS: Record<LitterKind, { middle: number; build: (model: Model) => void }> = {
  lipstick: {
    middle: 0.2,
    build(model) {
      model.cylinder('#3a2058', [0, -0.11, 0], [0.08, 0.08, 0.18]).cylinder(GOLD, [0, 0.02, 0], [0.066, 0.066, 0.1]);
      model.ball('#ff2d7a', [0, 0.11, 0], [0.055, 0.12, 0.055], { gloss: 0.7, dye: 0.15 });
    },
  },
  shoe: {
    middle: 0.13,
    build(model) {
      model.noodle(
        '#fff',
        [
          [0, 0.1, -0.14],
          [0, -0.04, 0],
          [0, -0.08, 0.18],
        ],
        [0.075, 0.065, 0.05],
        DYED,
      );
      model.cylinder(GOLD, [0, -0.03, -0.16], [0.015, 0.035, 0.2], { sides: 4 });
      model.ball('#fff', [0, -0.01, 0.11], 0.04, { ink: 0 });
    },
  },
  balloon: {
    middle: 0.27,
    build(model) {
      model.ball('#fff', [0, 0, 0], [0.26, 0.26, 0.32], { ...DYED, sides: 10 });
      model.cylinder('#fff', [0, 0, -0.34], [0.05, 0.015, 0.07], { ...DYED, turn: [TAU / 4, 0, 0], sides: 4 });
    },
  },
  programme: {
    middle: 0.04,
    build(model) {
      model.box('#ddd', [0, 0, 0], [0.32, 0.04, 0.42], { dye: 1, ink: 0.01 });
      model.box('#fff0f5', [0, 0, 0.12], [0.22, 0.05, 0.05], { ink: 0 });
      model.star('#fff0f5', [0, 0, -0.05], 0.11, { turn: [-TAU / 4, 0, 0], ink: 0 });
    },
  },
  cup: {
    middle: 0.14,
    build(model) {
      model.cylinder('#fff', [0, 0, 0], [0.08, 0.115, 0.27], DYED);
      model.cylinder('#fff0f5', [0, 0.14, 0], [0.125, 0.12, 0.03]);
      model.cylinder('#fff0f5', [0.03, 0.22, 0], [0.014, 0.014, 0.18], { turn: [0, 0, -0.3], ink: 0, sides: 3 });
    },
  },
};

export class LitterModels extends Group {
  private readonly crowds = new Map<LitterKind, InstancedModel>();
  private readonly pose = new Object3D();

  constructor(pieces: readonly Piece[]) {
    super();
    this.pose.rotation.order = 'YXZ';
    for (const kind of new Set(pieces.map((piece) => piece.kind))) {
      const model = new Model({ ink: 0.014, castsShadow: false });
      KINDS[kind].build(model);
      this.crowds.set(kind, new InstancedModel(model.build().root, pieces.length));
      this.add(this.crowds.get(kind)!);
    }
  }

  draw(pieces: readonly Piece[], sprites: Sprites): void {
    const { pose } = this;
    for (const crowd of this.crowds.values()) crowd.dismiss();
    for (const [index, piece] of pieces.entries()) {
      if (quality.isLow && index % 2) continue;
      pose.position.copy(piece).y += KINDS[piece.kind].middle;
      pose.rotation.set(piece.roll, piece.yaw, 0);
      pose.updateMatrix();
      this.crowds.get(piece.kind)!.put(pose.matrix, COLOURS[index % COLOURS.length]);
      if (piece.isGrounded) sprites.shade(piece, 0.3);
    }
  }
}

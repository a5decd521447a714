// The crown: turning on its pedestal, riding its holder's head, and flying from one head to the next.
import { type Group, type Object3D, Quaternion, Vector3 } from 'three';
import { TAU } from '../../../src/engine/maths.ts';
import { raised } from '../../../src/engine/vector.ts';
import { Model } from '../../../src/kit/toon/model.ts';
import { ease } from '../../../src/kit/toon/motion.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import type { Prop } from '../rules/stage.ts';
import { GOLD } from './palette.ts';
import type { StageSprites } from './stamps.ts';

const FLIGHT_SECONDS = 0.38;
const UP = new Vector3(0, 1, 0);

export function buildCrown(): Group {
  const metal = { gloss: 0.8, glow: 0.65 };
  const model = new Model({ ink: 0.02 });
  model.cylinder(GOLD, [0, 0.1, 0], [0.28, 0.33, 0.2], metal).hoop('#fff', [0, 0, 0], 0.29, 0.06);
  model.ball('#d81b60', [0, 0.2, 0], 0.26);
  times(6, (index, share) =>
    model.group({ turn: [0, share * TAU, 0] }, () => {
      const spike = { ...metal, sides: 4, turn: [0.3, 0, 0], scale: [1, 1, 0.35] } as const;
      model.cylinder(GOLD, [0, 0.35, 0.35], [0.17, 0.01, 0.36], spike).ball('#fff', [0, 0.54, 0.41], 0.055, metal);
      model.ball(index % 2 ? '#2fd9ff' : '#ff2d7a', [0, 0.15, 0.33], [0.06, 0.08, 0.04], { ...metal, ink: 0 });
    }),
  );
  return model.build().root;
}

/** A head, or the pedestal, or a place in the air. */
export type Perch = Object3D | 'pedestal' | Vector3;

export class CrownPiece {
  readonly root = buildCrown();
  private readonly leftFrom = new Vector3();
  private readonly turn = new Quaternion();
  private perch: Perch | undefined = 'pedestal';
  private flown = FLIGHT_SECONDS;

  constructor(private readonly pedestal: Prop) {}

  /** Without a `perch`, its holder is out of sight. It `isUnseen` when she wears it in first person. */
  draw(perch: Perch | undefined, sprites: StageSprites, time: number, seconds: number, isUnseen = false): void {
    const { root } = this;
    if (perch !== this.perch) {
      this.flown = this.perch && !(this.perch instanceof Vector3 || perch instanceof Vector3) ? 0 : FLIGHT_SECONDS;
      this.leftFrom.copy(root.position);
      this.perch = perch;
    }
    root.visible = perch !== undefined && !isUnseen;
    if (!perch) return;
    if (perch === 'pedestal') {
      root.position.copy(raised(this.pedestal, this.pedestal.height + 0.25 + Math.sin(time * 2.5) * 0.08));
      root.quaternion.setFromAxisAngle(UP, time);
    } else if (perch instanceof Vector3) {
      root.position.copy(perch);
      root.quaternion.setFromAxisAngle(UP, time * 3);
    } else {
      perch.getWorldPosition(root.position);
      perch.getWorldQuaternion(root.quaternion);
    }
    this.flown += seconds;
    const flight = ease(this.flown, 0, FLIGHT_SECONDS);
    const arc = Math.sin(flight * Math.PI);
    root.position.lerp(this.leftFrom, 1 - flight).y += arc * 1.1;
    root.quaternion.multiply(this.turn.setFromAxisAngle(UP, flight * TAU));
    root.scale.setScalar((perch === 'pedestal' ? 1.3 : 1.05) + arc * 0.5);
    if (isUnseen) return;

    const { x, y, z } = root.position;
    sprites.glow({ x, y: y + 0.45, z }, '#ffb830', 1, 0.24);
    times(5, (index, share) => {
      const angle = share * TAU + time * 1.2;
      const at = { x: x + Math.sin(angle) * 0.65, y: y + 0.15 + ((index * 0.37) % 0.7), z: z + Math.cos(angle) * 0.65 };
      sprites.sparkle(at, '#fff3b8', Math.max(0, Math.sin(time * 5 + index * 2.1)) * 0.24);
    });
  }
}

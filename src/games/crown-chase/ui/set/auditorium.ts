// Through the curtains in the -z wall: the runway, the searchlights, and an audience that jumps at a steal.
import { type Bone, Group, type Mesh, type Vector3 } from 'three';
import { mix } from '../../../../kit/toon/batch.ts';
import { beamMesh } from '../../../../kit/toon/beam.ts';
import { Model } from '../../../../kit/toon/model.ts';
import { scatter } from '../../../../kit/toon/motion.ts';
import { INK, Painting, signMesh } from '../../../../kit/toon/painting.ts';
import { type Triple, times } from '../../../../kit/toon/shapes.ts';
import type { StageMap } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import type { StageSprites } from '../stamps.ts';
import { addBulb } from './trinkets.ts';
import { archReach, WALL_HEIGHT } from './walls.ts';

const VELVET = ['#7a0f45', '#f02d5e'] as const;
/** The audience bobs in this many groups, out of step with each other. */
const CLAQUES = 4;

function addCurtains(model: Model, reach: number): void {
  for (const side of [-1, 1]) {
    times(6, (fold) => {
      const point = (inset: number, spread: number, y: number): Triple => [
        side * (reach - inset + fold * spread),
        y,
        -0.3 + (fold % 2) * 0.12,
      ];
      const points = [
        point(1.1, 0.25, -0.1),
        point(0.7, 0.13, 1.3),
        point(0.9, 0.16, 2.1),
        point(2, 0.42, 3.7),
        point(2.6, 0.56, 5.4),
      ];
      model.noodle(VELVET, points, [0.2, 0.13, 0.24, 0.34, 0.38], { ink: 0.02, sides: 7 });
    });
    model.hoop(GOLD, [side * (reach - 0.38), 1.45, -0.25], 0.45, 0.08, { ink: 0.02, sides: 10 });
  }
  const swags = Math.round(reach * 1.5);
  times(swags, (_, share) => {
    const x = (share + 0.5 / swags - 0.5) * reach * 2.1;
    model.ball(VELVET, [x, 5.5, 0], [0.85, 0.6, 0.25], { ink: 0.02, sides: 10 });
    model.ring(GOLD, [x, 5.5, 0.05], 0.8, 0.05, { arc: Math.PI, turn: [0, 0, Math.PI], scale: [1, 0.75, 1], sides: 8 });
  });
  model.box(VELVET, [0, (WALL_HEIGHT + 5.5) / 2, -0.1], [reach * 2.1, WALL_HEIGHT - 5.5, 0.3]);
}

function addFan(model: Model, key: number): void {
  const skin = mix(['#ffcfae', '#b06d45', '#e8a070'][key % 3]!, '#43289a', 0.68);
  model.ball(mix(candy(scatter(key) * 6), '#2d1470', 0.85), [0, 0.1, 0], [0.36, 0.45, 0.3], { sides: 8 });
  model.ball(skin, [0, 0.7, 0], 0.27, { sides: 9 });
  model.ball(['#2f1660', '#6a3070', '#8a5a70'][Math.floor(scatter(key + 0.5) * 3)]!, [0, 0.8, -0.09], 0.29, {
    sides: 9,
  });
  for (const x of [-0.09, 0.09]) model.cylinder(INK, [x, 0.74, 0.25], [0.03, 0.03, 0.09], { sides: 3 });
  if (key % 4 === 0) model.box(candy(key / 4), [0.35, 1, 0.1], [0.06, 0.5, 0.06], { glow: 1, turn: [0, 0, -0.3] });
}

export class Auditorium {
  readonly root = new Group();
  /** Where cameras flash. */
  readonly seats: Vector3[] = [];
  private readonly claques: Bone[];
  private readonly beams: Mesh[];
  private readonly front: number;

  constructor(map: StageMap, sprites: StageSprites) {
    const reach = archReach(map);
    this.front = -map.depth / 2;
    const model = new Model({ ink: 0, rim: 0.4, castsShadow: false });
    model.group({ at: [0, 0, this.front] }, () => {
      addCurtains(model, reach);
      model.box('#1f0f45', [0, -0.6, -12.6], [40, 0.2, 24]);
      model.box('#e86fb0', [0, -0.2, -4.1], [2.6, 0.5, 7], { glow: 0.8 });
      model.cylinder('#f58fc6', [0, -0.2, -8.4], [2, 2, 0.54], { glow: 0.8, sides: 24 });
      times(12, (index) => addBulb(model, sprites, [index % 2 ? 1.3 : -1.3, 0.12, -1.2 - Math.floor(index / 2) * 1.1]));
      sprites.glow(model.place([0, 1, -9]), '#c04bff', 6, 0.3);
      model.box('#ff2d6a', [reach + 1.3, 3.1, 0], [1.9, 0.6, 0.16], { round: 0.08, glow: 0.9, ink: 0.02 });
      times(CLAQUES, (claque) => model.joint(`claque${claque}`, [0, 0, 0], () => this.seatClaque(model, claque)));
    });
    const { root, joints } = model.build();
    this.claques = Object.values(joints);
    this.beams = ['#7fe3ff', '#ff9ad5'].map((colour) => beamMesh(colour, 10, 1.6, 0.25));
    const sign = signMesh(new Painting(256, (pen) => pen.text('#fff', 'ON STAGE', 0, 2, 36)), 1.9);
    sign.position.set(reach + 1.3, 3.1, this.front + 0.1);
    this.root.add(root, sign, ...this.beams);
  }

  /** `cheer` is from 0 to 1. */
  animate(time: number, cheer: number): void {
    for (const [index, claque] of this.claques.entries()) {
      claque.position.y = Math.abs(Math.sin(time * (4 + index * 0.6) + index)) * (0.06 + cheer * 0.4);
    }
    for (const [index, beam] of this.beams.entries()) {
      beam.position.set(index ? 4 : -4, 8, this.front - 5);
      beam.lookAt(Math.sin(time * 0.8 + index * 2.4) * 2.4, 0, this.front - 5.5);
    }
  }

  private seatClaque(model: Model, claque: number): void {
    for (let key = claque; key < 7 * 15; key += CLAQUES) {
      const row = Math.floor(key / 15);
      const at: Triple = [
        ((key % 15) - 7.25) * 0.95 + (row % 2) * 0.47,
        Math.max(0, row - 3) * 0.4 - 0.2,
        -2.2 - row * 1.75,
      ];
      if (row < 5 && Math.abs(at[0]) < (row < 3 ? 1.9 : 2.5)) continue;
      model.group({ at }, () => {
        addFan(model, key);
        this.seats.push(model.place([0, 0.9, 0.4]));
      });
    }
  }
}

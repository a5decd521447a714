// The lights that move: a spot that follows the crown, searchlights, and the colours that take over in the frenzy.
import { Color, Group, type Mesh } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import { distance, type Vec3 } from '../../../../src/engine/vector.ts';
import { beamMesh } from '../../../../src/kit/toon/beam.ts';
import { damp, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { quality } from '../../../../src/kit/toon/quality.ts';
import type { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import type { StageMap } from '../../rules/stage.ts';
import { type Face, pointOn, topOf } from './faces.ts';

const BEAMS = ['#7fe3ff', '#ff8ad0', '#ffd27a', '#b48aff'];
const BEAM = { length: 12, radius: 1.7 };
const FRENZY = { hot: new Color('#ff7ac0'), cool: new Color('#8a8aff'), sun: new Color('#ffb890') };

export class Lights {
  readonly root = new Group();
  private readonly beams: { mesh: Mesh; face: Face; x: number }[];
  private readonly plain: { sky: Color; sun: Color };
  private readonly spot = beamMesh('#ffd9a0', BEAM.length, BEAM.radius, 0.13);
  private readonly wash = new Color();
  /** From 0 to 1, as the frenzy's lights fade up. */
  private heat = 0;
  private phase = 0;

  constructor(
    private readonly map: StageMap,
    faces: readonly Face[],
    private readonly scene: ToonScene,
  ) {
    this.plain = { sky: scene.sky.color.clone(), sun: scene.sun.color.clone() };
    const shows = faces.filter(({ kind }) => kind === 'audience' || kind === 'backdrop' || kind === 'view');
    const hosts = shows.length ? shows : faces.filter(({ kind }) => kind === 'wall');
    this.beams = times(Math.min(6, Math.max(4, hosts.length * 2)), (index) => {
      const face = hosts[Math.floor(index / 2) % hosts.length]!;
      const x = (index % 2 ? 1 : -1) * face.length * (index < hosts.length * 2 ? 0.3 : 0.12);
      return { mesh: beamMesh(BEAMS[index % BEAMS.length]!, BEAM.length, BEAM.radius, 0.26), face, x };
    });
    this.root.add(this.spot, ...this.beams.map(({ mesh }) => mesh));
  }

  /** Nothing here changes faster than once in several seconds, and for a player who prefers calm nothing moves. */
  draw(focus: Vec3, isFrenzy: boolean, sprites: Sprites, seconds: number): void {
    const { scene, plain, map } = this;
    this.heat = damp(this.heat, isFrenzy ? 1 : 0, 1.6, seconds);
    if (!prefersCalm()) this.phase += seconds * lerp(0.6, 1.2, this.heat);
    const { heat, phase } = this;
    this.wash.lerpColors(FRENZY.hot, FRENZY.cool, Math.sin(phase * 0.5) ** 2 * 0.7);
    scene.sky.color.lerpColors(plain.sky, this.wash, heat * 0.8);
    scene.sun.color.lerpColors(plain.sun, FRENZY.sun, heat * 0.6);
    this.spot.position.set(focus.x * 0.7, focus.y + BEAM.length * 0.95, focus.z * 0.7);
    this.spot.lookAt(focus.x, focus.y, focus.z);
    this.root.visible = !quality.isLow;
    for (const [index, { mesh, face, x }] of this.beams.entries()) {
      const [sway, nod] = [Math.sin(phase + index * 2.4), Math.cos(phase * 0.7 + index * 1.3)];
      const lamp = pointOn(face, x, topOf(map) + 5, 0.3);
      const resting = face.kind === 'audience' ? -3 : 3;
      const roaming = Math.min(map.width, map.depth) * (0.35 + nod * 0.22);
      const target: Vec3 = pointOn(face, x * 0.6 + sway * lerp(2.4, 6, heat), 0, lerp(resting + nod, roaming, heat));
      if (map.theme === 'rooftop') {
        // Out of doors they stand on the rail and search the sky.
        mesh.position.copy(pointOn(face, x, 0.5, -0.6));
        mesh.lookAt(lamp.x + sway * 5, lamp.y + 3, lamp.z + nod * 5);
        mesh.scale.set(1.6, 1.6, 3);
      } else {
        mesh.position.copy(lamp);
        mesh.lookAt(target.x, 0, target.z);
        mesh.scale.z = (distance(lamp, target) * 1.15) / BEAM.length;
      }
      if (heat > 0.02) sprites.pool(target, BEAMS[index % BEAMS.length]!, 3, heat * 0.45);
    }
  }
}

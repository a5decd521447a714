// The sprites and particles of a frame, with culling.
import { type Camera, Frustum, Matrix4, Sphere } from 'three';
import type { Spot } from '../../../../src/engine/vector.ts';
import { prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { Particles } from '../../../../src/kit/toon/particles.ts';
import { type Sprite, Sprites } from '../../../../src/kit/toon/sprites.ts';
import { type Effect, RECIPES } from './recipes.ts';
import { STAMPS, type Stamp } from './stamps.ts';

/** Marks on the ground lie just above the highest paving. */
const FLOOR = 0.13;
const bounds = new Sphere();
const lens = new Matrix4();

export class Effects {
  readonly sprites = new Sprites<Stamp>(3200, STAMPS);
  /** Since the last frame, and since the first. */
  seconds = 0;
  time = 0;
  private readonly particles = new Particles<Stamp>(700);
  private readonly frustum = new Frustum();

  begin({ projectionMatrix, matrixWorldInverse }: Camera, seconds: number): void {
    this.seconds = seconds;
    this.time += seconds;
    this.frustum.setFromProjectionMatrix(lens.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    this.sprites.clear();
  }

  isSeen({ x, z }: Spot, radius: number): boolean {
    bounds.center.set(x, 1, z);
    bounds.radius = radius;
    return this.frustum.intersectsSphere(bounds);
  }

  /** From -1 to 1, for flames and failing lamps. It is still for someone who has asked for less motion. */
  flicker(key: number): number {
    return prefersCalm() ? 0 : Math.sin(this.time * 11 + key) * Math.sin(this.time * 6.7 + key * 3);
  }

  play(effect: Effect, { x, z }: Spot, y = 1): void {
    if (!this.isSeen({ x, z }, 6)) return;
    for (const layer of RECIPES[effect]) this.particles.emit({ x, y: layer.isFlat ? FLOOR : y, z }, layer);
  }

  /** Call on every frame for as long as it should go on. */
  trickle(effect: Effect, at: Spot, y: number, perSecond: number): void {
    if (Math.random() < perSecond * this.seconds) this.play(effect, at, y);
  }

  mark({ x, z }: Spot, sprite: Sprite<Stamp>): void {
    this.sprites.add({ x, y: FLOOR, z }, { ...sprite, isFlat: true });
  }

  pool(at: Spot, colour: string, radius: number, opacity: number): void {
    this.mark(at, { stamp: 'spot', colour, radius, opacity, isLight: true });
  }

  shadow(at: Spot, radius: number): void {
    this.mark(at, { stamp: 'spot', colour: '#1c0f45', radius, opacity: 0.55 });
  }

  finish(): void {
    this.particles.draw(this.sprites, this.seconds);
  }
}

// The sprites and particles of a frame, with culling.
import { type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three';
import type { Spot } from '../../../../src/engine/vector.ts';
import { bits, flare, glints, puffs, wave } from '../../../../src/kit/toon/bursts.ts';
import { prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { type Burst, Particles } from '../../../../src/kit/toon/particles.ts';
import { type Sprite, Sprites } from '../../../../src/kit/toon/sprites.ts';
import { STAMPS, type Stamp } from './stamps.ts';

type Layer = Burst<Stamp>;
type Colours = readonly string[];

const GOO = ['#a8ff4a', '#6fe040', '#d8ff8a'];
const EARTH = ['#6b4438', '#8a5a48', '#4a3040'];
const DUST = ['#b8a0b8', '#9888b0'];
const CYAN = ['#6ff5ff', '#d0fcff'];
const GOLD = ['#ffd83c', '#fff3c0'];
const RED = ['#ff4a5c', '#ffb0a0'];
const GLOOM = ['#3a3070', '#544a90'];

const rising = (stamp: Stamp, colours: Colours, count: number): Layer => ({
  ...{ stamp, colours, count },
  ...{ radius: 0.22, speed: 2.6, lift: 3, drag: 2.2, seconds: 1.1 },
});

const slash = (colour: string): Layer => ({ ...flare(colour, 0.6), stamp: 'scratch', seconds: 0.3 });

/** The particles of each effect. */
const RECIPES = {
  casing: [{ ...bits(GOLD, 1, 0.1, 3), stamp: 'scrap', whirl: 14 }, puffs(DUST, 1, 0.16, 0.6)],
  hit: [bits(GOO, 9, 0.11, 4.5), flare('#fff3c0', 0.65)],
  miss: [puffs(DUST, 2, 0.16, 1.5), glints(GOLD, 2, 3)],
  kill: [puffs(['#8fd870', '#6ab880'], 4, 0.3, 3.5), bits(GOO, 12, 0.14, 5.5), wave('#c8ff7a', 1.6, 0.35)],
  unearth: [puffs(EARTH, 4, 0.3, 2.5), bits(EARTH, 10, 0.13, 4)],
  grab: [wave('#ff3c50', 2.4), { ...slash('#ff5060'), radius: 0.95 }],
  gnaw: [{ ...bits(RED, 2, 0.2, 4), stamp: 'star', whirl: 6 }],
  turn: [puffs(['#8fe060', '#7a50b0', '#58b878'], 10, 0.45, 5), wave('#a8ff4a', 3.4, 0.7), glints(GOO, 10, 6)],
  perish: [puffs(GLOOM, 6, 0.35, 3), wave('#8a80c8', 2.4, 0.8)],
  possess: [wave('#ff3c50', 3.2, 0.7), glints(RED, 12, 6)],
  relief: [wave('#fff3c0', 2.4), rising('heart', ['#ff6f9c', '#ffb0c8'], 5)],
  pickUp: [glints(GOLD, 6, 4), wave('#ffd83c', 1.3, 0.3)],
  thud: [puffs(DUST, 5, 0.24, 3)],
  deliver: [wave('#ffd83c', 2.6), glints(GOLD, 12, 6), rising('plus', GOLD, 3)],
  charge: [glints(CYAN, 12, 6), rising('plus', CYAN, 4)],
  reload: [{ ...bits(GOLD, 5, 0.13, 3), stamp: 'scrap', whirl: 10 }, flare('#ffd83c', 0.7)],
  crumbs: [bits(['#ffd08a', '#ff6a5a'], 7, 0.07, 2.6)],
  heal: [wave('#5ff0b0', 2), rising('plus', ['#3ce8a0', '#d0ffe8'], 9)],
  order: [wave('#ffc93c', 4, 0.8)],
  gloom: [{ ...puffs(GLOOM, 1, 0.3, 0.9), lift: 0.4, seconds: 1.1, growth: 1.5 }],
  sob: [bits(['#6fdcff'], 6, 0.09, 3), puffs(GLOOM, 4, 0.3, 2)],
  zap: [flare('#9ff8ff', 0.9), glints(CYAN, 5, 5)],
  scratch: [slash('#9ff8ff'), glints(CYAN, 2, 3)],
  shatter: [{ ...bits(CYAN, 3, 0.2, 3), stamp: 'scrap', isLight: true, whirl: 8, gravity: 9, seconds: 1.1 }],
  surge: [wave('#6ff5ff', 10, 0.8)],
  crash: [wave('#ff3c50', 3), puffs(DUST, 6, 0.35, 5), glints(GOLD, 6, 7)],
  step: [{ ...puffs(DUST, 1, 0.12, 0.5), opacity: 0.5, seconds: 0.45 }],
  smoke: [{ ...puffs(DUST, 1, 0.16, 0.25), lift: 1.1, drag: 0.3, growth: 3, opacity: 0.4, seconds: 1.8 }],
  ember: [{ ...glints(['#ffb347', '#ff7a2a'], 1, 0.8), radius: 0.16, lift: 2, drag: 0.6, seconds: 1.1 }],
  party: [
    {
      ...bits(['#ffd83c', '#ff6f9c', '#6ff5ff'], 16, 0.13, 6),
      stamp: 'scrap',
      whirl: 9,
      drag: 2,
      gravity: 7,
      seconds: 1.3,
    },
  ],
} satisfies Record<string, Layer[]>;

export type Effect = keyof typeof RECIPES;

/** Marks on the ground lie just above the highest paving. */
const FLOOR = 0.13;
const bounds = new Sphere();
const spot = new Vector3();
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

  mark({ x, z }: Spot, { stamp, colour, radius, opacity = 1, spin = 0, isLight = false }: Sprite<Stamp>): void {
    this.sprites.add(spot.set(x, FLOOR, z), { stamp, colour, radius, opacity, spin, isLight, isFlat: true });
  }

  pool(at: Spot, colour: string, radius: number, opacity: number): void {
    this.sprites.pool(spot.set(at.x, FLOOR, at.z), colour, radius, opacity);
  }

  shadow(at: Spot, radius: number): void {
    this.sprites.shade(spot.set(at.x, FLOOR, at.z), radius, '#1c0f45', 0.55);
  }

  finish(): void {
    this.particles.draw(this.sprites, this.seconds);
  }
}

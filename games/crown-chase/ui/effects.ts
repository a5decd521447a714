// The particle effects of each act: dust, polish, powder, stars, claw marks and confetti.
import { TAU } from '../../../src/engine/maths.ts';
import { ahead, raised, type Vec3 } from '../../../src/engine/vector.ts';
import { ease } from '../../../src/kit/toon/motion.ts';
import { type Burst, Particles } from '../../../src/kit/toon/particles.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { AnimationState } from './characters/animation.ts';
import type { FrameEvents } from './events.ts';
import { CANDY, MONSTER_SKIN } from './palette.ts';
import type { StageParticles, StageSprites, Stamp } from './stamps.ts';

const GILT = ['#fff3b8', '#ffd24a'];
const FALLING = { gravity: 7, drag: 2.6, whirl: 12 };
const TWINKLE = { stamp: 'sparkle', isLight: true, growth: 0.3, drag: 3 } as const;
const CLOUD = { stamp: 'puff', growth: 2.2, drag: 3, whirl: 2 } as const;
const RIPPLE = { stamp: 'ring', count: 1, isFlat: true, isLight: true } as const;

const BURSTS = {
  dust: { ...CLOUD, colours: ['#e8c9f0'], count: 1, seconds: 0.4, radius: 0.1, opacity: 0.5, lift: 0.8 },
  glitter: { ...TWINKLE, colours: GILT, count: 1, seconds: 0.8, radius: 0.2, speed: 1.6 },
  powder: { ...CLOUD, colours: ['#ffd9ec', '#fff'], count: 1, seconds: 0.6, radius: 0.1, opacity: 0.8, speed: 2.4 },
  splash: { stamp: 'disc', colours: ['#fff'], count: 2, seconds: 0.4, radius: 0.06, speed: 2, lift: 3, gravity: 16 },
  tears: { stamp: 'disc', colours: ['#8fe0ff'], count: 1, seconds: 0.5, radius: 0.05, speed: 2, lift: 2, gravity: 12 },
  flawless: { ...TWINKLE, colours: ['#fff', '#ffb3dd'], count: 18, seconds: 0.8, radius: 0.35, speed: 6 },
  cracked: { ...CLOUD, colours: [MONSTER_SKIN, '#5a2a8a'], count: 9, seconds: 0.5, radius: 0.16, speed: 5 },
  shock: { ...RIPPLE, colours: GILT, seconds: 0.4, radius: 0.5, growth: 5 },
  stars: { ...FALLING, stamp: 'star', colours: GILT, count: 8, seconds: 0.7, radius: 0.2, speed: 8, lift: 2 },
  confetti: { ...FALLING, stamp: 'scrap', colours: CANDY, count: 40, seconds: 1.6, radius: 0.09, speed: 8, lift: 5 },
  shower: { ...FALLING, stamp: 'scrap', colours: CANDY, count: 3, seconds: 3, radius: 0.07, speed: 9, gravity: 4.5 },
  hop: { ...CLOUD, colours: ['#fff', '#ffd9ec'], count: 5, seconds: 0.35, radius: 0.1, opacity: 0.7, speed: 3 },
  thud: { ...RIPPLE, colours: ['#fff'], seconds: 0.35, radius: 0.35, growth: 3.5, opacity: 0.6 },
  embers: { ...TWINKLE, colours: ['#ff5fa8', '#ff8a3c', '#ffe27a'], count: 1, seconds: 0.5, radius: 0.3, speed: 1.5 },
  blast: { ...RIPPLE, colours: ['#ff4f8b'], seconds: 0.7, radius: 0.6, growth: 9 },
  goldDust: { stamp: 'star', colours: GILT, count: 1, seconds: 0.9, radius: 0.08, speed: 1, gravity: 3, whirl: 6 },
} satisfies Record<string, Burst<Stamp>>;

export type BurstName = keyof typeof BURSTS;

export class Effects {
  private readonly particles: StageParticles = new Particles(400);
  /** By seat, as she was in the last frame that showed her. */
  private readonly before: (AnimationState | undefined)[] = [];
  private time = 0;
  private seconds = 0;

  constructor(
    private readonly sprites: StageSprites,
    private readonly tuning: Tuning,
  ) {}

  burst(name: BurstName, at: Vec3): void {
    this.particles.emit(at, BURSTS[name]);
  }

  /** Bursts this many times a second, for as long as it is called in every frame. */
  stream(name: BurstName, at: Vec3, perSecond: number): void {
    if (Math.floor(this.time * perSecond) > Math.floor((this.time - this.seconds) * perSecond)) this.burst(name, at);
  }

  steal(at: Vec3): void {
    this.burst('shock', raised(at, 0.15));
    this.burst('stars', raised(at, 1.6));
    this.burst('confetti', raised(at, 1.8));
  }

  shield(at: Vec3): void {
    const pulse = Math.sin(this.time * 14) * 0.04;
    this.sprites.add(raised(at, 1.4), { stamp: 'bubble', colour: '#ffd24a', radius: 1.6 + pulse, isLight: true });
    times(4, (index, share) => {
      const place = ahead(raised(at, 0.7 + index * 0.35), share * TAU + this.time * 6, 1.15);
      this.sprites.sparkle(place, '#fff', 0.26);
    });
  }

  frenzy(animations: readonly AnimationState[]): void {
    for (const animation of animations) if (animation.effort > 1) this.stream('embers', raised(animation, 0.45), 26);
  }

  react(
    { jumps, landings, tasksDone, isFrenzyNew }: FrameEvents,
    animations: readonly AnimationState[],
    own: Vec3 | undefined,
  ): void {
    for (const at of [...jumps, ...landings]) this.burst('hop', raised(at, 0.1));
    for (const at of landings) this.burst('thud', raised(at, 0.08));
    if (own && tasksDone.length) this.burst('stars', raised(own, 2));
    if (isFrenzyNew) for (const animation of animations) this.burst('blast', raised(animation, 0.15));
  }

  /** The `inhabited` seat is seen in first person, so it emits nothing in front of the camera. */
  draw(animations: readonly AnimationState[], time: number, seconds: number, inhabited?: AnimationState): void {
    this.time = time;
    this.seconds = seconds;
    for (const animation of animations) {
      if (animation !== inhabited) this.dress(animation);
      else if (animation.act === 'swipe') this.slash(animation);
      const before = this.before[animation.seat];
      if (before?.act === 'touchUp' && animation.act !== 'touchUp' && before.progress > 0.85) {
        this.burst('flawless', raised(animation, 1.5));
      }
      if (before?.decay === 'smudged' && animation.decay === 'monster') this.burst('cracked', raised(animation, 1.7));
      this.before[animation.seat] = animation;
    }
    this.particles.draw(this.sprites, seconds);
  }

  private dress(animation: AnimationState): void {
    const { act, effort } = animation;
    if (animation.isCrowned) this.stream('glitter', raised(animation, 1), 14);
    if (animation.isCrowned && effort > 0.3) this.stream('goldDust', raised(animation, 2.3), 10);
    if (act === 'run' && effort > 0.5) this.stream('dust', raised(animation, 0.2), 7);
    if (act === 'wade' && effort > 0.1) this.stream('splash', raised(animation, 0.15), 12);
    if (act === 'touchUp') this.stream('powder', raised(animation, 1.2), 12);
    if (act === 'defeat') this.stream('tears', { x: animation.x, y: animation.y + 1.1, z: animation.z + 0.5 }, 9);
    if (act === 'swipe') this.slash(animation);
    if (act !== 'stunned') return;
    times(4, (_, share) => {
      const at = ahead(raised(animation, 2.35), share * TAU + this.time * 8, 0.65);
      this.sprites.add(at, { stamp: 'star', colour: '#ffdc45', radius: 0.2, spin: this.time * 5 });
    });
  }

  private slash(animation: AnimationState): void {
    const { progress, facing = 0, look } = animation;
    const opacity = ease(progress, 0, 0.25) * ease(progress, 1, 0.75);
    const spin = facing + Math.PI - 0.9 * ease(progress, 0.6, 0);
    const radius = this.tuning.swipeReachMetres * 1.05;
    const marks = { stamp: 'slash', isFlat: true, opacity, spin, radius } as const;
    this.sprites.add(raised(animation, 0.92), { ...marks, colour: look?.colour ?? '#fff', radius: radius * 1.04 });
    this.sprites.add(raised(animation, 1), { ...marks, colour: '#fff' });
  }
}

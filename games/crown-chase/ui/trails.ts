// The nail polish trails, joined from the view's dabs. Each pair of dabs is a low ridge with round ends, so where they
// overlap the depth test keeps the higher, and the whole trail shades as one glossy line.

import { BufferAttribute, BufferGeometry, CustomBlending, DoubleSide, MaxEquation, ShaderMaterial } from 'three';
import type { Seat } from '../../../src/engine/game.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { ahead, distance, raised, type Vec3 } from '../../../src/engine/vector.ts';
import type { World } from '../../../src/engine/world.ts';
import { BED_FRAGMENT, BED_VERTEX, SURFACE_ATTRIBUTES, surfacesUnder } from '../../../src/kit/toon/decals.ts';
import { Instances, screenColour } from '../../../src/kit/toon/instances.ts';
import { ease, scatter } from '../../../src/kit/toon/motion.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import { stageOf } from '../rules/stage.ts';
import type { Config, Dab } from '../rules/state.ts';
import { DAB_SPACING_METRES } from '../rules/trails.ts';
import type { View } from '../rules/view.ts';
import type { AnimationState } from './characters/animation.ts';
import { type Look, looksIn } from './characters/looks.ts';
import type { StageSprites } from './stamps.ts';

const RIM_POINTS = 7;
const EMBLEM_SPACING_DABS = 4;
/** The last share of its life, in which it dries to nothing. */
const DRYING = 0.14;

/** `position` is a direction from the spine, and which end of it. */
function tent(): BufferGeometry {
  const rim = (end: number): number[][] =>
    times(RIM_POINTS, (point) => {
      const angle = (point / (RIM_POINTS - 1) + end) * Math.PI;
      return [Math.cos(angle), -Math.sin(angle), end];
    });
  const last = RIM_POINTS * 2 + 1;
  const fans = times(RIM_POINTS * 2 - 1, (point) => [point < RIM_POINTS ? 0 : 1, point + 2, point + 3]);
  const indices = [...fans.flat(), 0, RIM_POINTS + 2, 1, 1, last, 2, 1, 2, 0];
  const points = new Float32Array([0, 0, 0, 0, 0, 1, ...rim(0).flat(), ...rim(1).flat()]);
  return new BufferGeometry().setIndex(indices).setAttribute('position', new BufferAttribute(points, 3));
}

const vertexShader = `${BED_VERTEX}
  attribute vec4 tail, head, tint; varying vec2 vSlope, vPlace; varying vec3 vTint;
  void main() {
    vec2 along = normalize(head.xz - tail.xz + 0.0001);
    vSlope = vec2(along.y, -along.x) * position.x + along * position.y;
    vec4 end = mix(tail, head, position.z);
    vPlace = end.xz + vSlope * end.w;
    vTint = tint.rgb;
    float height = 0.024 + (1.0 - length(position.xy)) * end.w * tint.a;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPlace.x, bedHeight(vPlace) + height, vPlace.y, 1.0);
  }`;

const WET = `
  float edge = length(vSlope);
  float lit = dot(vSlope, vec2(-0.5, -0.86));
  vec3 colour = vTint * (1.04 - 0.1 * edge - 0.2 * smoothstep(0.45, 0.8, edge) * smoothstep(0.1, -0.5, lit));
  float streak = sin(vPlace.x * 2.3 + vPlace.y * 1.1) * sin(vPlace.y * 1.9 - vPlace.x * 0.7 + 1.0);
  float gleam = smoothstep(0.0, 0.04, streak * 0.1 + 0.035 - abs(edge - 0.52)) * smoothstep(0.0, 0.15, lit);
  colour = mix(colour, vec3(1.0), gleam * 0.9);
  gl_FragColor = vec4(mix(colour, vTint * vec3(0.42, 0.32, 0.46), smoothstep(0.88, 0.93, edge)), 1.0);`;

/** Your own is a pale stain. Blending by the brighter colour joins the tents without showing where they overlap. */
const HARMLESS = 'gl_FragColor = vec4(mix(vTint, vec3(1.0), 0.25) * 0.62 * smoothstep(1.0, 0.8, length(vSlope)), 1.0);';

function createLayer(shading: string, capacity: number): Instances {
  const fragmentShader = `${BED_FRAGMENT}
    varying vec2 vSlope, vPlace; varying vec3 vTint;
    void main() { if (isOffBed()) discard; ${shading} }`;
  const material = new ShaderMaterial({ vertexShader, fragmentShader, side: DoubleSide, forceSinglePass: true });
  return new Instances(tent(), material, ['tail', 'head', 'tint', ...SURFACE_ATTRIBUTES], capacity);
}

function writeEnd(numbers: Float32Array, first: number, { x, y, z }: Vec3, radius: number): void {
  numbers[first] = x;
  numbers[first + 1] = y;
  numbers[first + 2] = z;
  numbers[first + 3] = radius;
}

export class Trails {
  readonly wet: Instances;
  readonly harmless: Instances;
  /** Dabs further apart than this were not laid one after the other. */
  private readonly joinMetres: number;
  /** Each dab's number in its own trail, so that emblems and bulges stay where they fell. */
  private numbers = new Map<number, number>();
  private trail: View['trail'] = [];
  private looks: readonly Look[] = [];
  private readonly world: World;

  constructor(private readonly config: Config) {
    const { tuning, players } = config;
    this.world = stageOf(config.map).world;
    const speeds = Array.from({ length: players }, (_, seat) => {
      const { runMetresPerSecond, lungeSpeedFactor } = tuningFor(tuning, seat);
      return runMetresPerSecond * Math.max(1, lungeSpeedFactor);
    });
    const fastest = Math.max(...speeds) * tuning.frenzySpeedFactor;
    const dabs = Math.ceil((tuning.trailSeconds * fastest) / DAB_SPACING_METRES) + 2;
    this.joinMetres = DAB_SPACING_METRES + fastest * TICK_SECONDS + 0.3;
    this.wet = createLayer(WET, dabs * players * 2);
    this.harmless = createLayer(HARMLESS, dabs * 2);
    const stain = { blending: CustomBlending, blendEquation: MaxEquation, transparent: true, depthWrite: false };
    this.harmless.mesh.material.setValues(stain);
  }

  draw(view: View, animations: readonly AnimationState[], sprites: StageSprites): void {
    this.wet.clear();
    this.harmless.clear();
    this.looks = looksIn(view);
    if (view.trail !== this.trail) this.number(view.trail);
    const ends: (Dab | undefined)[] = [];
    for (const dab of view.trail) {
      const before = ends[dab.seat];
      const from = before && distance(before, dab) < this.joinMetres ? before : dab;
      const radius = this.radiusOf(dab, view.tick);
      this.join(view, dab.seat, from, this.radiusOf(from, view.tick), dab, radius);
      ends[dab.seat] = dab;
      const isOwn = dab.seat === view.own?.seat;
      if (!isOwn && scatter(dab.id) < 0.3) this.drip(view, dab, radius);
      if (this.numbers.get(dab.id)! % EMBLEM_SPACING_DABS) continue;
      const { emblem: stamp, colour } = this.looks[dab.seat]!;
      const [tint, opacity] = [isOwn ? colour : '#2b1747', isOwn ? 0.9 : 0.4];
      sprites.add(raised(dab, isOwn ? 0.027 : 0.085), {
        stamp,
        colour: tint,
        radius: radius * 0.44,
        opacity,
        isFlat: true,
      });
    }
    // The newest polish flows from her heels, instead of landing a dab at a time.
    for (const animation of animations) {
      const end = ends[animation.seat];
      if (!end || animation.isCrowned || view.tick - end.laidAt > TICKS_PER_SECOND / 2) continue;
      const reach = this.joinMetres * (animation.seat === view.own?.seat ? 4 : 1);
      const radius = this.radiusOf(end, view.tick);
      if (distance(end, animation) < reach) this.join(view, animation.seat, end, radius, animation, radius * 0.7);
    }
  }

  private number(trail: View['trail']): void {
    const known = this.numbers;
    const lasts: number[] = [];
    this.trail = trail;
    this.numbers = new Map();
    for (const { id, seat } of trail) {
      lasts[seat] = known.get(id) ?? (lasts[seat] ?? -1) + 1;
      this.numbers.set(id, lasts[seat]);
    }
  }

  private drip(view: View, dab: Dab, trailRadius: number): void {
    const at = ahead(dab, dab.id, this.config.tuning.trailRadiusMetres * 1.5);
    const radius = trailRadius * (0.2 + scatter(dab.id) * 0.6);
    this.join(view, dab.seat, at, radius, at, radius);
  }

  private radiusOf(dab: Dab, tick: number): number {
    const { trailRadiusMetres, trailSeconds } = this.config.tuning;
    const age = tick - dab.laidAt;
    const wobble = 1 + Math.sin(this.numbers.get(dab.id)! * 0.9 + dab.seat) * 0.06;
    const dried = ease(age / ticksIn(trailSeconds), 1 - DRYING, 1);
    return trailRadiusMetres * wobble * (0.7 + 0.3 * ease(age, 0, 10)) * Math.sqrt(1 - dried);
  }

  private join(view: View, seat: Seat, from: Vec3, fromRadius: number, to: Vec3, toRadius: number): void {
    const colour = screenColour(this.looks[seat]!.colour);
    const layer = seat === view.own?.seat ? this.harmless : this.wet;
    const pitch = layer === this.wet ? 0.08 + seat * 0.004 : 0;
    const { beds } = surfacesUnder(this.world, to, this.config.tuning.trailRadiusMetres * 1.1 + distance(from, to));
    const { numbers } = layer;
    for (const bed of beds) {
      const first = layer.next();
      writeEnd(numbers, first, from, fromRadius);
      writeEnd(numbers, first + 4, to, toRadius);
      colour.toArray(numbers, first + 8);
      numbers[first + 11] = pitch;
      numbers.set(bed, first + 12);
    }
  }
}

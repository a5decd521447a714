// The nail polish trails, joined from the view's dabs. Each pair of dabs is a low ridge with round ends, so where they
// overlap the depth test keeps the higher, and the whole trail shades as one glossy line.

import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  type IUniform,
  MaxEquation,
  ShaderMaterial,
} from 'three';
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
const SPREADING_TICKS = 10;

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

/** Each end has its place, the tick when it was laid as its `y`, and its full radius. */
const vertexShader = `${BED_VERTEX}
  attribute vec4 tail, head, tint; uniform float tick, lifeTicks; varying vec2 vSlope, vPlace; varying vec3 vTint;
  void main() {
    vec2 along = normalize(head.xz - tail.xz + 0.0001);
    vSlope = vec2(along.y, -along.x) * position.x + along * position.y;
    vec4 end = mix(tail, head, position.z);
    float age = tick - end.y;
    end.w *= (0.7 + 0.3 * smoothstep(0.0, ${SPREADING_TICKS}.0, age)) * sqrt(1.0 - smoothstep(${1 - DRYING}, 1.0, age / lifeTicks));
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

function createLayer(shading: string, capacity: number, uniforms: Record<string, IUniform>): Instances {
  const fragmentShader = `${BED_FRAGMENT}
    varying vec2 vSlope, vPlace; varying vec3 vTint;
    void main() { if (isOffBed()) discard; ${shading} }`;
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms,
    side: DoubleSide,
    forceSinglePass: true,
  });
  return new Instances(tent(), material, ['tail', 'head', 'tint', ...SURFACE_ATTRIBUTES], capacity);
}

function writeEnd(numbers: Float32Array, first: number, { x, z }: Vec3, laidAt: number, radius: number): void {
  numbers[first] = x;
  numbers[first + 1] = laidAt;
  numbers[first + 2] = z;
  numbers[first + 3] = radius;
}

/** The tents are listed again only for a new snapshot. In between, their shader spreads and dries them. */
export class Trails {
  readonly wet: Instances;
  readonly harmless: Instances;
  /** Dabs further apart than this were not laid one after the other. */
  private readonly joinMetres: number;
  private readonly world: World;
  private readonly tick = { value: 0 };
  /** Each dab's number in its own trail, so that emblems and bulges stay where they fell. */
  private numbers = new Map<number, number>();
  private trail: View['trail'] = [];
  private looks: readonly Look[] = [];
  private ownSeat: Seat | undefined;
  /** By seat. */
  private ends: (Dab | undefined)[] = [];
  private marked: Dab[] = [];

  constructor(private readonly config: Config) {
    const { tuning, players } = config;
    const speeds = Array.from({ length: players }, (_, seat) => {
      const { runMetresPerSecond, lungeSpeedFactor } = tuningFor(tuning, seat);
      return runMetresPerSecond * Math.max(1, lungeSpeedFactor);
    });
    const fastest = Math.max(...speeds) * tuning.frenzySpeedFactor;
    const dabs = Math.ceil((tuning.trailSeconds * fastest) / DAB_SPACING_METRES) + 2;
    const uniforms = { tick: this.tick, lifeTicks: { value: ticksIn(tuning.trailSeconds) } };
    this.world = stageOf(config.map).world;
    this.joinMetres = DAB_SPACING_METRES + fastest * TICK_SECONDS + 0.3;
    this.wet = createLayer(WET, dabs * players * 2, uniforms);
    this.harmless = createLayer(HARMLESS, dabs * 2, uniforms);
    const stain = { blending: CustomBlending, blendEquation: MaxEquation, transparent: true, depthWrite: false };
    this.harmless.mesh.material.setValues(stain);
  }

  draw(view: View, animations: readonly AnimationState[], sprites: StageSprites): void {
    const looks = looksIn(view);
    if (view.trail !== this.trail || looks !== this.looks || view.own?.seat !== this.ownSeat) this.lay(view);
    this.tick.value = view.tick;
    this.wet.clear();
    this.harmless.clear();
    for (const dab of this.marked) this.drawEmblem(dab, view.tick, sprites);
    // The newest polish flows from her heels, instead of landing a dab at a time.
    for (const animation of animations) {
      const end = this.ends[animation.seat];
      if (!end || animation.isCrowned || view.tick - end.laidAt > TICKS_PER_SECOND / 2) continue;
      const reach = this.joinMetres * (animation.seat === this.ownSeat ? 4 : 1);
      const radius = this.radiusOf(end);
      if (distance(end, animation) < reach) this.join(end, radius, animation, end.laidAt, radius * 0.7);
    }
  }

  private lay(view: View): void {
    const known = this.numbers;
    Object.assign(this, { trail: view.trail, looks: looksIn(view), ownSeat: view.own?.seat, ends: [], marked: [] });
    this.numbers = new Map();
    this.wet.reset();
    this.harmless.reset();
    for (const dab of view.trail) {
      const before = this.ends[dab.seat];
      const number = known.get(dab.id) ?? (before ? this.numbers.get(before.id)! + 1 : 0);
      this.numbers.set(dab.id, number);
      const from = before && distance(before, dab) < this.joinMetres ? before : dab;
      this.join(from, this.radiusOf(from), dab, dab.laidAt, this.radiusOf(dab));
      this.ends[dab.seat] = dab;
      if (dab.seat !== this.ownSeat && scatter(dab.id) < 0.3) this.drip(dab);
      if (number % EMBLEM_SPACING_DABS === 0) this.marked.push(dab);
    }
    this.wet.keep();
    this.harmless.keep();
  }

  private drawEmblem(dab: Dab, tick: number, sprites: StageSprites): void {
    const { emblem: stamp, colour } = this.looks[dab.seat]!;
    const isOwn = dab.seat === this.ownSeat;
    const age = tick - dab.laidAt;
    const dried = ease(age / ticksIn(this.config.tuning.trailSeconds), 1 - DRYING, 1);
    const radius = this.radiusOf(dab) * (0.7 + 0.3 * ease(age, 0, SPREADING_TICKS)) * Math.sqrt(1 - dried) * 0.44;
    const [tint, opacity] = [isOwn ? colour : '#2b1747', isOwn ? 0.9 : 0.4];
    sprites.add(raised(dab, isOwn ? 0.027 : 0.085), { stamp, colour: tint, radius, opacity, isFlat: true });
  }

  private drip(dab: Dab): void {
    const at = ahead(dab, dab.id, this.config.tuning.trailRadiusMetres * 1.5);
    const radius = this.radiusOf(dab) * (0.2 + scatter(dab.id) * 0.6);
    this.join({ ...dab, x: at.x, z: at.z }, radius, at, dab.laidAt, radius);
  }

  /** Once it has spread, and before it dries. */
  private radiusOf(dab: Dab): number {
    return this.config.tuning.trailRadiusMetres * (1 + Math.sin(this.numbers.get(dab.id)! * 0.9 + dab.seat) * 0.06);
  }

  private join(from: Dab, fromRadius: number, to: Vec3, laidAt: number, toRadius: number): void {
    const { seat } = from;
    const colour = screenColour(this.looks[seat]!.colour);
    const layer = seat === this.ownSeat ? this.harmless : this.wet;
    const { numbers } = layer;
    for (const bed of surfacesUnder(this.world, to, toRadius + distance(from, to)).beds) {
      const first = layer.next();
      writeEnd(numbers, first, from, from.laidAt, fromRadius);
      writeEnd(numbers, first + 4, to, laidAt, toRadius);
      colour.toArray(numbers, first + 8);
      numbers[first + 11] = layer === this.wet ? 0.08 + seat * 0.004 : 0;
      numbers.set(bed, first + 12);
    }
  }
}

// One shelter's shield at work: its dome, the lights of its pylons, and its generator's gauge and smoke.
import { Color, Mesh, ShaderMaterial, SphereGeometry, Vector2, Vector4 } from 'three';
import { clamp, lerp, TAU } from '../../../../src/engine/maths.ts';
import { ahead, type Spot, type Vec3 } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { screenColour } from '../../../../src/kit/toon/instances.ts';
import { damp, ease } from '../../../../src/kit/toon/motion.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { GATE_WIDTH, SHELTER_RADIUS, type Site } from '../../rules/town.ts';
import type { Effects } from '../effects/effects.ts';
import { EMITTER, EXHAUST, GAUGE, pylonsOf } from './camp.ts';

const RIPPLES = 6;
const RIPPLE_SECONDS = 0.8;

const vertexShader = `
  varying vec3 vWay, vNormal, vView;
  void main() {
    vWay = normal;
    vNormal = normalMatrix * normal;
    vView = (modelViewMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(vView, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 tint; uniform vec2 gateway; uniform vec4 ripples[${RIPPLES}];
  uniform float height, wholeness, brightness, time;
  varying vec3 vWay, vNormal, vView;
  void main() {
    vec3 way = normalize(vWay);
    float aside = abs(way.x * gateway.y - way.z * gateway.x);
    float doorway = dot(way.xz, gateway) > 0.5 ? max(aside - ${(GATE_WIDTH / 2 / SHELTER_RADIUS).toFixed(3)}, way.y - 0.36) : 1.0;
    if (way.y > height || doorway < 0.0) discard;

    vec2 point = way.xz / (1.0 + way.y) * 9.0, cell = vec2(1.0, 1.732);
    vec2 a = mod(point, cell) - cell * 0.5, b = mod(point - cell * 0.5, cell) - cell * 0.5;
    vec2 local = dot(a, a) < dot(b, b) ? a : b;
    float lines = smoothstep(0.455, 0.49, max(abs(local.x), dot(abs(local), vec2(0.5, 0.866))));
    float luck = fract(sin(dot(floor((point - local) / cell * 2.0 + 0.5), vec2(12.99, 78.23))) * 437.58);
    float alive = smoothstep(0.0, 0.08, wholeness - luck);
    float shimmer = smoothstep(0.9, 1.0, sin(time * 0.8 + luck * 60.0));

    float struck = 0.0;
    for (int index = 0; index < ${RIPPLES}; index++) {
      vec4 ripple = ripples[index];
      struck += smoothstep(0.09, 0.0, abs(distance(way, ripple.xyz) - ripple.w * 0.5)) * (1.0 - ripple.w);
    }
    vec3 facing = normalize(vNormal);
    float rim = pow(1.0 - min(1.0, abs(dot(facing, normalize(vView)))), 2.2);
    float foot = smoothstep(0.2, 0.0, way.y);
    float seam = smoothstep(0.07, 0.0, height - way.y) + smoothstep(0.02, 0.0, doorway) * 0.6;
    float glint = smoothstep(0.985, 0.99, dot(facing, normalize(vec3(-0.45, 0.62, 0.62))));
    float cells = 0.035 + shimmer * 0.04 + lines * (0.1 + rim * 0.9 + foot * 0.3);
    float light = (rim * 0.85 + foot * 0.26 + cells * alive) * brightness + min(struck, 1.0) * (0.25 + lines * 0.7) + seam;
    // It covers a little as well as adding, so that it keeps its colour against a bright crowd.
    gl_FragColor = vec4(tint * light + glint * 0.16 * alive, min(light * 0.5, 0.7));
  }`;

/**
 * A shield: hexagons of light with a bright rim. Cells drop out as it weakens, and rings spread from where it is hit.
 */
class Dome extends Mesh<SphereGeometry, ShaderMaterial> {
  readonly uniforms = {
    tint: { value: new Color() },
    /** How far up it has closed, and the share of its cells that are there. Both are whole at a little over 1. */
    height: { value: 0 },
    wholeness: { value: 1 },
    brightness: { value: 1 },
    time: { value: 0 },
    gateway: { value: new Vector2() },
    /** Where each began, and its age from 0 to 1. */
    ripples: { value: times(RIPPLES, () => new Vector4(0, 1, 0, 1)) },
  };

  constructor({ x, z, outward }: Site, hasGate: boolean) {
    super(new SphereGeometry(SHELTER_RADIUS, 48, 16, 0, TAU, 0, TAU / 4));
    const { uniforms } = this;
    this.material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, premultipliedAlpha: true });
    Object.assign(this.material, { transparent: true, depthWrite: false });
    if (hasGate) uniforms.gateway.value.set(outward.x, outward.z);
    this.position.set(x, 0, z);
    this.renderOrder = 5;
  }

  /** A shot replaces the oldest ripple. A claw needs a free one. Returns whether a ripple started. */
  strike({ x, z }: Spot, isUrgent: boolean): boolean {
    const oldest = this.uniforms.ripples.value.reduce((one, other) => (one.w > other.w ? one : other));
    if (!isUrgent && oldest.w < 1) return false;
    oldest.set(x - this.position.x, 1.2, z - this.position.z, 0).normalize();
    return true;
  }

  age(seconds: number): void {
    this.uniforms.time.value += seconds;
    for (const ripple of this.uniforms.ripples.value) ripple.w = Math.min(1, ripple.w + seconds / RIPPLE_SECONDS);
  }
}

/** Below this fraction of its maximum strength it reddens and flickers. */
export const LOW = 0.24;
const TINTS = ['#ff3858', '#ff4870', '#d860d0', '#7098ff', '#29ccff'];
const CELLS = 5;
const SHUT = 1.1;

const LIT_CELLS = new Map(TINTS.map((tint) => [tint, mix(tint, '#fff', 0.3)]));

export class Shield {
  readonly dome: Dome;
  private readonly pylons: Vec3[];
  private wasUp: boolean | undefined;
  private surge = 0;

  constructor(
    readonly site: Site,
    hasGate: boolean,
    private readonly effects: Effects,
  ) {
    this.dome = new Dome(site, hasGate);
    this.pylons = pylonsOf(site).map((tip) => this.placed(tip));
  }

  refuel(): void {
    this.surge = 1;
    this.effects.play('charge', this.placed(GAUGE), 1.6);
  }

  /** `strength` is a fraction of the maximum. */
  draw(strength: number): void {
    const { effects, dome, site } = this;
    const { height, wholeness, brightness, tint } = dome.uniforms;
    const isUp = strength > 0;
    if (this.wasUp === undefined) height.value = isUp ? SHUT : 0;
    else if (isUp !== this.wasUp) this.turn(isUp);
    this.wasUp = isUp;
    this.surge = damp(this.surge, 0, 3, effects.seconds);
    height.value = clamp(height.value + effects.seconds * (isUp ? 1.3 : -1.8), 0, SHUT);
    dome.visible = height.value > 0;
    dome.age(effects.seconds);
    if (!effects.isSeen(site, SHELTER_RADIUS + 4)) return;

    const colour = TINTS[Math.round(ease(strength, LOW * 0.4, LOW * 1.15) * (TINTS.length - 1))]!;
    const stutter = ease(strength, LOW, LOW / 2) * ease(effects.flicker(site.x), 0.1, 0.5);
    const power = lerp(0.9, 1.2, strength) * (1 - stutter * 0.6) + this.surge * 0.8;
    tint.value.copy(screenColour(colour));
    brightness.value = power;
    wholeness.value = lerp(0.25, 1.1, ease(strength, 0, 0.55)) + this.surge;
    this.drawGauge(strength, colour);
    if (!isUp) {
      effects.sprites.glow(this.placed(EMITTER), '#ff3040', 1.8, 0.6 + Math.sin(effects.time * 5) * 0.35);
      return;
    }

    effects.pool(site, colour, SHELTER_RADIUS * 1.6, 0.15 * power);
    effects.trickle('smoke', this.placed(EXHAUST), EXHAUST[1], 3);
    for (const [index, at] of [this.placed(EMITTER), ...this.pylons].entries()) {
      const radius = index ? 0.15 : 0.3;
      effects.sprites.glow(at, colour, radius * 7, 0.8 * power);
      effects.sprites.glow(at, '#fff', radius * 2.6, power);
    }
  }

  private drawGauge(strength: number, colour: string): void {
    times(CELLS, (cell) => {
      const at = this.placed([GAUGE[0] + (cell - 2) * 0.27, GAUGE[1], GAUGE[2]]);
      const paint = strength * CELLS > cell ? LIT_CELLS.get(colour)! : '#463a70';
      this.effects.sprites.add(at, { stamp: 'scrap', colour: paint, radius: 0.2, spin: TAU / 4 });
    });
  }

  private turn(isUp: boolean): void {
    const { effects, site } = this;
    effects.play('surge', site);
    if (isUp) return;
    times(30, (shard) => {
      const rise = (shard % 5) * 0.3 + 0.15;
      const at = ahead({ ...site, y: 0 }, shard * 2.4, Math.cos(rise) * SHELTER_RADIUS);
      effects.play('shatter', at, Math.sin(rise) * SHELTER_RADIUS);
    });
  }

  private placed([x, y, z]: Triple): Vec3 {
    return { x: this.site.x + x, y, z: this.site.z + z };
  }
}

// What the ground looks like: snow, ice, stone and water in one shader. Their edges come from a map of distances
// to the rules' own patches, so they stay crisp from any range.
import { Color, DataTexture, LinearFilter, type Material, Vector2, Vector4 } from 'three';
import { clamp } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import { contactWith, groundAt, NEAR, solidsNear } from '../../../../src/engine/world.ts';
import { paintedMaterial, patched } from '../../../../src/kit/toon/material.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Field } from '../../rules/field.ts';
import { metresOutside } from '../../rules/ground.ts';
import { dyeOf } from '../palette.ts';

const KINDS = ['water', 'ice', 'stone'] as const;
const PIXELS_PER_METRE = 4;
const MARGIN_METRES = 3;
/** Distances are stored up to this far on each side of an edge. */
const RANGE_METRES = 4;
const RINGS = 3;

/** Red, green and blue are the distances outside each of KINDS, and alpha is the distance from the foot of a prop. */
function distanceMap({ world, patches }: Field, extent: Vector2): DataTexture {
  const [columns, rows] = [extent.x * PIXELS_PER_METRE, extent.y * PIXELS_PER_METRE];
  const bytes = new Uint8Array(columns * rows * 4);
  const outside = [0, 0, 0];
  for (let pixel = 0; pixel < columns * rows; pixel++) {
    const x = ((pixel % columns) + 0.5) / PIXELS_PER_METRE - extent.x / 2;
    const z = (Math.floor(pixel / columns) + 0.5) / PIXELS_PER_METRE - extent.y / 2;
    const offField = Math.max(Math.abs(x) - world.width / 2, Math.abs(z) - world.depth / 2) - 0.3;
    outside.fill(RANGE_METRES);
    for (const patch of patches) {
      const metres = metresOutside(patch, x, z);
      for (let kind = 0; kind < KINDS.length; kind++) {
        const isLaid = KINDS[kind] === patch.kind;
        outside[kind] = isLaid ? Math.min(outside[kind]!, metres) : Math.max(outside[kind]!, -metres);
      }
    }
    for (let kind = 0; kind < KINDS.length; kind++) {
      bytes[pixel * 4 + kind] = Math.round(
        clamp(Math.max(outside[kind]!, offField) / RANGE_METRES / 2 + 0.5, 0, 1) * 255,
      );
    }
    let gap = NEAR;
    for (const solid of solidsNear(world, x, z)) {
      if (solid.y < groundAt(world, x, z) + 1) gap = Math.min(gap, contactWith(solid, x, z).gap);
    }
    bytes[pixel * 4 + 3] = clamp(gap / NEAR, 0, 1) * 255;
  }
  return Object.assign(new DataTexture(bytes, columns, rows), {
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}

const rgb = (colour: string): string => `vec3(${new Color(colour).toArray().map((part) => part.toFixed(4))})`;

const HELPERS = `
  uniform float time; uniform vec2 extent; uniform vec4 rings[${RINGS}]; uniform vec3 ringColours[${RINGS}];
  varying vec3 vSpot, vSlope;
  vec2 hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
  }
  float waves(vec2 at) { return sin(at.x + 1.3 * sin(at.y * 0.83 + 1.0)) * cos(at.y * 1.1 + 1.2 * sin(at.x * 0.61)); }
  float within(float metres, float blur) { return smoothstep(blur, -blur, metres); }
  // The distance to the nearest joint of a crazy paving, and a number for the slab.
  vec2 paving(vec2 at) {
    vec3 best = vec3(9.0, 9.0, 0.0);
    for (int index = 0; index < 9; index++) {
      vec2 cell = floor(at) + vec2(index % 3 - 1, index / 3 - 1);
      vec2 seed = hash(cell);
      float apart = distance(at, cell + 0.15 + seed * 0.7);
      best = apart < best.x ? vec3(apart, best.x, seed.x) : vec3(best.x, min(best.y, apart), best.z);
    }
    return vec2(best.y - best.x, best.z);
  }`;

const PAINT = `
  vec2 at = vSpot.xz;
  vec4 stored = texture2D(map, at / extent + 0.5);
  vec3 outside = (stored.rgb - 0.5) * ${RANGE_METRES * 2}.0;
  float blur = length(fwidth(at)) * 0.5 + 0.004;
  float nearby = smoothstep(0.2, 0.02, blur);

  float drift = waves(at * vec2(0.36, 0.5)) * 0.6 + waves(at.yx * 0.93 + 4.0) * 0.22;
  float lit = drift + dot(vSlope.xz, vec2(-0.75, 0.66)) * 2.6;
  vec3 paint = mix(${rgb('#bcc6f8')}, ${rgb('#fbf9ff')} * 1.1, smoothstep(-1.0, 0.35, lit));
  float crest = fract(at.y * 0.42 + at.x * 0.2 + waves(at * 0.7) * 0.42);
  float ripple = smoothstep(0.6, 0.98, crest) * smoothstep(1.0, 0.98 - blur, crest);
  paint = mix(paint, ${rgb('#b0bcf5')}, ripple * smoothstep(0.0, 0.7, waves(at * 0.8 + 9.0)) * 0.6 * nearby);
  vec2 grain = hash(floor(at * 2.2));
  float speck = within(length(fract(at * 2.2) - 0.2 - grain * 0.6) / 2.2 - 0.022, blur) * smoothstep(0.05, 0.01, blur);
  paint = mix(paint, grain.x > 0.5 ? vec3(1.5) : ${rgb('#b4c0f6')}, speck * step(0.55, fract(grain.y * 7.0)));
  float rim = min(outside.r, min(outside.g, outside.b));
  paint = mix(paint, ${rgb('#a4b4f2')}, smoothstep(0.45, 0.0, rim) * 0.7);
  float shine = 0.0;

  if (outside.b < blur) {
    vec2 slab = paving(at * 1.25);
    vec3 stone = mix(${rgb('#8a84b0')}, ${rgb('#b5a6bd')}, slab.y) * (0.82 + 0.18 * smoothstep(0.05, 0.25, slab.x));
    stone = mix(stone, ${rgb('#5c5488')}, within(slab.x - 0.06, blur * 2.0) * (0.4 + 0.6 * nearby));
    paint = mix(paint, stone, within(outside.b, blur));
  }
  if (outside.g < blur) {
    vec2 floe = paving(at * 0.42);
    vec3 ice = mix(${rgb('#c2ecff')}, ${rgb('#8fcdf7')}, smoothstep(0.0, -2.0, outside.g) * (0.55 + floe.y * 0.45));
    vec3 toEye = normalize(cameraPosition - vSpot);
    ice = mix(ice, vec3(1.0), smoothstep(0.55, 0.62, sin((at.x + at.y) * 1.3 + toEye.x * 5.0) * sin(at.x * 0.5 - at.y * 0.2)) * 0.3);
    ice = mix(ice, vec3(1.1), within(floe.x - 0.012, blur * 0.8) * 0.85 * nearby);
    paint = mix(paint, ice, within(outside.g, blur));
    shine = 0.25 * within(outside.g, blur);
  }
  if (outside.r < blur) {
    float swell = waves(at * 1.5 + time * vec2(0.7, 0.4)) + waves(at.yx * 2.1 - time * vec2(0.5, 0.8)) * 0.6;
    vec3 water = mix(${rgb('#4fe0e8')}, ${rgb('#0a7fdc')}, smoothstep(0.0, -2.2, outside.r + swell * 0.2));
    water = mix(water, ${rgb('#8ff0ff')}, within(abs(swell - 0.55) - 0.05, blur * 2.5) * 0.6 * nearby);
    float lap = outside.r + sin(time * 1.7 + at.x + at.y * 1.3) * 0.06;
    float foam = max(within(-lap - 0.16, blur), within(abs(lap + 0.5 + swell * 0.08) - 0.025, blur) * 0.7);
    paint = mix(paint, mix(water, vec3(1.0), foam), within(outside.r, blur));
    shine = max(shine, 0.4 * within(outside.r, blur));
  }

  for (int index = 0; index < ${RINGS}; index++) {
    vec2 offset = at - rings[index].xy;
    float edge = length(offset) - rings[index].z;
    if (edge > blur) continue;
    float dashes = within(sin(atan(offset.y, offset.x) * 14.0 + time), blur * 5.0);
    float band = max(within(abs(edge + 0.07) - 0.07, blur), within(abs(edge + 0.36) - 0.06, blur) * dashes);
    paint = mix(paint, ringColours[index], max(band, within(edge, blur) * 0.16) * rings[index].w);
    shine = max(shine, band * rings[index].w * 0.7);
  }
  paint *= mix(${rgb('#b4b4ea')}, vec3(1.0), smoothstep(0.0, 0.8, stored.a));
  diffuseColor.rgb = paint * (1.0 - shine);
  totalEmissiveRadiance = paint * shine;`;

export class Surfaces {
  readonly material: Material;
  readonly time = { value: 0 };
  private readonly rings = times(RINGS, () => new Vector4(0, 0, 0, 0));
  private readonly colours = times(RINGS, () => new Color());

  constructor(field: Field) {
    const extent = new Vector2(field.world.width, field.world.depth).addScalar(MARGIN_METRES * 2);
    const uniforms = {
      time: this.time,
      extent: { value: extent },
      rings: { value: this.rings },
      ringColours: { value: this.colours },
    };
    this.material = patched(paintedMaterial(distanceMap(field, extent)), [
      (shader): void => {
        Object.assign(shader.uniforms, uniforms);
        shader.vertexShader = `varying vec3 vSpot, vSlope;\n${shader.vertexShader}`.replace(
          '#include <begin_vertex>',
          '$&\nvSpot = position; vSlope = normal;',
        );
        shader.fragmentShader = `${HELPERS}\n${shader.fragmentShader}`.replace('#include <map_fragment>', PAINT);
      },
    ]);
  }

  /** Paints a ring that follows the ground. Rings 0 and 1 are homes, and ring 2 is the spikes'. */
  ring(index: number, { x, z }: Spot, radius: number, colour: string, opacity: number): void {
    this.rings[index]!.set(x, z, radius, opacity);
    this.colours[index]!.copy(dyeOf(colour));
  }
}

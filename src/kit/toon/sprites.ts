// Every halo, sparkle, ground spot and particle in one draw call. Additive halos stand in for bloom and point lights.
import { DoubleSide, NoColorSpace, PlaneGeometry, ShaderMaterial } from 'three';
import type { Vec3 } from '../../engine/vector.ts';
import type { World } from '../../engine/world.ts';
import { BED_FRAGMENT, BED_VERTEX, NO_SURFACE, SURFACE_ATTRIBUTES, surfacesUnder } from './decals.ts';
import { Instances, screenColour } from './instances.ts';
import { type Drawing, INK, Painting } from './painting.ts';

const STAR = 'M0 -84L25 -32L82 -24L41 16L51 73L0 46L-51 73L-41 16L-82 -24L-25 -32Z';

/** Stamps are painted white, to be tinted, and must stay inside the grid. */
const STAMPS = {
  halo: (pen) => pen.airbrush('#ffffff', 0, 0, 98, 1, 2.2),
  spot: (pen) => pen.airbrush('#ffffff', 0, 0, 98, 1, 1.1),
  disc: (pen) => pen.oval('#fff', 0, 0, 96),
  ring: (pen) => pen.line('#fff', 9, 'M-90 0a90 90 0 0 0 180 0a90 90 0 0 0 -180 0'),
  scrap: (pen) => pen.fill('#fff', 'M-90 -50H90V50H-90Z'),
  flame: (pen) => pen.fill('#fff', 'M4 -96C10 -40 62 -14 56 40C50 100 -52 100 -56 40C-58 -4 -10 -30 4 -96Z'),
  sparkle(pen) {
    pen.airbrush('#ffffff', 0, 0, 90, 0.5, 2.2);
    pen.fill('#fff', 'M0 -96Q10 -10 96 0Q10 10 0 96Q-10 10 -96 0Q-10 -10 0 -96Z');
  },
  puff(pen) {
    for (const turn of [0, 1.3, 2.5, 3.8, 5]) pen.oval('#fff', Math.sin(turn) * 44, Math.cos(turn) * 44, 48);
  },
  star(pen) {
    pen.line(INK, 22, STAR);
    pen.fill('#fff', STAR);
  },
} satisfies Record<string, Drawing>;

export interface Sprite<Extra extends string = never> {
  stamp: keyof typeof STAMPS | Extra;
  colour: string;
  radius: number;
  opacity?: number;
  /** It adds to what is behind it, instead of covering it. */
  isLight?: boolean;
  /** It lies level instead of facing the camera. The top of its stamp points along -z until it is spun. */
  isFlat?: boolean;
  /** Radians, anticlockwise. */
  spin?: number;
}

const CELL_PIXELS = 192;

const vertexShader = `${BED_VERTEX}
  attribute vec4 place, tint, style; uniform float columns; varying vec2 vUv; varying vec4 vTint;
  void main() {
    vec2 cell = vec2(mod(style.x + 0.5, columns) - 0.5, columns - 1.0 - floor((style.x + 0.5) / columns));
    vUv = (cell + position.xy * 0.5 + 0.5) / columns;
    vTint = vec4(tint.rgb, 1.0 - style.z) * tint.a;
    vec2 corner = mat2(cos(style.y), sin(style.y), -sin(style.y), cos(style.y)) * position.xy * place.w;
    vec3 point = place.xyz + vec3(corner.x, 0.0, -corner.y) * style.w;
    point.y += bedHeight(point.xz);
    vec4 seen = viewMatrix * vec4(point, 1.0);
    // A sprite right in front of the eye shrinks, or it would blind the player.
    seen.xy += corner * (1.0 - style.w) * min(1.0, length(seen.xyz) / 3.0);
    // A light slides towards the eye, so that the lamp that it belongs to does not cut into it.
    seen.xyz *= 1.0 - min(0.5, place.w * 0.7 * style.z * (1.0 - style.w) / length(seen.xyz));
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = `${BED_FRAGMENT}
  uniform sampler2D atlas; varying vec2 vUv; varying vec4 vTint;
  void main() { gl_FragColor = texture2D(atlas, vUv) * vTint * (isOffBed() ? 0.0 : 1.0); }`;

/** Sprites are drawn in the order that they are added. A game brings `Extra` stamps of its own. */
export class Sprites<Extra extends string = never> extends Instances {
  /** Given a world, flat sprites that lie on its surfaces keep to them. */
  world: World | undefined;
  private readonly cells: Map<string, number>;

  constructor(capacity: number, extras: Readonly<Record<Extra, Drawing>>) {
    const stamps = Object.entries<Drawing>({ ...STAMPS, ...extras });
    const columns = Math.ceil(Math.sqrt(stamps.length));
    const middle = (cell: number): number => ((cell + 0.5) / columns) * 200 - 100;
    const atlas = new Painting(columns * CELL_PIXELS, (pen) => {
      for (const [index, [, draw]] of stamps.entries()) {
        const [x, y] = [middle(index % columns), middle(Math.floor(index / columns))];
        pen.moved(x, y, 1 / columns, 1 / columns, () => draw(pen));
      }
    });
    atlas.premultiplyAlpha = true;
    atlas.colorSpace = NoColorSpace;
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { atlas: { value: atlas }, columns: { value: columns } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    super(new PlaneGeometry(2, 2), material, ['place', 'tint', 'style', ...SURFACE_ATTRIBUTES], capacity);
    this.mesh.renderOrder = 9;
    this.cells = new Map(stamps.map(([name], index) => [name, index]));
  }

  add(at: Vec3, sprite: Sprite<Extra>): void {
    const { stamp, radius, opacity = 1, spin = 0, isLight = false, isFlat = false } = sprite;
    const { r, g, b } = screenColour(sprite.colour);
    const look = [radius, r, g, b, opacity, this.cells.get(stamp)!, spin, Number(isLight), Number(isFlat)];
    const lying = isFlat && this.world ? surfacesUnder(this.world, at, radius) : undefined;
    if (!lying?.beds.length) this.push([at.x, at.y, at.z, ...look, ...NO_SURFACE]);
    else for (const bed of lying.beds) this.push([at.x, lying.lift, at.z, ...look, ...bed]);
  }

  glow(at: Vec3, colour: string, radius: number, opacity: number): void {
    this.add(at, { stamp: 'halo', colour, radius, opacity, isLight: true });
  }

  sparkle(at: Vec3, colour: string, radius: number): void {
    this.add(at, { stamp: 'sparkle', colour, radius, isLight: true });
  }

  /** A pool of light on the ground under `at`. */
  pool({ x, y, z }: Vec3, colour: string, radius: number, opacity: number): void {
    this.add({ x, y: y + 0.02, z }, { stamp: 'spot', colour, radius, opacity, isLight: true, isFlat: true });
  }

  /** A contact shadow. */
  shade({ x, y, z }: Vec3, radius: number): void {
    this.add({ x, y: y + 0.02, z }, { stamp: 'spot', colour: '#2a0b4a', radius, opacity: 0.7, isFlat: true });
  }
}

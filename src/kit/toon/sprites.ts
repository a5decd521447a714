// Every halo, sparkle, ground spot and particle in one draw call. Additive halos stand in for bloom and point lights.
import { DoubleSide, NoColorSpace, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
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

export const blankSprite = <Extra extends string>(): Required<Sprite<Extra>> => ({
  stamp: 'disc',
  colour: '#fff',
  radius: 0.5,
  opacity: 1,
  isLight: false,
  isFlat: false,
  spin: 0,
});

const IN_THE_AIR = [NO_SURFACE];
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
  private readonly place = new Vector3();
  private readonly look = blankSprite<Extra>();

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
    const { stamp, colour, radius, opacity = 1, spin = 0, isLight = false, isFlat = false } = sprite;
    this.restyle(stamp, colour, radius, opacity, isLight, isFlat).spin = spin;
    this.draw(this.place.copy(at), this.look);
  }

  /** The quicker way for many sprites: it reads objects that are all of one kind, which the caller keeps and changes. */
  draw(at: Vector3, look: Required<Sprite<Extra>>): void {
    const { numbers } = this;
    const colour = screenColour(look.colour);
    const lying = look.isFlat && this.world ? surfacesUnder(this.world, at, look.radius) : undefined;
    const beds = lying?.beds.length ? lying.beds : IN_THE_AIR;
    for (let bed = 0; bed < beds.length; bed++) {
      const first = this.next();
      numbers[first] = at.x;
      numbers[first + 1] = beds === IN_THE_AIR ? at.y : lying!.lift;
      numbers[first + 2] = at.z;
      numbers[first + 3] = look.radius;
      colour.toArray(numbers, first + 4);
      numbers[first + 7] = look.opacity;
      numbers[first + 8] = this.cells.get(look.stamp)!;
      numbers[first + 9] = look.spin;
      numbers[first + 10] = look.isLight ? 1 : 0;
      numbers[first + 11] = look.isFlat ? 1 : 0;
      numbers.set(beds[bed]!, first + 12);
    }
  }

  glow(at: Vec3, colour: string, radius: number, opacity: number): void {
    this.draw(this.place.copy(at), this.restyle('halo', colour, radius, opacity, true, false));
  }

  sparkle(at: Vec3, colour: string, radius: number): void {
    this.draw(this.place.copy(at), this.restyle('sparkle', colour, radius, 1, true, false));
  }

  /** A pool of light on the ground under `at`. */
  pool(at: Vec3, colour: string, radius: number, opacity: number): void {
    this.place.copy(at).y += 0.02;
    this.draw(this.place, this.restyle('spot', colour, radius, opacity, true, true));
  }

  /** A contact shadow. */
  shade(at: Vec3, radius: number, colour = '#2a0b4a', opacity = 0.7): void {
    this.place.copy(at).y += 0.02;
    this.draw(this.place, this.restyle('spot', colour, radius, opacity, false, true));
  }

  private restyle(
    stamp: Sprite<Extra>['stamp'],
    colour: string,
    radius: number,
    opacity: number,
    isLight: boolean,
    isFlat: boolean,
  ): Required<Sprite<Extra>> {
    const { look } = this;
    look.stamp = stamp;
    look.colour = colour;
    look.radius = radius;
    look.opacity = opacity;
    look.isLight = isLight;
    look.isFlat = isFlat;
    look.spin = 0;
    return look;
  }
}

// Levels of detail. Every level uses the same vertices, and differs only in which it joins into triangles. A round part
// skips some of its rings and sides, a rounded box becomes a plain one, and what is too small to see is left out.
import { type Box3, Line3, Triangle, Vector3 } from 'three';
import type { Shape } from './shapes.ts';

export const COARSEST_LEVEL = 10;
const BASE_METRES = 0.004;
const GROWTH = 1.7;

/** How far a level may stray from the model as it was built, which is level 0. */
const toleranceOf = (level: number): number => level && BASE_METRES * GROWTH ** level;

/** The level, with a fraction, that strays this far. */
export const levelFor = (metres: number): number =>
  Math.min(COARSEST_LEVEL, Math.max(0, Math.log(metres / BASE_METRES) / Math.log(GROWTH)));

/** Shadows are blurred by about this level's tolerance. */
export const SHADOW_LEVEL = 5;

/** What is left out, in tolerances: a smaller part, a thinner face or outline, and the outline of a thinner part. */
const LEAST = { part: 1.3, face: 0.3, ink: 0.33, outlined: 2.2 };
/** Corners catch the eye on a large round part, so one that is wider than this many tolerances is held to less. */
const LARGE = 18;
const WELDED_METRES = 1e-4;

/** A shape, and the first vertices of its body and its hull. */
export interface Surface {
  shape: Shape;
  body: number;
  hull: number | undefined;
}

export interface PlacedPart extends Surface {
  plain: (Surface & { metres: number }) | undefined;
  box: Box3;
  /** The widest that its outline gets. */
  ink: number;
  /** It shines, so it is seen however small it is. */
  isLamp: boolean;
  joint: number;
}

const [chord, face, point, nearest] = [new Line3(), new Triangle(), new Vector3(), new Vector3()];

/** The rings or the sides of a skin: how many there are, and how far apart their vertices are numbered. */
interface Lines {
  count: number;
  stride: number;
}

/** Which lines to keep, from 0 to `last`, so that none of the others is further than `metres` from the skin. */
function thin(vertices: Float32Array, lines: Lines, across: Lines, last: number, metres: number): number[] {
  const read = (target: Vector3, line: number, place: number): Vector3 =>
    target.fromArray(vertices, ((line % lines.count) * lines.stride + place * across.stride) * 3);
  function canJoin(from: number, to: number): boolean {
    for (let place = 0; place < across.count; place++) {
      if (read(chord.start, from, place).equals(read(chord.end, to, place))) chord.end.x += WELDED_METRES;
      for (let line = from + 1; line < to; line++) {
        if (chord.closestPointToPoint(read(point, line, place), true, nearest).distanceTo(point) > metres) return false;
      }
    }
    return true;
  }
  // A ring needs three sides.
  const longest = last === lines.count ? Math.ceil(last / 3) - Number(last === 4) : last;
  const kept = [0];
  for (let from = 0, to = 1; from < last; from = to++) {
    while (metres && to < last && to - from < longest && canJoin(from, to + 1)) to++;
    kept.push(to % lines.count);
  }
  return kept;
}

/** The diameter of a skin's widest ring. */
function girthOf(vertices: Float32Array, sides: number): number {
  let girth = 0;
  for (let first = 0; first < vertices.length; first += sides * 3) {
    point.fromArray(vertices, first);
    girth = Math.max(girth, point.distanceTo(nearest.fromArray(vertices, first + Math.floor(sides / 2) * 3)));
  }
  return girth;
}

function skinCorners(vertices: Float32Array, sides: number, keepsRings: boolean, metres: number): number[] {
  const around = { count: sides, stride: 1 };
  const along = { count: vertices.length / 3 / sides, stride: sides };
  const columns = thin(vertices, around, along, sides, metres);
  const rows = thin(vertices, along, around, along.count - 1, keepsRings ? 0 : metres);
  const corners: number[] = [];
  for (let row = 1; row < rows.length; row++) {
    const [below, above] = [rows[row - 1]! * sides, rows[row]! * sides];
    for (let column = 1; column < columns.length; column++) {
      const [here, next] = [columns[column - 1]!, columns[column]!];
      corners.push(below + here, below + next, above + next, below + here, above + next, above + here);
    }
  }
  return corners;
}

/** Copies the triangles that are wider than `metres`. A hull's are turned inside out. */
function addWider(
  corners: ArrayLike<number>,
  first: number,
  positions: Float32Array,
  metres: number,
  isHull: boolean,
  target: number[],
): void {
  const { a, b, c } = face;
  for (let at = 0; at < corners.length; at += 3) {
    const [one, two, three] = [first + corners[at]!, first + corners[at + 1]!, first + corners[at + 2]!];
    a.fromArray(positions, one * 3);
    b.fromArray(positions, two * 3);
    c.fromArray(positions, three * 3);
    const longest = Math.sqrt(Math.max(a.distanceToSquared(b), b.distanceToSquared(c), c.distanceToSquared(a)));
    if (face.getArea() * 2 > longest * metres) target.push(one, isHull ? three : two, isHull ? two : three);
  }
}

export function addTriangles(
  part: PlacedPart,
  positions: Float32Array,
  level: number,
  bodies: number[],
  hulls: number[] | undefined,
): void {
  const metres = toleranceOf(level);
  const [, width, length] = part.box
    .getSize(point)
    .toArray()
    .sort((a, b) => a - b) as [number, number, number];
  if (!part.isLamp && Math.sqrt(width * length) < metres * LEAST.part) return;
  const { shape, body, hull } = part.plain && part.plain.metres < metres ? part.plain : part;
  const { sides, hasCorners } = shape;
  const vertices = positions.subarray(body * 3, body * 3 + shape.positions.length);
  const girth = sides ? Math.min(width, girthOf(vertices, sides)) : width;
  // However thin a skin is, it stays a solid.
  const error = Math.min(metres, girth * 0.3, (metres * metres * LARGE) / girth);
  const corners = sides ? skinCorners(vertices, sides, hasCorners, error) : shape.indices;
  const thinnest = Math.max(WELDED_METRES, sides ? 0 : Math.min(metres, width) * LEAST.face);
  addWider(corners, body, positions, thinnest, false, bodies);
  const isOutlined = part.ink > metres * LEAST.ink && girth > metres * LEAST.outlined;
  if (hulls && hull !== undefined && isOutlined) addWider(corners, hull, positions, thinnest, true, hulls);
}

// Draws fixed scenery in one call. It is divided into cells, and of each cell in the picture it takes the level of
// detail for its distance, and only the triangles that face the camera. The choice is made again as the camera moves.
import { Box3, type Mesh, Sphere, Vector3 } from 'three';
import type { Batch, Corners } from './batch.ts';
import { lens, Outlook, STEP_METRES } from './lens.ts';
import { Cluster, Selection, steadyLevel } from './selection.ts';
import { SHADOW_LEVEL } from './simplify.ts';

const CELL_METRES = 5;
/** A cell's triangles are sorted again when the camera has moved by this share of its distance. */
const SLACK = 0.08;
/** A point this far off stands for the sun. */
const SUN_METRES = 1e5;

const [a, b, c, behind] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Copies the triangles that face some point within `slack` of `eye`, and returns the number of their corners. */
function copyFacing(
  corners: Corners,
  positions: ArrayLike<number>,
  eye: Vector3,
  slack: number,
  target: Corners,
): number {
  let count = 0;
  for (let at = 0; at < corners.length; at += 3) {
    a.fromArray(positions, corners[at]! * 3);
    b.fromArray(positions, corners[at + 1]! * 3).sub(a);
    const normal = b.cross(c.fromArray(positions, corners[at + 2]! * 3).sub(a));
    if (normal.dot(a.sub(eye)) > slack * normal.length()) continue;
    for (let corner = 0; corner < 3; corner++) target[count++] = corners[at + corner]!;
  }
  return count;
}

class Cell extends Cluster {
  readonly bounds = new Sphere();
  private readonly shadows: (Corners | undefined)[] = [];
  private room: Corners = new Uint16Array();
  private facing = this.room;
  private level = -2;
  private readonly sortedFrom = new Sphere();

  seen(positions: ArrayLike<number>): Corners {
    const { bounds, sortedFrom } = this;
    const level = steadyLevel(lens.levelOf(bounds, 1), this.level);
    if (level === this.level && sortedFrom.containsPoint(lens.eye)) return this.facing;
    this.level = level;
    sortedFrom.set(lens.eye, bounds.center.distanceTo(lens.eye) * SLACK);
    const all = this.triangles(level, false);
    if (this.room.length < all.length) this.room = all.slice();
    const { room } = this;
    this.facing = room.subarray(0, copyFacing(all, positions, lens.eye, sortedFrom.radius + STEP_METRES, room));
    return this.facing;
  }

  /** Shadows are cast by the faces that are turned away from the sun, which must not move. */
  shadow(positions: ArrayLike<number>): Corners {
    const level = Math.max(SHADOW_LEVEL, Math.floor(lens.levelOf(this.bounds, 1)));
    if (!this.shadows[level]) {
      const all = this.triangles(level, true);
      behind.copy(lens.sun).multiplyScalar(-SUN_METRES);
      this.shadows[level] = all.subarray(0, copyFacing(all, positions, behind, SUN_METRES * 0.005, all));
    }
    return this.shadows[level];
  }
}

function cellsOf(batch: Batch): Cell[] {
  const cells = new Map<string, Cell>();
  for (const part of batch.parts) {
    // Large parts are kept apart, or they would keep the small ones near them in the picture and in fine detail.
    const isLarge = part.box.getSize(a).length() > CELL_METRES;
    const key = `${isLarge} ${part.box.getCenter(a).divideScalar(CELL_METRES).floor().toArray()}`;
    if (!cells.has(key)) cells.set(key, new Cell(batch));
    cells.get(key)!.parts.push(part);
  }
  for (const { parts, bounds } of cells.values()) {
    parts.reduce((box, part) => box.union(part.box), new Box3()).getBoundingSphere(bounds);
  }
  return [...cells.values()];
}

export function drawAsScenery(mesh: Mesh, batch: Batch): void {
  const cells = cellsOf(batch);
  const positions = mesh.geometry.attributes.position!.array;
  const outlook = new Outlook();
  mesh.frustumCulled = false;

  function addAll(isShadow: boolean): void {
    for (const cell of cells) {
      if (isShadow ? !(mesh.castShadow && lens.seesShadowOf(cell.bounds)) : !lens.sees(cell.bounds)) continue;
      selection.add(isShadow ? cell.shadow(positions) : cell.seen(positions));
    }
  }

  const selection = new Selection(mesh, batch, () => outlook.hasChanged() && selection.refill(addAll));
}

// The index of a mesh that draws only some of its triangles: first those for its shadow, and then those that are seen.
import { BufferAttribute, type Mesh } from 'three';
import type { Batch, Corners } from './batch.ts';
import { lens } from './lens.ts';
import type { PlacedPart } from './simplify.ts';
import { Upload } from './upload.ts';

/** Parts that are drawn or left out together. Each level is worked out when it is first wanted. */
export class Cluster {
  readonly parts: PlacedPart[] = [];
  private readonly levels: (Corners | undefined)[] = [];

  constructor(private readonly batch: Batch) {}

  triangles(level: number, isShadow: boolean): Corners {
    const slot = level * 2 + Number(isShadow);
    this.levels[slot] ??= this.batch.triangles(this.parts, level, isShadow);
    return this.levels[slot];
  }
}

export class Selection {
  private readonly corners: Corners;
  private readonly upload: Upload;
  private shadowEnd = 0;
  private end = 0;
  private picture = -1;

  /** `choose` is called once for each picture that the mesh is in. To make a change, it calls `refill`. */
  constructor(mesh: Mesh, batch: Batch, choose: () => void) {
    const { geometry } = mesh;
    const passes = (part: PlacedPart): number => 1 + Number(part.hull !== undefined) + Number(mesh.castShadow);
    this.corners = new batch.Corners(
      batch.parts.reduce((sum, part) => sum + part.shape.indices.length * passes(part), 0),
    );
    geometry.setIndex(new BufferAttribute(this.corners, 1));
    this.upload = new Upload(geometry.index!);
    const prepare = (isShadow: boolean): void => {
      if (this.picture !== lens.picture) choose();
      this.picture = lens.picture;
      geometry.setDrawRange(isShadow ? 0 : this.shadowEnd, isShadow ? this.shadowEnd : this.end - this.shadowEnd);
    };
    mesh.onBeforeShadow = (): void => prepare(true);
    mesh.onBeforeRender = (): void => prepare(false);
  }

  /** `addAll` calls `add`, for the shadow and then for what is seen. */
  refill(addAll: (isShadow: boolean) => void): void {
    this.end = 0;
    addAll(true);
    this.shadowEnd = this.end;
    addAll(false);
    this.upload.extend(0, this.end);
  }

  add(corners: Corners): void {
    this.corners.set(corners, this.end);
    this.end += corners.length;
  }
}

/** Rounds a level down, but keeps the last one a little past its bounds, so that a model does not flicker between two. */
export const steadyLevel = (wanted: number, last: number): number =>
  wanted > last - 0.15 && wanted < last + 1.15 ? last : Math.floor(wanted);

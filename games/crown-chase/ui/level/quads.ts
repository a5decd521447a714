// Tinted rectangles that show parts of one picture, gathered into one geometry.
import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import type { Vec3 } from '../../../../src/engine/vector.ts';

export class Quads {
  private readonly positions: number[] = [];
  private readonly uvs: number[] = [];
  private readonly colours: number[] = [];
  private readonly indices: number[] = [];

  /** The corners run anticlockwise from the bottom left. */
  add(
    corners: readonly Vec3[],
    [left, bottom, right, top]: readonly [number, number, number, number],
    tint: string,
  ): void {
    const first = this.uvs.length / 2;
    const { r, g, b } = new Color(tint);
    for (const { x, y, z } of corners) {
      this.positions.push(x, y, z);
      this.colours.push(r, g, b);
    }
    this.uvs.push(left, bottom, right, bottom, right, top, left, top);
    this.indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => first + corner));
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.uvs, 2))
      .setAttribute('color', new Float32BufferAttribute(this.colours, 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}

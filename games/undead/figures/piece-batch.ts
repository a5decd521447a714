// Draws every instance of one piece in one call. An instance is only its wearer's row in the figure texture.
import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from 'three';

export class PieceBatch extends Mesh<InstancedBufferGeometry, Material> {
  private readonly rows: InstancedBufferAttribute;

  constructor({ index, attributes }: BufferGeometry, material: Material, capacity: number) {
    super(Object.assign(new InstancedBufferGeometry(), { index, attributes }), material);
    this.rows = new InstancedBufferAttribute(new Float32Array(capacity), 1).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('row', this.rows);
    this.frustumCulled = false;
    this.empty();
  }

  put(row: number): void {
    this.rows.array[this.geometry.instanceCount++] = row;
    this.rows.needsUpdate = true;
    this.visible = true;
  }

  empty(): void {
    this.geometry.instanceCount = 0;
    this.visible = false;
  }
}

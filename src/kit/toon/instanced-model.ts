// Instanced drawing of one model: many copies for the draw calls of one. The copies are listed again each frame.
import {
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Matrix4,
  Mesh,
  type Object3D,
} from 'three';

const WHITE = new Color('#fff');

export class InstancedModel extends Group {
  copies = 0;
  private readonly matrices: InstancedBufferAttribute;
  private readonly colours: InstancedBufferAttribute;
  private readonly meshes: InstancedMesh[] = [];

  /** Takes over the meshes of `original`, which must have no joints. */
  constructor(original: Object3D, capacity: number) {
    super();
    this.matrices = new InstancedBufferAttribute(new Float32Array(capacity * 16), 16).setUsage(DynamicDrawUsage);
    this.colours = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3).setUsage(DynamicDrawUsage);
    original.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { castShadow, receiveShadow } = part;
      const shared = { instanceMatrix: this.matrices, instanceColor: this.colours, frustumCulled: false };
      const mesh = new InstancedMesh(part.geometry, part.material, 0);
      this.meshes.push(Object.assign(mesh, shared, { castShadow, receiveShadow }));
    });
    this.add(...this.meshes);
    this.dismiss();
  }

  /** The colour goes on the parts that have a `dye`. Copies beyond the capacity are dropped. */
  put(matrix: Matrix4, colour: Color = WHITE): void {
    if (this.copies === this.colours.count) return;
    matrix.toArray(this.matrices.array, this.copies * 16);
    colour.toArray(this.colours.array, this.copies * 3);
    this.copies++;
    for (const mesh of this.meshes) mesh.count = this.copies;
    this.matrices.needsUpdate = true;
    this.colours.needsUpdate = true;
    this.visible = true;
  }

  dismiss(): void {
    this.copies = 0;
    this.visible = false;
  }
}

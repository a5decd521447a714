// Many copies of one small geometry in one draw call, listed afresh each frame, for a shader of the caller's own.
import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';

const screenColours = new Map<string, Color>();

/** A colour as the screen shows it, for shaders that skip lighting and tone mapping. */
export function screenColour(colour: string): Color {
  if (!screenColours.has(colour)) screenColours.set(colour, new Color(colour).convertLinearToSRGB());
  return screenColours.get(colour)!;
}

export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer: InstancedInterleavedBuffer;
  private kept = 0;

  /** Each of `names` is a vec4 attribute in the shader. */
  constructor(shape: BufferGeometry, material: ShaderMaterial, names: readonly string[], capacity: number) {
    const stride = names.length * 4;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(shape.index).setAttribute('position', shape.attributes.position!);
    for (const [index, name] of names.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    }
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** Takes four numbers for each attribute. Copies beyond the capacity are dropped. */
  push(values: readonly number[]): void {
    const { buffer } = this;
    const { geometry } = this.mesh;
    if (geometry.instanceCount < buffer.count) buffer.array.set(values, geometry.instanceCount++ * buffer.stride);
  }

  /** What has been pushed so far outlasts `clear`. */
  keep(): void {
    this.kept = this.mesh.geometry.instanceCount;
  }

  clear(): void {
    this.mesh.geometry.instanceCount = this.kept;
    this.buffer.needsUpdate = true;
  }
}

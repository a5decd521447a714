// Many copies of one small geometry in one draw call, listed afresh each frame, for a shader of the caller's own.
import {
  type BufferGeometry,
  Color,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';
import { Upload } from './upload.ts';

const screenColours = new Map<string, Color>();

/** A colour as the screen shows it, for shaders that skip lighting and tone mapping. */
export function screenColour(colour: string): Color {
  return screenColours.get(colour) ?? screenColours.set(colour, new Color(colour).convertLinearToSRGB()).get(colour)!;
}

export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer: InstancedInterleavedBuffer;
  /** Write a copy's numbers here, from where `next` says. */
  readonly numbers: Float32Array;
  private readonly upload: Upload;
  private kept = 0;

  /** Each of `names` is a vec4 attribute in the shader. */
  constructor(shape: BufferGeometry, material: ShaderMaterial, names: readonly string[], capacity: number) {
    const stride = names.length * 4;
    // One more, for those that are dropped to be written to.
    this.numbers = new Float32Array((capacity + 1) * stride);
    this.buffer = new InstancedInterleavedBuffer(this.numbers, stride);
    this.upload = new Upload(this.buffer);
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(shape.index).setAttribute('position', shape.attributes.position!);
    for (const [index, name] of names.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    }
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
  }

  /** Adds a copy, and returns where its four numbers for each attribute start. Copies beyond the capacity are dropped. */
  next(): number {
    const { count, stride } = this.buffer;
    const { geometry } = this.mesh;
    if (geometry.instanceCount === count - 1) return geometry.instanceCount * stride;
    this.upload.extend(geometry.instanceCount * stride, ++geometry.instanceCount * stride);
    return (geometry.instanceCount - 1) * stride;
  }

  /** What has been added so far outlasts `clear`. */
  keep(): void {
    this.kept = this.mesh.geometry.instanceCount;
  }

  /** Drops what was kept too. */
  reset(): void {
    this.kept = 0;
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = this.kept;
  }
}

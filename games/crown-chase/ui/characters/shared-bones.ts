// One texture for the joints of all the contestants in a match, so that a frame sends the GPU one and not eight.
import { DataTexture, FloatType, RGBAFormat, type SkinnedMesh } from 'three';

/** These fill the texture, and a joint's number still fits in a byte. */
const SEATS = 8;
const JOINTS_A_SEAT = 32;
const TEXELS = 32;

export class SharedBones {
  private readonly numbers = new Float32Array(TEXELS * TEXELS * 4);
  private readonly texture = new DataTexture(this.numbers, TEXELS, TEXELS, RGBAFormat, FloatType);

  /** Call it once for a mesh, before it is drawn. */
  adopt({ skeleton, geometry }: SkinnedMesh, seat: number): void {
    if (skeleton.bones.length > JOINTS_A_SEAT || seat >= SEATS) throw new Error('The joints do not fit their texture.');
    const first = seat * JOINTS_A_SEAT;
    const { array } = geometry.attributes.skinIndex!;
    for (let at = 0; at < array.length; at++) array[at]! += first;
    skeleton.boneMatrices = this.numbers.subarray(first * 16, (first + JOINTS_A_SEAT) * 16);
    skeleton.boneTexture = this.texture;
  }
}

// The data texture with one row for each figure: its joints, its colours and its face.
import { type Color, DataTexture, FloatType, type Matrix4, RGBAFormat } from 'three';
import { DYES, JOINTS } from './piece.ts';

/** A joint takes three texels and a colour one. The last holds the face's number and the strength of a white flash. */
export const FIRST_DYE = JOINTS.length * 3;
export const LAST_TEXEL = FIRST_DYE + DYES.length;
/** It starts this tall and doubles as it must, since all of it is sent to the GPU in each frame. */
const FIRST_ROWS = 32;
const ROW = (LAST_TEXEL + 1) * 4;

export class FigureTexture extends DataTexture {
  private readonly numbers: Float32Array;

  constructor(rows: number) {
    const numbers = new Float32Array(ROW * rows);
    super(numbers, LAST_TEXEL + 1, Math.min(rows, FIRST_ROWS), RGBAFormat, FloatType);
    this.numbers = numbers;
    this.needsUpdate = true;
  }

  write(row: number, joints: readonly Matrix4[], dyes: readonly Color[], face: number, flash: number): void {
    const { numbers } = this;
    if (row >= this.image.height) {
      this.dispose();
      this.image.height = Math.min(row * 2, numbers.length / ROW);
    }
    this.needsUpdate = true;
    let at = row * ROW;
    for (const { elements } of joints) {
      for (let axis = 0; axis < 3; axis++) {
        for (let column = 0; column < 16; column += 4) numbers[at++] = elements[column + axis]!;
      }
    }
    for (const dye of dyes) {
      dye.toArray(numbers, at);
      at += 4;
    }
    numbers[at] = face;
    numbers[at + 1] = flash;
  }
}

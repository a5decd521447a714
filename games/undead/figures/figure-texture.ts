// The data texture with one row for each figure: its joints, its colours and its face.
import { type Color, DataTexture, FloatType, type Matrix4, RGBAFormat } from 'three';
import { DYES, JOINTS } from './piece.ts';

/** A joint takes three texels and a colour one. The last holds the face's number and the strength of a white flash. */
export const FIRST_DYE = JOINTS.length * 3;
export const LAST_TEXEL = FIRST_DYE + DYES.length;
const ROW = (LAST_TEXEL + 1) * 4;

export class FigureTexture extends DataTexture {
  private readonly numbers: Float32Array;

  constructor(rows: number) {
    const numbers = new Float32Array(ROW * rows);
    super(numbers, LAST_TEXEL + 1, rows, RGBAFormat, FloatType);
    this.numbers = numbers;
  }

  write(row: number, joints: readonly Matrix4[], dyes: readonly Color[], face: number, flash: number): void {
    const { numbers } = this;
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

// The last few faces that one contestant has made. Painting each blink afresh took a quarter of a frame's script time.
import { Painting } from '../../../../src/kit/toon/painting.ts';
import { type Expression, paintFace } from './face.ts';
import type { Look } from './looks.ts';

const isSame = (a: Expression, b: Expression): boolean =>
  a.decay === b.decay && a.mood === b.mood && a.isBlinking === b.isBlinking;

export class Faces {
  /** The most recently shown is first. */
  private readonly kept: { painting: Painting; expression?: Expression }[];

  constructor(
    private readonly look: Look,
    pixels: number,
    count: number,
  ) {
    this.kept = Array.from({ length: count }, () => ({ painting: new Painting(pixels) }));
  }

  get shown(): Painting {
    return this.kept[0]!.painting;
  }

  show(expression: Expression): void {
    const { kept } = this;
    const at = kept.findIndex((face) => face.expression && isSame(face.expression, expression));
    if (at === 0) return;
    // At -1 this takes the one that was shown longest ago.
    const face = kept.splice(at, 1)[0]!;
    if (at < 0) face.painting.paint((pen) => paintFace(pen, this.look, expression));
    face.expression = expression;
    kept.unshift(face);
  }

  dispose(): void {
    for (const { painting } of this.kept) painting.dispose();
  }
}

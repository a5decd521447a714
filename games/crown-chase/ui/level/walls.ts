// Papers each wall in the colours of the room that it looks into, and hangs that room's things on it.
import { distance } from '../../../../src/engine/vector.ts';
import { mix, type Paint } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { type StageMap, WALL } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import { addBunting } from './drapes.ts';
import { ceilingOf, type Face, isBare, pointOn, stretchesOf } from './faces.ts';
import { addBanner, addSconce, HANGINGS } from './hangings.ts';
import type { Board } from './signs.ts';
import { decorOf, THEMES } from './themes.ts';
import { bays } from './trinkets.ts';

const BARE = { ink: 0 };

/** Builds inside the face's placing. */
export function addPaper(model: Model, map: StageMap, face: Face, boards: readonly Board[], sprites: Sprites): void {
  const isInner = face.kind === 'inner';
  const height = isInner ? WALL.height - 0.02 : ceilingOf(map);
  for (const { from, to, room } of stretchesOf(map, face)) {
    const { paper, flooring } = decorOf(map, room);
    const [length, middle] = [to - from, (from + to) / 2];
    const stripes = bays(from, to, 1.1);
    const faded = (colour: string): Paint => [
      colour,
      mix(colour, THEMES[map.theme].lighting.fog[0], isInner ? 0.2 : 1),
    ];
    model.box(faded(mix(paper, INK, 0.36)), [middle, height / 2, -0.04], [length, height, 0.1], BARE);
    for (const x of stripes) {
      const size = [length / stripes.length / 2, height, 0.01] as const;
      model.box(faded(mix(paper, INK, 0.12)), [x, height / 2, 0.012], size, BARE);
    }
    model.box([mix(paper, INK, 0.9), mix(paper, INK, 0.66)], [middle, 0.5, 0], [length, 1, 0.06], BARE);
    model.box(GOLD, [middle, 1.02, 0], [length, 0.06, 0.1], BARE);
    for (const x of stripes)
      model.box(mix(paper, INK, 0.56), [x, 0.54, 0.02], [Math.min(0.7, length / 2), 0.56, 0.05], BARE);
    const y = isInner ? 1.88 : 2.3;
    for (const [index, x] of (length > 1.5 ? bays(from, to, 1.6) : []).entries()) {
      if (!isBare(map, face, x, y, 1) || boards.some(({ at }) => distance(at, pointOn(face, x, y, 0)) < 1.95)) continue;
      const hang = index % 3 === 1 ? addSconce : HANGINGS[flooring];
      model.group({ at: [x, y, 0.03] }, () => hang(model, index + room + 1, sprites));
    }
    if (isInner) continue;
    const swags = bays(from, to, 3.3);
    for (const [index, x] of swags.entries()) {
      addBunting(model, [x, 4.75, 0.08], length / swags.length, 0.4);
      model.group({ at: [x, height - 3.2, 0.06], scale: 1.3 }, () =>
        addBanner(model, mix(candy(index), paper, 0.3), 1.7),
      );
    }
  }
}

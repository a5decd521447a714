// Papers each wall in the colours of the room that it looks into, and hangs that room's things on it.
import { TAU } from '../../../../src/engine/maths.ts';
import { distance } from '../../../../src/engine/vector.ts';
import { mix, type Paint } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { type StageMap, WALL } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import { addBunting } from './drapes.ts';
import { ceilingOf, type Face, isBare, pointOn, stretchesOf } from './faces.ts';
import type { Board } from './signs.ts';
import { decorOf, type Flooring, THEMES } from './themes.ts';
import { addBulb, addCrownEmblem, addGown, bays, SIDES } from './trinkets.ts';

// What hangs on a room's walls, by its flooring. Each is about a metre across, faces +z, and is too shallow to run into.

type Hanging = (model: Model, tone: number, sprites: Sprites) => void;

const FLAT = { scale: [1, 1, 0.25], ink: 0 } as const;
const DISC = { turn: [TAU / 4, 0, 0], ink: 0, sides: 14 } as const;

function addFrame(model: Model, colour: string): void {
  model.box(['#b9803a', '#f0c060'], [0, 0, 0], [0.95, 1.15, 0.08], { ink: 0 });
  model.box([mix(colour, INK, 0.6), colour], [0, 0, 0.02], [0.79, 0.99, 0.06], { ink: 0 });
}

export const addSconce: Hanging = (model, _, sprites) => {
  model.ring(GOLD, [0, 0, 0.05], 0.22, 0.03, { arc: Math.PI, turn: [0, 0, Math.PI], sides: 6, ink: 0 });
  model.ball(GOLD, [0, -0.24, 0.02], [0.09, 0.16, 0.06], { ink: 0, sides: 6 });
  for (const side of SIDES) addBulb(model, sprites, [side * 0.22, 0.07, 0.05]);
  sprites.glow(model.place([0, 0.1, 0.2]), '#ff9a5a', 1.2, 0.3);
};

export const addBanner = (model: Model, colour: string, length: number): void => {
  model.box([mix(colour, INK, 0.3), colour], [0, -length / 2, 0], [0.9, length, 0.04], { ink: 0 });
  model.box(mix(colour, INK, 0.3), [0, -length, 0], [0.636, 0.636, 0.03], { ink: 0, turn: [0, 0, TAU / 8] });
  model.box(GOLD, [0, 0, 0], [1.1, 0.07, 0.08], { ink: 0 });
  addCrownEmblem(model, [0, 0.45 - length, 0.03], 0.36);
};

const rosette: Hanging = (model, tone) => {
  for (const side of SIDES)
    model.box(candy(tone), [side * 0.14, -0.3, 0], [0.18, 0.6, 0.03], { turn: [0, 0, side * 0.25], ink: 0 });
  model.cylinder(candy(tone), [0, 0.15, 0.02], [0.38, 0.38, 0.05], DISC);
  model.cylinder('#fff0f5', [0, 0.15, 0.04], [0.26, 0.26, 0.05], DISC);
  model.star(GOLD, [0, 0.15, 0.07], 0.2, FLAT);
};

const HANGINGS: Record<Flooring, Hanging> = {
  boards: (model, tone) => model.group({ at: [0, 0.55, 0.03] }, () => addBanner(model, candy(tone), 0.9)),
  // Past winners.
  carpet(model, tone) {
    addFrame(model, '#8a4a9e');
    model.ball(candy(tone), [0, -0.34, 0.05], [0.27, 0.16, 0.03], { ink: 0 });
    model.ball(['#ffc94a', '#3a1a4a', '#ff6a3c'][tone % 3]!, [0, 0.02, 0.05], [0.3, 0.29, 0.03], { ink: 0 });
    model.ball(['#ffcfae', '#b06d45'][tone % 2]!, [0, -0.05, 0.07], [0.2, 0.19, 0.03], { ink: 0 });
    for (const side of SIDES) model.box(INK, [side * 0.08, -0.02, 0.1], [0.04, 0.07, 0.01], { ink: 0 });
    model.box('#e0205e', [0, -0.13, 0.1], [0.1, 0.035, 0.01], { ink: 0 });
    addCrownEmblem(model, [0, 0.33, 0.08], 0.17);
  },
  rug(model, tone) {
    model.ring(GOLD, [0, 0.5, 0.04], 0.2, 0.025, { arc: Math.PI, sides: 4, ink: 0 });
    model.group({ at: [0, -0.65, 0.04], scale: [1, 1, 0.25] }, () => addGown(model, candy(tone), 0.45, 1.2));
  },
  // Scenery for the next show.
  decking(model, tone) {
    if (tone % 4 < 2) {
      times(6, (_, share) =>
        model.box(GOLD[0], [0, 0, 0], [1.15, 0.1, 0.04], { turn: [0, 0, share * Math.PI], ink: 0 }),
      );
      model.cylinder(GOLD[1], [0, 0, 0.03], [0.36, 0.36, 0.06], DISC);
    } else {
      times(4, (band) =>
        model.ring(candy(band), [0, -0.3, 0.02], 0.7 - band * 0.12, 0.07, { ...FLAT, arc: Math.PI, sides: 10 }),
      );
      for (const side of SIDES) model.ball('#fff0f5', [side * 0.52, -0.3, 0.05], [0.32, 0.17, 0.06], { ink: 0 });
    }
  },
  tiles(model, tone) {
    addFrame(model, '#4a2a78');
    model.cylinder(GOLD[1], [0, 0.08, 0.05], [0.33, 0.33, 0.02], { ...DISC, glow: 0.3 });
    model.cylinder(candy(tone), [0, 0.08, 0.06], [0.12, 0.12, 0.02], DISC);
    model.box('#fff0f5', [0, -0.38, 0.05], [0.4, 0.08, 0.02], { ink: 0 });
  },
  glitter: (model, tone) => model.star(candy(tone), [0, 0, 0], 0.55, { ...FLAT, glow: 0.6 }),
  lawn: rosette,
};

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

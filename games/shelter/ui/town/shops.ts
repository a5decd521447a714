// The four kinds of shop. Each has its own colours, its own stands and something large on its roof.
import type { Paint } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { cross, PROPS } from '../../../undead/figures/figures.ts';
import type { Chunk } from '../../../undead/town/chunks.ts';
import { addDoor } from '../../../undead/town/houses.ts';
import { DARK, LAMPLIGHT, LIT, PAINTED, RED, STEEL, WOOD } from '../../../undead/town/palette.ts';
import type { Supply } from '../../rules/map-file.ts';
import { SHOP, STANDS } from '../../rules/town.ts';

const HEIGHT = 3.1;
const FRONT = SHOP.z + SHOP.depth / 2;
const WINDOW = { x: 2.6, y: 1.35, width: 2.8, height: 1.2 };

/** Where the sign's middle is, from the shop's spot. */
export const SIGN: Triple = [-2.3, HEIGHT + 1.5, FRONT - 0.6];

interface Style {
  wall: Paint;
  fascia: Paint;
  /** Of the awning's stripes and the sign's glow. */
  colour: string;
  addStand(model: Model): void;
  /** About a metre across, and enlarged. */
  addEmblem(model: Model): void;
}

export const SHOP_STYLES: Record<Supply, Style> = {
  fuel: {
    wall: ['#b8a0a8', '#ffe9cf'],
    fascia: RED,
    colour: '#f5425f',
    addStand(model) {
      const hose: Triple[] = [
        [0.42, 1.35, 0],
        [0.75, 1, 0.1],
        [0.66, 0.5, 0.15],
        [0.46, 0.85, 0.2],
      ];
      model
        .box(RED, [0, 0.95, 0], [0.9, 1.55, 0.65], { bevel: 0.15, gloss: 0.3, glow: 0.3 })
        .noodle(INK, hose, [0.05, 0.05]);
      model
        .box('#fff3d0', [0, 1.25, 0.32], [0.55, 0.4, 0.04], LIT)
        .ball('#ffe0b0', [0, 1.9, 0], 0.2, { ...LIT, sides: 8 });
    },
    addEmblem: PROPS.fuel,
  },
  ammo: {
    wall: ['#7a5048', '#c89068'],
    fascia: ['#a84818', '#f08a34'],
    colour: '#f0701c',
    addStand(model) {
      model.box(WOOD, [0, 0.6, -0.1], [0.16, 1.1, 0.16]);
      times(4, (ring) =>
        model.cylinder(
          ring % 2 ? '#f5424f' : '#fff3e0',
          [0, 1.3, 0],
          [0.62 - ring * 0.16, 0.62 - ring * 0.16, 0.1 + ring * 0.02],
          {
            ...{ turn: [1.2, 0, 0], sides: 14, glow: 0.4 },
            ...(ring > 0 && PAINTED),
          },
        ),
      );
    },
    addEmblem: (model) =>
      model.group({ at: [-0.25, -0.1, 0], turn: [-0.3, Math.PI / 2, 0], scale: 1.15 }, () => PROPS.gun(model)),
  },
  food: {
    wall: ['#b8a888', '#fff0c0'],
    fascia: ['#2a8a44', '#62d05c'],
    colour: '#48c048',
    addStand(model) {
      model.cylinder(WOOD, [0, 0.5, 0], [0.5, 0.6, 0.8], { sides: 9 }).hoop(DARK, [0, 0.55, 0], 0.56, 0.035, PAINTED);
      model.cylinder(STEEL, [0, 1.3, 0], [0.04, 0.04, 1.2]);
      model.cylinder(['#f0a030', '#ffe070'], [0, 1.95, 0], [0.8, 0.02, 0.42], { sides: 8, glow: 0.35 });
    },
    addEmblem(model) {
      model.ball(RED, [0, 0, 0], [0.46, 0.42, 0.42], { glow: 0.45, gloss: 0.5, sides: 14 });
      model
        .cylinder(WOOD, [0, 0.48, 0], [0.04, 0.05, 0.2])
        .ball('#62d05c', [0.2, 0.5, 0], [0.2, 0.07, 0.11], { glow: 0.4, turn: [0, 0, 0.4] });
    },
  },
  medicine: {
    wall: ['#a8b8d0', '#f8fcff'],
    fascia: ['#108890', '#30d8c0'],
    colour: '#18c8b8',
    addStand(model) {
      model.box(['#c0cce8', '#fff'], [0, 0.85, 0], [0.95, 1.4, 0.7], { bevel: 0.1, glow: 0.35 });
      cross(model, { at: [0, 1, 0.35], scale: 0.6 });
    },
    addEmblem(model) {
      model.cylinder('#fff', [0, 0, 0], [0.5, 0.5, 0.14], { turn: [Math.PI / 2, 0, 0], glow: 0.6, sides: 16 });
      cross(model, { at: [0, 0, 0.07], scale: 0.7 });
    },
  },
};

export function addShop(chunk: Chunk, supply: Supply): void {
  const { wall, fascia, colour, addStand, addEmblem } = SHOP_STYLES[supply];
  const { width, depth, z } = SHOP;
  chunk.box('#968ca8', [0, 0.03, -2.9], [width + 2, 0.1, 11], { bevel: 0.04, ink: 0.02 });
  for (const x of [-3.3, -1.1, 1.1, 3.3]) chunk.box('#847a9c', [x, 0.08, -0.2], [0.05, 0.01, 5.5], PAINTED);
  chunk.box('#847a9c', [0, 0.08, 0.3], [width + 1.9, 0.012, 0.05], PAINTED);
  chunk.box(wall, [0, HEIGHT / 2, z], [width, HEIGHT, depth], { bevel: 0.08 });
  chunk.box(fascia, [0, HEIGHT, z], [width + 0.4, 0.5, depth + 0.4], { bevel: 0.1, glow: 0.25 });
  chunk.box('#8c84a8', [0, HEIGHT + 0.23, z], [width - 0.3, 0.08, depth - 0.3], PAINTED);
  times(5, (seam) => chunk.box('#7a7298', [seam * 1.5 - 3, HEIGHT + 0.28, z], [0.07, 0.03, depth - 0.3], PAINTED));
  chunk.box(STEEL, [-0.2, HEIGHT + 0.55, z - 1.4], [1.3, 0.6, 1], { bevel: 0.08 });
  chunk.cylinder(DARK, [-0.2, HEIGHT + 0.86, z - 1.4], [0.36, 0.36, 0.03], PAINTED);
  chunk.group({ at: [2.5, HEIGHT + 1.3, z + 0.6], turn: [-0.45, -0.15, -0.08], scale: 2.4 }, () => addEmblem(chunk));
  times(14, (stripe) =>
    chunk.box(
      stripe % 2 ? '#fff3e0' : colour,
      [((stripe - 6.5) * width) / 14, 2.62, FRONT + 0.4],
      [width / 14, 0.08, 0.8],
      {
        ...{ turn: [0.5, 0, 0], glow: 0.3, ink: 0.015 },
      },
    ),
  );
  addDoor(chunk, ['#1f6f88', '#35a8b8'], 0, FRONT);
  for (const side of [-1, 1]) {
    chunk.box(LAMPLIGHT, [side * WINDOW.x, WINDOW.y, FRONT], [WINDOW.width, WINDOW.height, 0.08], {
      ...LIT,
      ink: 0.03,
    });
    chunk.box(WOOD, [side * WINDOW.x, WINDOW.y, FRONT + 0.08], [WINDOW.width + 0.2, 0.18, 0.05], {
      turn: [0, 0, side * 0.2],
    });
    chunk.box(STEEL, [SIGN[0] + side * 1.1, HEIGHT + 0.6, SIGN[2] - 0.3], [0.14, 1, 0.14]);
    chunk.group({ at: [side * STANDS.x, 0, STANDS.z] }, () =>
      addStand(chunk.cylinder('#cfc6e0', [0, 0.12, 0], [0.72, 0.68, 0.16], { sides: 10 })),
    );
  }
}

/** They come down over the windows of a shop that has nothing left. */
export function addShutters(model: Model): void {
  for (const side of [-1, 1]) {
    times(5, (slat) =>
      model.box(
        ['#3e3660', '#686090'],
        [side * WINDOW.x, WINDOW.y + (slat - 2) * 0.35, FRONT + 0.1],
        [WINDOW.width + 0.3, 0.35, 0.14],
        PAINTED,
      ),
    );
  }
}

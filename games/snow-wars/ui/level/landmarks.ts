// The tall props that players steer by, each built over its solids.
import { TAU } from '../../../../src/engine/maths.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { PROP_PIECES } from '../../rules/props.ts';
import { BARK, COAL, FESTIVE, GOLD, SNOW } from '../palette.ts';
import { LAMPLIGHT } from './ornaments.ts';
import { addMasonry, FOOTING_METRES } from './stonework.ts';
import { addWindow, LOGS, RED } from './woodwork.ts';

const PLASTER = ['#d8c4cc', '#fff4e4'] as const;

const allRound = (model: Model, sides: number, addSide: (side: number) => void): unknown =>
  times(sides, (side, share) => model.group({ turn: [0, share * TAU, 0] }, () => addSide(side)));

export function addClockTower(model: Model): void {
  const [tower] = PROP_PIECES.clockTower;
  const { width } = tower;
  addMasonry(model, { ...tower, height: 4.8 }, 1.2, 0.8);
  model
    .box(BARK, [0, 4.9, 0], [width + 0.3, 0.3, width + 0.3])
    .box(PLASTER, [0, 6.4, 0], [width, 2.8, width])
    .cylinder(RED, [0, 9.2, 0], [3.1, 0.05, 2.9], { sides: 4, turn: [0, TAU / 8, 0] })
    .cylinder(SNOW, [0, 9.9, 0], [1.85, 0.02, 1.75], { sides: 4, turn: [0, TAU / 8, 0], glow: 0.2 })
    .star(GOLD, [0, 11.2, -0.08], 0.6, { glow: 1 });
  allRound(model, 4, () =>
    model.group({ at: [0, 0, width / 2] }, () => {
      addWindow(model, 0);
      model
        .ball('#ffeeb0', [0, 6.4, 0], [1.1, 1.1, 0.08], { glow: 1, ink: 0, sides: 16 })
        .ring(GOLD, [0, 6.4, 0.04], 1.12, 0.1, { sides: 16, glow: 0.4 })
        .box(COAL, [0, 6.8, 0.12], [0.11, 0.9, 0.05], { ink: 0 })
        .box(COAL, [0.26, 6.4, 0.12], [0.6, 0.13, 0.05], { ink: 0 });
      times(7, (bulb) => {
        const at: Triple = [(bulb - 3) * 0.55, 4.6 - Math.sin((bulb / 6) * Math.PI) * 0.45, 0.12];
        model.ball(FESTIVE[bulb % FESTIVE.length]!, at, 0.11, { glow: 1, ink: 0, sides: 5 });
      });
    }),
  );
}

export function addLighthouse(model: Model): void {
  model.cylinder('#8f88b4', [0, 0.4 - FOOTING_METRES / 2, 0], [2.1, 2.1, FOOTING_METRES], { sides: 14 });
  times(5, (band) => {
    const size: Triple = [2.05 - band * 0.1, 1.95 - band * 0.1, 1.6];
    model.cylinder(band % 2 ? PLASTER : RED, [0, 1.1 + band * 1.6, 0], size, { sides: 14 });
  });
  model
    .cylinder(COAL, [0, 8.35, 0], [1.6, 2.1, 0.3], { sides: 14 })
    .hoop(COAL, [0, 9.05, 0], 2, 0.05, { sides: 14 })
    .cylinder(LAMPLIGHT, [0, 9.2, 0], [1.1, 1.1, 1.4], { sides: 8, glow: 1 })
    .cylinder(RED, [0, 10.5, 0], [1.6, 0.05, 1.2], { sides: 14 })
    .ball(GOLD, [0, 11.2, 0], 0.22);
  allRound(model, 8, (side) => {
    model.box(COAL, [0, 8.75, 2], [0.07, 0.6, 0.07], { ink: 0 });
    if (side % 2)
      model.ball(LAMPLIGHT, [0, 2.7 + (side % 4) * 1.05, 1.85 - (side % 4) * 0.06], [0.28, 0.42, 0.14], {
        glow: 1,
        sides: 8,
      });
  });
}

export function addWindmill(model: Model): void {
  model
    .cylinder('#9a94bd', [0, 0.8 - FOOTING_METRES / 2, 0], [2.3, 2.3, FOOTING_METRES], { sides: 8 })
    .cylinder(PLASTER, [0, 3.6, 0], [2.25, 1.8, 5.7], { sides: 8 })
    .cylinder(BARK, [0, 6.4, 0], [2, 2.1, 0.3], { sides: 8 })
    .cylinder(['#1c78b8', '#48c0e8'], [0, 7.6, 0], [2.3, 0.1, 2.2], { sides: 8 });
  allRound(model, 4, () => model.group({ at: [0, 1.3, 2.08] }, () => addWindow(model, 0)));
  model.group({ at: [0, 6.9, 2.45] }, () => {
    model.ball(RED, [0, 0, 0], [0.4, 0.4, 0.55], { sides: 8 });
    times(4, (_, share) =>
      model.group({ turn: [0, 0, share * TAU + 0.6] }, () => {
        model.box(BARK, [0, 2.2, 0], [0.18, 4.4, 0.18]).box('#fff8ec', [0.6, 2.7, 0], [1.05, 3.2, 0.05], { glow: 0.4 });
        times(4, (slat) => model.box(RED[1], [0.6, 1.2 + slat, 0], [1.15, 0.09, 0.1], { ink: 0 }));
      }),
    );
  });
}

export function addShip(model: Model): void {
  const [hull, plank, bow, mast] = PROP_PIECES.ship;
  const { width, height, depth } = hull;
  for (const [strake, paint] of ['#28487c', '#34609c', '#fff0d8', RED[1]].entries()) {
    const [y, beam] = [(strake - 0.5) * 0.5 + 0.05, width - 0.36 + strake * 0.12];
    model
      .box(paint, [0, y, 0], [beam, 0.5, depth])
      .cylinder(paint, [0, y, bow.z], [beam / 2, beam / 2, 0.5], { sides: 12 });
  }
  model.cylinder(LOGS[1]!, [0, height - 0.06, bow.z], [2.05, 2.05, 0.1], { sides: 12, ink: 0 });
  times(7, (board) =>
    model.box(LOGS[board % 3]!, [(board - 3) * 0.59, height - 0.05, 0], [0.57, 0.1, depth - 0.1], { ink: 0 }),
  );
  for (const side of [-1, 1])
    times(4, (port) =>
      model.ring(GOLD, [(side * (width - 0.1)) / 2, 0.8, port * 1.6 - 2.2], 0.16, 0.05, {
        turn: [0, TAU / 4, 0],
        sides: 8,
      }),
    );
  model
    .noodle(
      BARK,
      [
        [0, 1.2, 5.3],
        [0, 2.5, 7.6],
      ],
      [0.2, 0.09],
    )
    .cylinder(BARK, [0, 5.3, mast.z], [0.26, 0.14, 7.6], { sides: 7 })
    .box(RED, [0, 8.75, mast.z - 0.75], [0.05, 0.6, 1.3], { glow: 0.3 })
    .noodle(
      COAL,
      [
        [0, 2.5, 7.5],
        [0, 8.4, mast.z],
      ],
      [0.025, 0.025],
      { ink: 0 },
    );
  for (const [y, span] of [
    [6.3, 2.7],
    [8.1, 1.8],
  ] as const) {
    model
      .box(BARK, [0, y, mast.z + 0.2], [span * 2, 0.16, 0.16])
      .box(SNOW, [0, y + 0.12, mast.z + 0.2], [span * 2, 0.1, 0.2], { ink: 0 });
    times(5, (strip) =>
      model.box(
        strip % 2 ? RED : PLASTER,
        [(strip - 2) * span * 0.37, y - span * 0.4, mast.z + 0.45],
        [span * 0.37, span * 0.78, 0.06],
        { turn: [-0.2, 0, 0], glow: 0.3, ink: 0.008 },
      ),
    );
  }
  const length = Math.hypot(plank.height, plank.depth);
  model.group({ at: [0, plank.height / 2, plank.z], turn: [-Math.atan2(plank.height, plank.depth), 0, 0] }, () => {
    model.box(BARK, [0, -1.1, 0], [plank.width - 0.1, 2, length]);
    times(8, (board, share) =>
      model.box(LOGS[board % 3]!, [0, -0.06, (share - 0.44) * length], [plank.width, 0.12, length / 8 - 0.03]),
    );
  });
}

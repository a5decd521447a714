// Props of wood, each built over its solids, and the fence round the field.
import { TAU } from '../../../../src/engine/maths.ts';
import type { World } from '../../../../src/engine/world.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { PROP_PIECES } from '../../rules/props.ts';
import { BARK, FESTIVE, GOLD, SNOW } from '../palette.ts';
import { addCap, FOOTING_METRES } from './stonework.ts';
import { heightAt } from './terrain.ts';

export const LOGS = ['#9a6238', '#b07a48', '#a56c40'];
const HEARTWOOD = '#f0c890';
export const RED = ['#b8283f', '#f0504f'] as const;

/** The top of a cabin's chimney. */
export const CHIMNEY: Triple = [1.9, 4.9, -0.5];

/** It lies along x, unless it is turned by `yaw`. */
function addLog(model: Model, at: Triple, radius: number, length: number, yaw = 0): void {
  const turn: Triple = [0, yaw, TAU / 4];
  model.cylinder(LOGS[Math.floor(scatter(at[1] + at[2]) * LOGS.length)]!, at, [radius, radius, length], {
    turn,
    sides: 8,
  });
  model.cylinder(HEARTWOOD, at, [radius * 0.75, radius * 0.75, length + 0.03], { turn, sides: 6, ink: 0 });
}

export function addLogs(model: Model): void {
  const [pile] = PROP_PIECES.logs;
  const radius = pile.depth / 6;
  times(5, (row) =>
    times(3, (log) =>
      addLog(
        model,
        [(scatter(row * 3 + log) - 0.5) * 0.16, pile.height - radius * (1.4 + row * 1.85), (log - 1) * radius * 2],
        radius,
        pile.width - 0.1,
      ),
    ),
  );
  addCap(model, { ...pile, width: pile.width - 0.5, depth: pile.depth - 0.25 });
}

export function addWindow(model: Model, x: number): void {
  model
    .box('#fff0d8', [x, 1.55, 0], [1.05, 1.05, 0.14])
    .box(['#ff9a2f', '#ffe27a'], [x, 1.55, 0.02], [0.85, 0.85, 0.14], { glow: 1, ink: 0 });
  for (const size of [
    [0.07, 0.9, 0.2],
    [0.9, 0.07, 0.2],
  ] as const)
    model.box(BARK[0], [x, 1.55, 0.02], size, { ink: 0 });
  model.ball(SNOW, [x, 1.02, 0.05], [0.62, 0.1, 0.15], { sides: 8 });
}

export function addCabin(model: Model): void {
  const [{ width, depth, height }, loft] = PROP_PIECES.cabin;
  const radius = 0.25;
  model.box('#6f6899', [0, 0.1 - FOOTING_METRES / 2, 0], [width, FOOTING_METRES, depth]);
  model.box(BARK[0], [0, height / 2 - 0.1, 0], [width - 0.5, height - 0.2, depth - 0.5], { ink: 0 });
  for (const side of [-1, 1]) {
    times(6, (row) => addLog(model, [0, 0.3 + row * 0.46, side * (depth / 2 - radius)], radius, width + 0.2));
    times(9, (row) => {
      const length = row < 6 ? depth + 0.2 : [4.1, 3.1, 2.1][row - 6]!;
      addLog(model, [side * (width / 2 - radius), 0.1 + row * 0.46, 0], radius, length, TAU / 4);
    });
    model.group({ turn: [0, side > 0 ? 0 : Math.PI, 0] }, () => {
      // A roof of two pitches, which hugs the step between the two solids.
      const roof = [
        [depth / 2 + 0.3, height - 0.35],
        [loft.depth / 2, loft.height - 0.3],
        [-0.08, loft.height],
      ] as const;
      times(2, (pitch) => {
        const [[lowZ, lowY], [highZ, highY]] = [roof[pitch]!, roof[pitch + 1]!];
        const length = Math.hypot(lowZ - highZ, highY - lowY);
        model.group(
          { at: [0, (lowY + highY) / 2, (lowZ + highZ) / 2], turn: [Math.atan2(highY - lowY, lowZ - highZ), 0, 0] },
          () => {
            model.box(RED, [0, -0.08, 0], [width + 0.5, 0.2, length + 0.05]);
            model.box(SNOW, [0, 0.12, -0.05], [width + 0.4, 0.3, length + 0.12], { bevel: 0.14, glow: 0.1 });
          },
        );
      });
      times(11, (bulb) => {
        const at: Triple = [(bulb - 5) * 0.58, height - 0.6 - (bulb % 2) * 0.08, depth / 2 + 0.25];
        model.ball(FESTIVE[bulb % FESTIVE.length]!, at, 0.08, { glow: 1, ink: 0, sides: 5 });
      });
      model.group({ at: [0, 0, depth / 2] }, () => times(2, (index) => addWindow(model, index * 3.6 - 1.8)));
    });
    model.group({ at: [(side * width) / 2, 0, 0], turn: [0, (side * TAU) / 4, 0] }, () => addWindow(model, 0));
  }
  model.group({ at: [0, 0, depth / 2] }, () => {
    model.box(RED, [0, 1.1, 0], [1.2, 2.1, 0.16], { bevel: 0.06 }).ball(GOLD, [0.4, 1, 0.1], 0.07, { gloss: 1 });
    model.ring('#1f9e6a', [0, 1.55, 0.1], 0.24, 0.08).ball(GOLD, [0, 1.32, 0.17], 0.07);
  });
  const [x, y, z] = CHIMNEY;
  model
    .box(['#75719e', '#b3a5bd'], [x, y - 0.55, z], [0.6, 1, 0.6])
    .box(SNOW, [x, y - 0.05, z], [0.76, 0.2, 0.76], { bevel: 0.09 });
}

export function addBridge(model: Model): void {
  const [deck, ...rails] = PROP_PIECES.bridge;
  model.box(
    BARK[0],
    [0, deck.height - 0.1 - FOOTING_METRES / 2, 0],
    [deck.width - 0.1, FOOTING_METRES, deck.depth - 0.1],
  );
  times(15, (index) => {
    const at: Triple = [0, deck.height - 0.07, ((index - 7) * deck.depth) / 15];
    model.box(LOGS[index % LOGS.length]!, at, [deck.width, 0.14, deck.depth / 15 - 0.03]);
  });
  for (const rail of rails) {
    model.box(BARK, [rail.x, rail.height / 2, 0], [rail.width / 2, rail.height - 0.2, rail.depth]);
    model.box(RED, [rail.x, rail.height - 0.22, 0], [rail.width, 0.16, rail.depth]);
    addCap(model, { ...rail, width: rail.width - 0.1 });
    times(5, (post) => model.box(RED, [rail.x, 0.1, ((post - 2) * (rail.depth - 0.3)) / 4], [0.38, 2, 0.38]));
  }
}

const POST_METRES = 3;

export function addFence(model: Model, world: World): void {
  const [x, z] = [world.width / 2 + 0.15, world.depth / 2 + 0.15];
  const corners = [
    [-x, -z],
    [x, -z],
    [x, z],
    [-x, z],
  ] as const;
  const posts = corners.flatMap(([fromX, fromZ], side) => {
    const [toX, toZ] = corners[(side + 1) % corners.length]!;
    return times(Math.round(Math.hypot(toX - fromX, toZ - fromZ) / POST_METRES), (_, share): Triple => {
      const [atX, atZ] = [fromX + (toX - fromX) * share, fromZ + (toZ - fromZ) * share];
      return [atX, heightAt(world, atX, atZ), atZ];
    });
  });
  for (const [index, [atX, y, atZ]] of posts.entries()) {
    const [toX, toY, toZ] = posts[(index + 1) % posts.length]!;
    const run = Math.hypot(toX - atX, toZ - atZ);
    const turn: Triple = [Math.atan2(y - toY, run), Math.atan2(toX - atX, toZ - atZ), 0];
    model
      .box(BARK, [atX, y + 0.55, atZ], [0.24, 1.9, 0.24])
      .ball('#fff', [atX, y + 1.52, atZ], [0.21, 0.13, 0.21], { sides: 6 });
    model.group({ at: [(atX + toX) / 2, (y + toY) / 2, (atZ + toZ) / 2], turn }, () => {
      for (const height of [0.55, 1.1]) model.box(LOGS[index % LOGS.length]!, [0, height, 0], [0.09, 0.2, run]);
      model.box('#fff', [0, 1.23, 0], [0.13, 0.08, run - 0.4], { ink: 0 });
    });
  }
}

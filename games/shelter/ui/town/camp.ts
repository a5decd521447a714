// The parts of a shelter that never move: cabin, generator, stores, pylons and wall.
import { lerp, TAU, wrapAngle } from '../../../../src/engine/maths.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { type Chunk, randomAt } from '../../../undead/town/chunks.ts';
import { addDoor, addRoof, addWindow } from '../../../undead/town/houses.ts';
import { AMBER, DARK, GOLD, PAINTED, STEEL, STONE, WOOD } from '../../../undead/town/palette.ts';
import { CABIN, GATE_WIDTH, GENERATOR, SHELTER_RADIUS, type Site, STORES } from '../../rules/town.ts';

/** A shelter's lawn, path, vegetable bed and bedrolls. It is all flat, since people walk over it. */
function addYard(chunk: Chunk, site: Site): void {
  addHomeliness(chunk, site);
  chunk.cylinder('#86b078', [0, 0.02, 0], [SHELTER_RADIUS, SHELTER_RADIUS, 0.1], { ...PAINTED, rim: 0, sides: 48 });
  times(8, (stone) => {
    const share = (stone + 0.5) / 8;
    const [x, z] = [
      site.outward.x * SHELTER_RADIUS * share ** 1.4,
      lerp(CABIN.z + 2.7, site.outward.z * SHELTER_RADIUS, share ** 0.7),
    ];
    chunk.cylinder(
      '#e0c8a8',
      [x + Math.sin(stone * 2.4) * 0.15, 0.07, z + Math.cos(stone * 2.4) * 0.15],
      [0.42, 0.38, 0.07],
      { ...PAINTED, sides: 6, turn: [0, stone, 0] },
    );
  });
  chunk.group({ at: [site.outward.x < 0 ? 3 : -3, 0, 3.6], turn: [0, site.outward.x < 0 ? 0.5 : -0.5, 0] }, () => {
    chunk.box('#6b4438', [0, 0.06, 0], [3, 0.12, 1.4], { bevel: 0.04 });
    times(10, (head) => {
      const paint = head % 7 === 3 ? (['#d06020', '#ffa040'] as const) : (['#2f8f5c', '#8fdc6a'] as const);
      chunk.ball(paint, [(head % 5) * 0.55 - 1.1, 0.2, head < 5 ? -0.3 : 0.3], [0.22, 0.18, 0.22], {
        sides: 7,
        ink: 0.02,
      });
    });
  });
}

function addHomeliness(chunk: Chunk, site: Site): void {
  const roll = randomAt(site);
  chunk.group(
    { at: [site.outward.x < 0 ? -2.6 : 2.8, 0.08, 3.9], turn: [0, site.outward.x < 0 ? -0.5 : 0.5, 0] },
    () => {
      for (const [index, colour] of ['#c87890', '#6890c8'].entries()) {
        chunk.group({ at: [index * 1.15 - 0.6, 0, 0], turn: [0, index * 0.2 - 0.1, 0] }, () => {
          chunk.box(colour, [0, 0.02, 0.2], [0.85, 0.12, 1.4], { bevel: 0.05, ink: 0.02 });
          chunk.box('#f0e0d0', [0, 0.05, -0.65], [0.7, 0.16, 0.45], { bevel: 0.07, ink: 0.02 });
        });
      }
    },
  );
  times(30, () => {
    const [yaw, reach, size] = [roll() * TAU, Math.sqrt(roll()) * 5.6, 0.4 + roll() * 0.7];
    const at: Triple = [Math.sin(yaw) * reach, 0.07, Math.cos(yaw) * reach];
    chunk.cylinder('#7caa74', at, [size, size, 0.01], { ...PAINTED, rim: 0, sides: 9 });
    if (size < 0.65) chunk.ball('#fff0d0', [at[0], 0.12, at[2]], 0.07, { ...PAINTED, glow: 0.4, sides: 4 });
  });
}

const ROOFS = ['#f0505c', '#3f8cd8', '#e89038'];
const EAVES = 2.15;
const PYLONS = 12;

/** These are from the middle of the shelter. */
export const EMITTER: Triple = [0, 5.2, CABIN.z + 1];
export const GAUGE: Triple = [GENERATOR.x, 0.8, GENERATOR.z + 0.95];
export const EXHAUST: Triple = [GENERATOR.x - 0.5, 2, GENERATOR.z - 0.3];
export const GATEPOST = { aside: GATE_WIDTH / 2 + 0.3, height: 2.3 };

export const gateYaw = ({ outward }: Site): number => Math.atan2(outward.x, outward.z);

const onEdge = (yaw: number, y: number): Triple => [Math.sin(yaw) * SHELTER_RADIUS, y, Math.cos(yaw) * SHELTER_RADIUS];

/** Their tips. None stands in the gateway. */
export const pylonsOf = (site: Site): Triple[] =>
  times(PYLONS - 1, (index) => onEdge(gateYaw(site) + ((index + 1) * TAU) / PYLONS, 1.2));

function addCabin(chunk: Chunk, roof: string): void {
  const { width, depth } = CABIN;
  const front = depth / 2 - 0.1;
  chunk.box(WOOD, [0, EAVES / 2, 0], [width - 0.3, EAVES, depth - 0.3]);
  times(5, (log) => {
    const [colour, y] = [mix(...WOOD, 0.5 + (log % 2) * 0.4), 0.25 + log * 0.42];
    chunk.cylinder(colour, [0, y, front - 0.1], [0.22, 0.22, width + 0.1], {
      turn: [0, 0, TAU / 4],
      sides: 7,
      glow: 0.2,
    });
    for (const side of [-1, 1])
      chunk.cylinder(colour, [side * (width / 2 - 0.25), y + 0.1, 0.1], [0.2, 0.2, depth], {
        turn: [TAU / 4, 0, 0],
        sides: 7,
      });
  });
  chunk.group({ at: [0, EAVES, 0] }, () => addRoof(chunk, [width - 0.6, 1.5, depth - 0.3], '#f0cf9a', roof));
  for (const side of [-1, 1]) addWindow(chunk, [side * 1.5, 1.25, front + 0.14], 0.8, true, side * 0.35);
  addDoor(chunk, ['#1f7f96', '#35b8c0'], 0, front + 0.14);
  chunk.bulb('#ffb347', [0, 2.6, front + 0.1], 0.14).pool(AMBER, 0, front + 1.4, 4, 0.4);
}

function addWorks(chunk: Chunk): void {
  const [x, y, z] = EMITTER;
  chunk.cylinder(STEEL, [x, y - 0.9, z], [0.15, 0.07, 1.6]).ball('#c8e8f8', EMITTER, 0.27, { glow: 0.4, sides: 10 });
  for (const ring of [0, 1])
    chunk.hoop('#6fd5ef', [x, y - 1 + ring * 0.36, z], 0.46 - ring * 0.13, 0.06, { glow: 0.7, sides: 14 });
  chunk.group({ at: [GENERATOR.x, 0, GENERATOR.z] }, () => {
    chunk
      .box(DARK, [0, 0.14, 0], [1.8, 0.2, 1.7])
      .box(['#2f5fb8', '#4f94f0'], [0, 0.78, 0], [1.75, 1.15, 1.5], { round: 0.16, glow: 0.25 });
    chunk.box(INK, [0, 0.75, 0.75], [1.45, 0.66, 0.04], PAINTED).cylinder(STEEL, [-0.5, 1.6, -0.3], [0.13, 0.13, 0.7]);
    chunk.cylinder(GOLD, [0.4, 1.45, 0], [0.12, 0.3, 0.3], { glow: 0.4, sides: 8 });
  });
  times(3, (level) =>
    chunk.box(WOOD, [STORES.x, 0.3 + level * 0.21, STORES.z + 0.55 - level * 0.52], [1.85, 0.5 + level * 0.42, 0.62], {
      bevel: 0.04,
    }),
  );
}

/** Without a wall there is only a ring of flat stones, which people step over. */
function addEdge(chunk: Chunk, site: Site, hasWall: boolean): void {
  times(52, (_, share) => {
    for (const course of hasWall ? [0, 1] : [0]) {
      const yaw = (share + course / 104) * TAU;
      if (Math.abs(wrapAngle(yaw - gateYaw(site))) * SHELTER_RADIUS < GATEPOST.aside + 0.3) continue;
      const height = hasWall ? 0.25 : 0.16;
      chunk.ball(STONE, onEdge(yaw, hasWall ? 0.2 + course * 0.36 : 0.08), [0.46, height, 0.32 - course * 0.04], {
        turn: [0, yaw, 0],
        sides: 8,
        ink: 0.025,
      });
    }
  });
  for (const [x, y, z] of pylonsOf(site)) {
    chunk
      .cylinder(STEEL, [x, y / 2 - 0.05, z], [0.28, 0.16, y - 0.1], { sides: 7 })
      .ball('#a8c8e8', [x, y, z], 0.14, { glow: 0.4 });
  }
  if (!hasWall) return;
  chunk.group({ at: onEdge(gateYaw(site), 0), turn: [0, gateYaw(site), 0] }, () => {
    const { aside, height } = GATEPOST;
    times(8, (stripe) =>
      chunk.box(stripe % 2 ? DARK : '#d8a840', [(stripe - 3.5) * 0.4, 0.06, 0], [0.4, 0.06, 0.9], PAINTED),
    );
    for (const side of [-1, 1]) {
      chunk.box(STEEL, [side * aside, height / 2, 0], [0.62, height, 0.72], { bevel: 0.08 });
      for (const y of [0.5, 1.1, 1.7])
        chunk.box(GOLD, [side * aside, y, 0], [0.66, 0.28, 0.76], { ...PAINTED, glow: 0.35 });
    }
  });
}

export function addCamp(chunk: Chunk, site: Site, index: number, hasWall: boolean): void {
  addYard(chunk, site);
  chunk.group({ at: [CABIN.x, 0, CABIN.z] }, () => addCabin(chunk, ROOFS[index % ROOFS.length]!));
  addWorks(chunk);
  addEdge(chunk, site, hasWall);
}

// Small things on the floor that fly when someone runs or lands into them. They are cosmetic, and differ by client.
import { Color, Matrix4 } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { type Body, type Build, bodyAt, fits, floorUnder, move } from '../../../../src/engine/mover.ts';
import { ahead, flatDistance, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { hang, WORLD } from '../../../../src/kit/toon/joints.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { quality } from '../../../../src/kit/toon/quality.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { BUILD, roomAt, type StageMap, stageOf } from '../../rules/stage.ts';
import { CANDY, GOLD } from '../palette.ts';
import { decorOf, type Flooring } from './themes.ts';

type LitterKind = 'lipstick' | 'shoe' | 'balloon' | 'programme' | 'cup';

const BY_FLOORING: Record<Flooring, readonly LitterKind[]> = {
  boards: ['programme', 'lipstick', 'shoe'],
  carpet: ['lipstick', 'lipstick', 'shoe'],
  rug: ['shoe'],
  decking: ['balloon', 'programme'],
  tiles: ['cup', 'cup', 'programme'],
  glitter: ['balloon', 'cup', 'balloon', 'programme'],
  lawn: ['shoe', 'cup'],
};

/** A carpet is a dressing room's, an auditorium's or a bar's. */
const ON_CARPET: Record<StageMap['theme'], readonly LitterKind[]> = {
  backstage: BY_FLOORING.carpet,
  theatre: ['programme', 'programme', 'cup', 'balloon'],
  rooftop: ['cup', 'cup', 'lipstick'],
};

const HEAVY = { build: { radius: 0.16, height: 0.25, stepHeight: 0.15 }, gravity: 16, drag: 0.4, bounce: 0.45 };
const LIGHT = { build: { radius: 0.28, height: 0.6, stepHeight: 0.15 }, gravity: 2.6, drag: 1.3, bounce: 0.7 };
const matterOf = (kind: LitterKind): typeof HEAVY => (kind === 'balloon' ? LIGHT : HEAVY);

const MAX_HEAPS = 40;
const HEAP_SQUARE_METRES = 32;
const STEP_SECONDS = 1 / 60;
const REACH_METRES = { run: 0.75, landing: 1.6 };
const ROOMY: Build = { radius: 0.3, height: 0.6, stepHeight: 0.01 };

export interface Piece extends Body {
  kind: LitterKind;
  yaw: number;
  /** Radians that it has tumbled through. At rest it is a whole number of turns. */
  roll: number;
  isAwake: boolean;
}

export interface Runner extends Vec3 {
  seat: number;
}

function strew(map: StageMap): Piece[] {
  const { scenery, pedestal, vanities } = stageOf(map);
  const floors = [{ ...map, x: 0, z: 0, height: 0 }, ...map.decks];
  const area = floors.reduce((sum, { width, depth }) => sum + width * depth, 0);
  const share = Math.max(HEAP_SQUARE_METRES, area / MAX_HEAPS);
  return floors.flatMap(({ x, z, width, depth, height: y }, floor) =>
    times(Math.round((width * depth) / share), (heap) => {
      // Steps of these two irrational fractions spread the heaps evenly.
      const middle = {
        x: x + (((heap * 0.755 + 0.3) % 1) - 0.5) * width,
        y,
        z: z + (((heap * 0.57 + 0.6) % 1) - 0.5) * depth,
      };
      const { flooring } = decorOf(map, roomAt(map, middle));
      const kinds = flooring === 'carpet' ? ON_CARPET[map.theme] : BY_FLOORING[flooring];
      return times(3, (item, turn): Piece => {
        const key = floor * 131 + heap * 3 + item;
        const at = ahead(middle, turn * TAU + heap, 0.3 + scatter(key) * 0.5);
        return { ...bodyAt(at), kind: kinds[(heap + item) % kinds.length]!, yaw: key, roll: 0, isAwake: false };
      });
    })
      .flat()
      .filter(
        (piece) => fits(scenery, ROOMY, piece) && floorUnder(scenery, { ...ROOMY, radius: 0.05 }, piece) > y - 0.01,
      )
      .filter((piece) => [pedestal, ...vanities.map(({ mat }) => mat)].every((it) => flatDistance(it, piece) > 1.6)),
  );
}

export class Litter {
  readonly pieces: Piece[];
  /** The kinds that moved in the last step. The others need not be listed again for drawing. */
  moved: LitterKind[] = [];
  private before = new Map<number, Vec3 & { fall: number }>();

  constructor(private readonly map: StageMap) {
    this.pieces = strew(map);
  }

  step(runners: readonly Runner[], seconds: number): void {
    this.moved = [];
    if (seconds <= 0) return;
    const now: typeof this.before = new Map();
    for (const runner of runners) {
      const before = this.before.get(runner.seat) ?? { ...runner, fall: 0 };
      const fall = (before.y - runner.y) / seconds;
      const speed = flatDistance(before, runner) / seconds;
      now.set(runner.seat, { x: runner.x, y: runner.y, z: runner.z, fall });
      if (before.fall > 3.5 && fall < before.fall / 2) this.kick(runner, REACH_METRES.landing, 5, undefined);
      else if (speed > 0.8) this.kick(runner, REACH_METRES.run, Math.min(speed, 9), yawTowards(before, runner));
    }
    this.before = now;
    const steps = Math.min(8, Math.ceil(seconds / STEP_SECONDS));
    for (const piece of this.pieces) {
      if (piece.isAwake) this.moved.push(piece.kind);
      for (let step = 0; step < steps && piece.isAwake; step++)
        this.fly(piece, Math.min(seconds / steps, STEP_SECONDS * 2));
    }
  }

  private kick(from: Vec3, reach: number, speed: number, heading: number | undefined): void {
    for (const piece of this.pieces) {
      const above = piece.y - from.y;
      if (piece.vy > 1 || above < -0.4 || above > BUILD.height || flatDistance(from, piece) > reach) continue;
      const away = yawTowards(from, piece) + (Math.random() - 0.5) * 0.6;
      piece.vx = (Math.sin(away) + Math.sin(heading ?? away) * 0.5) * speed * 0.9;
      piece.vz = (Math.cos(away) + Math.cos(heading ?? away) * 0.5) * speed * 0.9;
      piece.vy = 3 + Math.random() * 2.5;
      piece.isAwake = true;
    }
  }

  private fly(piece: Piece, seconds: number): void {
    const { build, gravity, drag, bounce } = matterOf(piece.kind);
    const { vx, vy, vz } = piece;
    move(stageOf(this.map).scenery, build, piece, gravity, seconds);
    // The mover removes the speed that went into a solid. Part of it is reflected, as a bounce.
    const kept = Math.exp(-(piece.isGrounded ? 7 : drag) * seconds);
    piece.vx = (piece.vx + (piece.vx - vx) * bounce) * kept;
    piece.vz = (piece.vz + (piece.vz - vz) * bounce) * kept;
    piece.vy = piece.isGrounded && vy < -1 ? -vy * bounce : piece.vy * Math.exp(-drag * seconds);
    const speed = Math.hypot(piece.vx, piece.vz);
    const upright = Math.round(piece.roll / TAU) * TAU;
    piece.roll += piece.isGrounded
      ? (upright - piece.roll) * Math.min(1, 18 * seconds)
      : (speed + gravity / 4) * 1.6 * seconds;
    piece.yaw += speed * seconds;
    piece.isAwake = !piece.isGrounded || piece.vy > 0 || speed > 0.05 || Math.abs(upright - piece.roll) > 0.02;
  }
}

const DYED = { dye: 1, gloss: 0.7 };
const COLOURS = CANDY.map((colour) => new Color(colour));

/** Each is built round the point that it tumbles about, which is `middle` above the floor. */
const KINDS: Record<LitterKind, { middle: number; build: (model: Model) => void }> = {
  lipstick: {
    middle: 0.2,
    build(model) {
      model.cylinder('#3a2058', [0, -0.11, 0], [0.08, 0.08, 0.18]).cylinder(GOLD, [0, 0.02, 0], [0.066, 0.066, 0.1]);
      model.ball('#ff2d7a', [0, 0.11, 0], [0.055, 0.12, 0.055], { gloss: 0.7, dye: 0.15 });
    },
  },
  shoe: {
    middle: 0.13,
    build(model) {
      model.noodle(
        '#fff',
        [
          [0, 0.1, -0.14],
          [0, -0.04, 0],
          [0, -0.08, 0.18],
        ],
        [0.075, 0.065, 0.05],
        DYED,
      );
      model.cylinder(GOLD, [0, -0.03, -0.16], [0.015, 0.035, 0.2], { sides: 4 });
      model.ball('#fff', [0, -0.01, 0.11], 0.04, { ink: 0 });
    },
  },
  balloon: {
    middle: 0.27,
    build(model) {
      model.ball('#fff', [0, 0, 0], [0.26, 0.26, 0.32], { ...DYED, sides: 10 });
      model.cylinder('#fff', [0, 0, -0.34], [0.05, 0.015, 0.07], { ...DYED, turn: [TAU / 4, 0, 0], sides: 4 });
    },
  },
  programme: {
    middle: 0.04,
    build(model) {
      model.box('#ddd', [0, 0, 0], [0.32, 0.04, 0.42], { dye: 1, ink: 0.01 });
      model.box('#fff0f5', [0, 0, 0.12], [0.22, 0.05, 0.05], { ink: 0 });
      model.star('#fff0f5', [0, 0, -0.05], 0.11, { turn: [-TAU / 4, 0, 0], ink: 0 });
    },
  },
  cup: {
    middle: 0.14,
    build(model) {
      model.cylinder('#fff', [0, 0, 0], [0.08, 0.115, 0.27], DYED);
      model.cylinder('#fff0f5', [0, 0.14, 0], [0.125, 0.12, 0.03]);
      model.cylinder('#fff0f5', [0.03, 0.22, 0], [0.014, 0.014, 0.18], { turn: [0, 0, -0.3], ink: 0, sides: 3 });
    },
  },
};

/** Draws the litter, with one instanced model for each kind. */
export class LitterModels extends FixedGroup {
  private readonly crowds = new Map<LitterKind, InstancedModel>();
  private readonly pose = new Matrix4();
  private wasLow: boolean | undefined;

  constructor(pieces: readonly Piece[]) {
    super();
    for (const kind of new Set(pieces.map((piece) => piece.kind))) {
      const model = new Model({ ink: 0.014, castsShadow: false });
      KINDS[kind].build(model);
      this.crowds.set(kind, model.buildCopies(pieces.length));
      this.add(this.crowds.get(kind)!);
    }
  }

  draw({ pieces, moved }: Litter, sprites: Sprites): void {
    const { isLow } = quality;
    const changed = isLow === this.wasLow ? moved : [...this.crowds.keys()];
    this.wasLow = isLow;
    for (const kind of changed) this.crowds.get(kind)!.dismiss();
    for (let index = 0; index < pieces.length; index += isLow ? 2 : 1) {
      const piece = pieces[index]!;
      if (piece.isGrounded) sprites.shade(piece, 0.3);
      if (!changed.includes(piece.kind)) continue;
      hang(this.pose, WORLD, piece.x, piece.y + KINDS[piece.kind].middle, piece.z, piece.roll, piece.yaw);
      this.crowds.get(piece.kind)!.put(this.pose, COLOURS[index % COLOURS.length]);
    }
  }
}

// The pieces that a snowman breaks into. Each stays recognisable, and bounces and rolls with the rules' own mover.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { type Body, type Build, move } from '../../../../src/engine/mover.ts';
import { ahead, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { groundAt, type World } from '../../../../src/engine/world.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { dyeOf } from '../palette.ts';
import type { Part, PartModels } from './part-models.ts';
import type { Outfit } from './rig.ts';

const LIFE_SECONDS = 4.5;
const STEP_SECONDS = 1 / 45;
const GRAVITY = 14;
const UP = new Vector3(0, 1, 0);

interface Kind {
  /** A hat is the wearer's own. */
  part: Part | 'hat';
  height: number;
  radius: number;
  scale?: number;
  /** Metres a second: upwards, and outwards at this angle from the way he faced. */
  lift: number;
  speed: number;
  angle: number;
  /** It ends up lying flat, instead of rolling. */
  settles?: boolean;
  isDyed?: boolean;
}

const KINDS: readonly Kind[] = [
  { part: 'ruined', height: 0, radius: 0.38, scale: 0.85, lift: 1.5, speed: 0.9, angle: 3 },
  { part: 'chipped', height: 0.6, radius: 0.29, scale: 0.62, lift: 3.4, speed: 2.6, angle: -2 },
  { part: 'head', height: 1.15, radius: 0.39, lift: 5.4, speed: 1.5, angle: 1.9 },
  { part: 'hat', height: 1.85, radius: 0.08, lift: 6.6, speed: 2.5, angle: 1.5, settles: true, isDyed: true },
  { part: 'scarf', height: 1.1, radius: 0.1, lift: 5.8, speed: 2, angle: -1.4, settles: true, isDyed: true },
  { part: 'carrot', height: 1.5, radius: 0.08, lift: 5, speed: 2.6, angle: 0.4, settles: true },
  { part: 'arm', height: 1, radius: 0.07, lift: 3.6, speed: 3.6, angle: 1.4, settles: true },
  { part: 'arm', height: 1, radius: 0.07, lift: 4, speed: 3.6, angle: -1.6, settles: true },
  { part: 'snowball', height: 0.7, radius: 0.17, lift: 4, speed: 3.6, angle: -0.7 },
  { part: 'snowball', height: 0.5, radius: 0.2, scale: 1.2, lift: 3, speed: 3.2, angle: 2.4 },
];

interface Piece {
  kind: Kind;
  outfit: Outfit;
  body: Body;
  build: Build;
  turn: Quaternion;
  /** Radians a second about each axis. */
  spin: Vector3;
  age: number;
}

const [matrix, turning, scratch, size] = [new Matrix4(), new Quaternion(), new Vector3(), new Vector3()];

export class Pieces {
  private pieces: Piece[] = [];

  constructor(private readonly world: World) {}

  scatter(feet: Vec3, yaw: number, outfit: Outfit): void {
    for (const kind of KINDS) {
      const { radius, lift, speed, angle } = kind;
      const { x: vx, z: vz } = ahead({ x: 0, y: 0, z: 0 }, yaw + angle + (Math.random() - 0.5) * 0.7, speed);
      this.pieces.push({
        kind,
        outfit,
        body: { ...raised(feet, kind.height), vx, vy: lift, vz, isGrounded: false },
        build: { radius: Math.max(radius, 0.2), height: radius * 2, stepHeight: 0.15 },
        turn: new Quaternion().setFromAxisAngle(UP, yaw),
        // The head turns slowly, so that its face is seen.
        spin: new Vector3().randomDirection().multiplyScalar(kind.settles ? 5 : 1.3),
        age: 0,
      });
    }
  }

  draw(models: PartModels, seconds: number): void {
    this.pieces = this.pieces.filter(({ age }) => age < LIFE_SECONDS);
    for (const piece of this.pieces) {
      const { kind, outfit, body, turn } = piece;
      for (let left = seconds; left > 0; left -= STEP_SECONDS) this.tumble(piece, Math.min(left, STEP_SECONDS));
      const left = Math.max(0.01, ease(piece.age, LIFE_SECONDS, LIFE_SECONDS - 0.6));
      matrix.compose(scratch.copy(raised(body, kind.radius * left)), turn, size.setScalar((kind.scale ?? 1) * left));
      const colour = dyeOf(kind.isDyed ? outfit.colour : '#fff');
      const { part } = kind;
      if (part === 'head') models.putHead(matrix, 'popped', colour, false);
      else if (part === 'ruined' || part === 'chipped') models.putBall(part, matrix, colour);
      else models.parts[part === 'hat' ? outfit.hat : part].put(matrix, colour);
    }
  }

  private tumble(piece: Piece, seconds: number): void {
    const { world } = this;
    const { body, kind, spin, turn } = piece;
    const fall = body.vy;
    piece.age += seconds;
    move(world, piece.build, body, GRAVITY, seconds);
    if (body.isGrounded) {
      if (fall < -1.5) Object.assign(body, { vy: -fall * (kind.settles ? 0.3 : 0.45), isGrounded: false });
      const { x, z } = body;
      const pull = kind.settles ? 0 : GRAVITY * 0.6 * seconds;
      const grip = Math.exp(-(kind.settles ? 14 : 0.9) * seconds);
      body.vx = body.vx * grip + (groundAt(world, x - 0.5, z) - groundAt(world, x + 0.5, z)) * pull;
      body.vz = body.vz * grip + (groundAt(world, x, z - 0.5) - groundAt(world, x, z + 0.5)) * pull;
      spin.set(body.vz, 0, -body.vx).multiplyScalar(kind.settles ? 0 : 1 / kind.radius);
      if (kind.settles) turn.slerp(turning.set(0, turn.y, 0, turn.w).normalize(), 1 - grip);
    }
    const rate = spin.length();
    if (rate > 0.01) turn.premultiply(turning.setFromAxisAngle(scratch.copy(spin).normalize(), rate * seconds));
  }
}

// The audience. It follows the holder, leaps and takes pictures when it is excited, and shrinks from a monster.
import { type Camera, Color, Frustum, Matrix4, Sphere } from 'three';
import { clamp, lerp, wrapAngle } from '../../../../src/engine/maths.ts';
import { ahead, distance, raised, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { hang, stretch, WORLD } from '../../../../src/kit/toon/joints.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { damp, dampAngle, prefersCalm, scatter } from '../../../../src/kit/toon/motion.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { quality } from '../../../../src/kit/toon/quality.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import type { Profile, Triple } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { candy } from '../palette.ts';
import type { Place } from './seating.ts';
import { SIDES } from './trinkets.ts';

// How one member of the audience reacts to the match.

type Mood = 'watching' | 'cheering' | 'gasping';

interface Sight {
  /** What the audience looks at: the holder, or else the pedestal. */
  focus: Vec3;
  monsters: readonly Vec3[];
  /** From 0 to 1: the fraction of the audience that is cheering. */
  cheer: number;
}

const FRIGHT_METRES = 6;
const THRILL_METRES = 5;

/** `threshold`, from 0 to 1, differs by fan: the lower it is, the sooner she reacts. */
export function moodOf(at: Vec3, threshold: number, { focus, monsters, cheer }: Sight): Mood {
  const nerve = 1.5 - threshold * 0.5;
  if (monsters.some((monster) => distance(at, monster) < FRIGHT_METRES * nerve)) return 'gasping';
  return threshold < 0.06 + cheer * 1.1 || distance(at, focus) < THRILL_METRES * nerve ? 'cheering' : 'watching';
}

const LOOKS = [
  { skin: '#ffcfae', hair: '#e8a040' },
  { skin: '#a8683f', hair: '#2f1640' },
  { skin: '#e8a878', hair: '#7a2f50' },
];

/** Clapping, in the air, or on her cheeks. */
const HANDS: Record<Mood, Triple> = {
  watching: [0.1, 0.7, 0.38],
  cheering: [0.46, 1.55, 0.1],
  gasping: [0.25, 1.04, 0.2],
};
const EYE: Profile = [
  [0.035, -0.05],
  [0.035, 0.05],
];
const SMILE = { sides: 4, scale: [1, 1, 0.3] } as const;

function buildFan(look: number, mood: Mood, dusk: string): Model {
  const [skin, hair] = [LOOKS[look]!.skin, LOOKS[look]!.hair].map((colour) => mix(colour, dusk, 0.7)) as [
    string,
    string,
  ];
  const model = new Model({ ink: 0, rim: 0.15, castsShadow: false });
  model.lathe(
    ['#555', '#fff'],
    [0, 0, 0],
    [
      [0.36, 0],
      [0.32, 0.68],
      [0.1, 0.9],
    ],
    { sides: 7, dye: 1 },
  );
  model.ball(skin, [0, 1.14, 0], 0.3, { sides: 8, glow: 0.4 });
  model.ball(hair, [0, 1.3, -0.07], [0.36 + (look % 2) * 0.06, 0.29, 0.34], { sides: 7 });
  if (look === 0) model.ball(hair, [0, 1.02, -0.13], [0.4, 0.34, 0.24], { sides: 5 });
  if (look === 2) model.ball(hair, [0, 1.62, -0.1], 0.17, { sides: 5 });
  if (mood === 'gasping') model.ball(INK, [0, 1.01, 0.25], [0.07, 0.1, 0.05], { sides: 5 });
  else model.cylinder('#fff0f5', [0, 1.01, 0.265], [0.03, 0.12, mood === 'cheering' ? 0.12 : 0.06], SMILE);
  for (const side of SIDES) {
    const [x, y, z] = HANDS[mood];
    model.lathe(INK, [side * 0.1, 1.17, 0.27], EYE, { sides: 3 });
    model.noodle(
      skin,
      [
        [side * 0.28, 0.72, 0.05],
        [side * x, y, z],
      ],
      [0.055, 0.075],
      { sides: 3 },
    );
  }
  if (mood === 'cheering' && look !== 1) model.box('#fff', [0.5, 1.8, 0.1], [0.07, 0.5, 0.07], { glow: 1, dye: 1 });
  return model;
}

interface Fan {
  place: Place;
  key: number;
  dress: Color;
  threshold: number;
  size: number;
  look: number;
  facing: number;
  /** From 0 to 1: how far she is leaping, and how far leaning away. */
  leap: number;
  recoil: number;
}

export class Audience {
  readonly root = new FixedGroup();
  private readonly fans: Fan[];
  private readonly crowds: Record<Mood, InstancedModel>[];
  private readonly frustum = new Frustum();
  private readonly lens = new Matrix4();
  private readonly bounds = new Sphere(undefined, 2.6);
  private readonly pose = new Matrix4();

  constructor(places: readonly Place[], dusk: string) {
    this.fans = places.map((place, key) => {
      const dress = new Color(mix(candy(scatter(key) * 6), dusk, 0.68 + place.row * 0.055));
      const [threshold, size] = [scatter(key + 0.25), 0.95 + scatter(key + 0.6) * 0.2];
      const look = Math.floor(scatter(key + 0.8) * LOOKS.length);
      return { place, key, dress, threshold, size, look, facing: place.yaw, leap: 0, recoil: 0 };
    });
    this.crowds = LOOKS.map((_, look) => {
      const crowd = (mood: Mood): InstancedModel => buildFan(look, mood, dusk).buildCopies(Math.max(1, places.length));
      return { watching: crowd('watching'), cheering: crowd('cheering'), gasping: crowd('gasping') };
    });
    this.root.add(...this.crowds.flatMap((moods) => Object.values(moods)));
  }

  draw(sight: Sight, camera: Camera, sprites: Sprites, time: number, seconds: number): void {
    const { pose, bounds } = this;
    const [isCalm, isLow] = [prefersCalm(), quality.isLow];
    const [leaping, recoiling] = [damp(0, 1, 8, seconds), damp(0, 1, 12, seconds)];
    for (const crowd of this.root.children as InstancedModel[]) crowd.dismiss();
    this.frustum.setFromProjectionMatrix(
      this.lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    for (const fan of this.fans) {
      const { place, key, threshold } = fan;
      bounds.center.copy(place);
      if ((isLow && key % 2) || !this.frustum.intersectsSphere(bounds)) continue;
      const mood = moodOf(place, threshold, sight);
      const turn = clamp(wrapAngle(yawTowards(place, sight.focus) - place.yaw), -1.1, 1.1);
      fan.facing = dampAngle(fan.facing, place.yaw + turn, 2 + threshold * 4, seconds);
      fan.leap = lerp(fan.leap, mood === 'cheering' ? 1 : 0, leaping);
      fan.recoil = lerp(fan.recoil, mood === 'gasping' ? 1 : 0, recoiling);
      const beat = isCalm ? 0 : time * (4.5 + threshold * 2) + key;
      const y = place.y + Math.abs(Math.sin(beat)) * (0.04 + fan.leap * 0.42);
      hang(
        pose,
        WORLD,
        place.x,
        y,
        place.z,
        -0.38 * fan.recoil,
        fan.facing,
        Math.sin(beat / 2) * (0.04 + fan.leap * 0.1),
      );
      this.crowds[fan.look]![mood].put(stretch(pose, fan.size), fan.dress);
      if (!isCalm && mood !== 'gasping') takePicture(fan, sight.cheer, sprites, time);
    }
  }
}

/** Flashes are small, and each fan has her own timing, so that the whole audience never flashes at once. */
function takePicture({ place, key, facing }: Fan, cheer: number, sprites: Sprites, time: number): void {
  const clock = time * 3.5 + scatter(key);
  if (scatter(key + Math.floor(clock) * 0.173) > 0.012 + cheer * 0.11) return;
  sprites.sparkle(raised(ahead(place, facing, 0.5), 1.4), '#dff1ff', 0.75 * (1 - (clock % 1)));
}

// One contestant's jointed model, at rest. She faces +z, so her left is +x.
import { mix } from '../../../../kit/toon/batch.ts';
import { type Built, Model } from '../../../../kit/toon/model.ts';
import type { Profile, Triple } from '../../../../kit/toon/shapes.ts';
import { GOLD, MONSTER_SKIN } from '../palette.ts';
import { HAIRSTYLES } from './hair.ts';
import type { Look } from './looks.ts';

export type Joint =
  | `${'left' | 'right'}${'Arm' | 'Leg' | 'Shin' | 'Lock'}`
  | 'hips'
  | 'skirt'
  | 'chest'
  | 'neck'
  | 'head'
  | 'horns'
  | 'claw'
  | 'puff';

export const HEAD: Triple = [0.56, 0.5, 0.5];
export const HIP_HEIGHT = 1.02;

const SKIN = { glow: 0.25 };

/** From the joint, straight down. */
const limb = (length: number): Triple[] => [
  [0, 0, 0],
  [0, -length, 0],
];

function addLeg(model: Model<Joint>, { skin, dress }: Look, name: 'left' | 'right', side: number): void {
  model.joint(`${name}Leg`, [side * 0.14, -0.14, 0], () => {
    model.noodle(skin, limb(0.36), [0.11, 0.09], SKIN);
    model.joint(`${name}Shin`, [0, -0.36, 0], () => {
      model.noodle(skin, limb(0.32), [0.09, 0.065], SKIN);
      model.ball(dress[0], [0, -0.4, 0.08], [0.11, 0.095, 0.2], { gloss: 0.8, turn: [0.35, 0, 0], sides: 8 });
      model.cylinder(GOLD, [0, -0.45, -0.06], [0.02, 0.045, 0.14], { ink: 0, sides: 4 });
      model.ball('#fff', [0, -0.35, 0.19], 0.05, { ink: 0 });
    });
  });
}

function addSkirt(model: Model<Joint>, { dress, frill }: Look): void {
  const tiers = [
    [0.64, -0.38, frill],
    [0.61, -0.28, dress],
    [0.45, -0.1, [dress[1], mix(dress[1], '#fff', 0.12)]],
  ] as const;
  for (const [radius, drop, paint] of tiers) {
    const profile: Profile = [
      [0, drop + 0.08],
      [radius * 0.96, drop],
      [radius, drop + 0.06],
      [radius * 0.68, drop + 0.17],
      [0.1, drop + 0.23],
    ];
    model.lathe(paint, [0, 0, 0], profile, { pleats: { count: 9, hem: 0.04 }, sides: 27 });
  }
}

function addClaw(model: Model<Joint>): void {
  const arm: Triple[] = [
    [0, 0, 0],
    [0, -0.62, 0],
  ];
  model.noodle(MONSTER_SKIN, arm, [0.1, 0.16], SKIN).ball(MONSTER_SKIN, [0, -0.68, 0], [0.25, 0.23, 0.18], SKIN);
  for (const angle of [-1.1, -0.35, 0.35, 1.1]) {
    const finger = (reach: number, z: number): Triple => [Math.sin(angle) * reach, -0.68 - Math.cos(angle) * reach, z];
    model.noodle(MONSTER_SKIN, [finger(0.15, 0), finger(0.34, 0.06)], [0.085, 0.06], { sides: 5 });
    model.noodle('#ff2d7a', [finger(0.32, 0.06), finger(0.48, 0.12), finger(0.56, 0.3)], [0.07, 0.055, 0], {
      sides: 5,
    });
  }
}

function addArm(model: Model<Joint>, { skin, dress }: Look, name: 'left' | 'right', side: number): void {
  model.ball(dress[1], [side * 0.25, 0.39, 0], 0.12);
  model.joint(`${name}Arm`, [side * 0.26, 0.37, 0], () => {
    model.noodle(skin, limb(0.4), [0.06, 0.058], SKIN);
    model.cylinder('#fff', [0, -0.4, 0.01], [0.06, 0.095, 0.16]);
    model.ball('#fff', [0, -0.54, 0.02], [0.1, 0.125, 0.11]).ball('#fff', [0, -0.5, 0.13], 0.05);
    if (name === 'right') model.joint('claw', [0, 0, 0], () => addClaw(model));
    else model.joint('puff', [0, -0.62, 0], () => model.ball('#ffc4e0', [0, -0.05, 0], [0.22, 0.15, 0.22], SKIN));
  });
}

function addHorns(model: Model<Joint>): void {
  for (const [side, size] of [
    [1, 1],
    [-1, 0.75],
  ] as const) {
    const horn: Triple[] = [
      [side * 0.3, 0.42, 0.25],
      [side * (0.3 + 0.26 * size), 0.42 + 0.26 * size, 0.32],
      [side * (0.3 + 0.18 * size), 0.42 + 0.65 * size, 0.32],
    ];
    model.noodle(['#8a1450', '#ff4f8b'], horn, [0.15 * size, 0.11 * size, 0]);
  }
  const ear: Triple[] = [
    [0.52, -0.08, 0.18],
    [0.74, 0.02, 0.24],
    [0.95, 0.22, 0.22],
  ];
  model.noodle(MONSTER_SKIN, ear, [0.1, 0.1, 0]);
}

export function buildFigure(look: Look): Built<Joint> {
  const { skin, hair, dress } = look;
  const model = new Model<Joint>({ ink: 0.024 });
  model.joint('hips', [0, HIP_HEIGHT, 0], () => {
    addLeg(model, look, 'left', 1);
    addLeg(model, look, 'right', -1);
    model.joint('skirt', [0, 0, 0], () => addSkirt(model, look));
    model.joint('chest', [0, 0, 0], () => {
      model.ball(dress, [0, 0.25, 0], [0.23, 0.27, 0.19], { gloss: 0.22, sides: 10 });
      model.hoop('#fff', [0, 0.1, 0], 0.22, 0.045, { ink: 0, sides: 10 });
      model.group({ at: [0, 0.27, 0], turn: [0, 0, 0.75] }, () =>
        model.cylinder('#fff', [0, 0, 0], [0.25, 0.25, 0.1], { scale: [1.1, 1, 0.86], ink: 0.008 }),
      );
      model.star(GOLD, [-0.11, 0.17, 0.2], 0.085, { ink: 0 });
      addArm(model, look, 'left', 1);
      addArm(model, look, 'right', -1);
      model.joint('neck', [0, 0.52, 0.02], () =>
        model.joint('head', [0, 0.43, 0.04], () => {
          model.ball(skin, [0, 0, 0], HEAD, { glow: 0.45, sides: 20 });
          model.ball(hair, [0, 0.1, -0.14], [0.62, 0.56, 0.54], { gloss: 0.22, sides: 18 });
          HAIRSTYLES[look.hairstyle](model, hair);
          model.joint('horns', [0, 0, 0], () => addHorns(model));
        }),
      );
    });
  });
  return model.build();
}

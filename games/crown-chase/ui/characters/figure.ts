// One contestant's jointed model, at rest.
import type { Paint } from '../../../../src/kit/toon/batch.ts';
import { type Built, Model, type Part } from '../../../../src/kit/toon/model.ts';
import type { Triple } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import { outfitOf } from './dresses.ts';
import { GROWTHS } from './growths.ts';
import { crownPerch, HAIRSTYLES } from './hair.ts';
import { HATS } from './hats.ts';
import type { Look } from './looks.ts';
import { MONSTERS } from './monsters.ts';
import { type Figure, HEAD, type Joint, SIDES, type Side, SKIN } from './parts.ts';

/** Brings the figure's body to about the size of the one in the rules. */
export const FIGURE_SCALE = 0.81;

export const hipHeightOf = ({ build }: Look): number => 0.34 + 0.68 * build.legs;

/** From the joint, straight down. */
const limb = (length: number): Triple[] => [
  [0, 0, 0],
  [0, -length, 0],
];

function addLeg(model: Figure, look: Look, name: Side, side: number): void {
  const { skin, cloth, build } = look;
  const [thigh, shin, thick] = [0.36 * build.legs, 0.32 * build.legs, build.girth ** 0.7];
  model.joint(`${name}Leg`, [side * 0.14 * thick, -0.14, 0], () => {
    model.noodle(skin, limb(thigh), [0.11 * thick, 0.09 * thick], SKIN);
    model.joint(`${name}Shin`, [0, -thigh, 0], () => {
      const { hasBoots } = outfitOf(look);
      model.noodle(skin, limb(shin), [0.09 * thick, 0.065], SKIN);
      model.group({ at: [0, -shin, 0] }, () => {
        if (hasBoots) model.cylinder('#9a4d2c', [0, 0.08, 0], [0.09, 0.135, 0.28], { sides: 8 });
        const shoe = { gloss: 0.8, turn: [0.35, 0, 0], sides: 8 } as const;
        model.ball(hasBoots ? '#9a4d2c' : cloth[0], [0, -0.08, 0.08], [0.11, 0.095, 0.2], shoe);
        model.cylinder(GOLD, [0, -0.13, -0.06], [0.02, 0.045, 0.14], { ink: 0, sides: 4 });
        model.ball('#fff', [0, -0.03, 0.19], 0.05, { ink: 0 });
      });
    });
  });
}

function addClaw(model: Figure, look: Look): void {
  const { skin, nails } = MONSTERS[look.monster];
  model
    .noodle(skin, limb(0.62), [0.1, 0.16], SKIN)
    .ball(skin, [0, -0.68, 0], [0.25, 0.25, 0.18], { ...SKIN, sides: 8 });
  for (const angle of [-1.1, -0.35, 0.35, 1.1]) {
    const finger = (reach: number, z: number): Triple => [Math.sin(angle) * reach, -0.68 - Math.cos(angle) * reach, z];
    model.noodle(skin, [finger(0.15, 0), finger(0.36, 0.06)], [0.06, 0.06], { ...SKIN, sides: 5 });
    model.noodle(nails, [finger(0.36, 0.06), finger(0.58, 0.24)], [0.07, 0], { sides: 5 });
  }
}

function addArm(model: Figure, look: Look, name: Side, side: number): void {
  const { skin, cloth, build } = look;
  const shoulder = 0.03 + 0.23 * build.girth;
  model.ball(cloth[1], [side * shoulder, 0.39, 0], outfitOf(look).sleeves);
  model.joint(`${name}Arm`, [side * shoulder, 0.37, 0], () => {
    model.noodle(skin, limb(0.4), [0.06 * build.girth, 0.058], SKIN);
    model.joint(`${name}Glove`, [0, -0.4, 0], () => {
      model.cylinder('#fff', [0, 0, 0.01], [0.06, 0.095, 0.16]);
      model.ball('#fff', [0, -0.13, 0.02], [0.105, 0.1, 0.08], SKIN);
      for (const angle of [-1.3, -0.45, 0.05, 0.55]) {
        const finger = (reach: number): Triple => [
          side * Math.sin(angle) * reach,
          -0.13 - Math.cos(angle) * reach,
          0.02,
        ];
        model.noodle('#fff', [finger(0.07), finger(0.16)], [0.036, 0.034], { ...SKIN, ink: 0.012, sides: 5 });
      }
    });
    model.joint(`${name}Claw`, [0, 0, 0], () => addClaw(model, look));
    if (name === 'left') {
      model.joint('puff', [0, -0.62, 0], () => model.ball('#ffc4e0', [0, -0.05, 0], [0.22, 0.15, 0.22], SKIN));
    }
  });
}

function addBodice(model: Figure, look: Look): void {
  model.ball(look.cloth, [0, 0.25, 0], [0.23, 0.27, 0.19], { gloss: 0.22, sides: 10 });
  model.hoop(look.frill, [0, 0.1, 0], 0.22, 0.045, { ink: 0, sides: 10 });
  model.group({ at: [0, 0.27, 0], turn: [0, 0, 0.75] }, () =>
    model.cylinder('#fff', [0, 0, 0], [0.25, 0.25, 0.1], { scale: [1.1, 1, 0.86], ink: 0.008 }),
  );
  model.star(GOLD, [-0.11, 0.17, 0.2], 0.085, { ink: 0 });
  outfitOf(look).top?.(model, look);
}

function addHead(model: Figure, look: Look): void {
  model.ball(look.skin, [0, 0, 0], HEAD, { glow: 0.45, sides: 20 });
  model.ball(look.hair, [0, 0.1, -0.14], [0.62, 0.56, 0.54], { gloss: 0.22, sides: 18 });
  HAIRSTYLES[look.hairstyle](model, look.hair);
  model.joint('hat', crownPerch(look.hairstyle), () => HATS[look.hat](model, look));
  model.joint('sprouts', [0, 0, 0], () => GROWTHS[look.monster].sprouts(model, MONSTERS[look.monster].skin));
}

const CLOSE_UP_DETAIL = 1.7;

/** Rounder all over, even where a ball has been given few sides to save triangles in play. */
class FineModel extends Model<Joint> {
  override ball(paint: Paint, at: Triple, radius: number | Triple, part: Part = {}): this {
    return super.ball(paint, at, radius, { ...part, sides: part.sides && Math.round(part.sides * CLOSE_UP_DETAIL) });
  }
}

export function buildFigure(look: Look, isCloseUp: boolean): Built<Joint> {
  const { girth, legs } = look.build;
  const model = isCloseUp ? new FineModel({ ink: 0.018, detail: CLOSE_UP_DETAIL }) : new Model<Joint>({ ink: 0.024 });
  model.joint('hips', [0, hipHeightOf(look), 0], () => {
    for (const [name, side] of SIDES) addLeg(model, look, name, side);
    const scale = [girth ** 0.55, legs ** 0.75, girth ** 0.55] as const;
    model.joint('skirt', [0, 0, 0], () => model.group({ scale }, () => outfitOf(look).skirt(model, look)));
    model.joint('chest', [0, 0, 0], () => {
      model.group({ scale: [girth, 1, girth] }, () => addBodice(model, look));
      for (const [name, side] of SIDES) addArm(model, look, name, side);
      model.joint('back', [0, 0.28, -0.16], () => GROWTHS[look.monster].back(model, MONSTERS[look.monster].skin));
      model.joint('neck', [0, 0.52, 0.02], () => model.joint('head', [0, 0.43, 0.04], () => addHead(model, look)));
    });
  });
  return model.build();
}

// What is too far away to reach: the sky and what is in it, and the mountains.
import {
  AdditiveBlending,
  BackSide,
  BufferAttribute,
  Color,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
} from 'three';
import { clamp, lerp, TAU } from '../../../../src/engine/maths.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { faceted, skin, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { type Pair, SUN_YAW, type Theme } from './themes.ts';

const SKY_METRES = 520;
const PEAKS = 20;
const RIDGES = 9;
const STARS = 220;
const FOLDS = 110;
/** The colour of the northern lights at each height above their hem. */
const AURORA = [
  ['#000', 0],
  ['#40f098', 9],
  ['#189c84', 42],
  ['#58288c', 85],
  ['#000', 135],
] as const;

function skyMesh({ heavens }: Theme): Mesh {
  const geometry = new SphereGeometry(SKY_METRES, 12, 40);
  const position = geometry.attributes.position!;
  const colours = times(position.count, (index) => {
    const step = clamp(position.getY(index) / SKY_METRES / 0.7, 0, 0.999) * (heavens.length - 1);
    return new Color(heavens[Math.floor(step)]).lerp(new Color(heavens[Math.floor(step) + 1]), step % 1).toArray();
  });
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 3));
  const material = new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false, toneMapped: false });
  return Object.assign(new Mesh(geometry, material), { renderOrder: 2 });
}

function addPeak(model: Model, key: number, [rock, snow]: Theme['mountains']): void {
  const height = lerp(55, 100, scatter(key));
  const ring = (level: number, rag: number): Triple[] =>
    times(RIDGES * 2, (index, share): Triple => {
      const up = level + (index % 2 ? rag : -rag) * (0.4 + scatter(key * 31 + index));
      const reach = (1 - up) * height * (index % 2 ? 0.85 : 0.95 + scatter(key * 17 + index) * 0.2) + 0.01;
      return [Math.sin(share * TAU) * reach, up * height, Math.cos(share * TAU) * reach];
    });
  const snowLine = ring(0.62, 0.055);
  const placed = { at: [0, -4, lerp(215, 270, scatter(key + 0.5))] as Triple, glow: 0.55 };
  model.add(faceted(skin([ring(0, 0), snowLine])), rock, placed);
  model.add(faceted(skin([snowLine, ring(1, 0)])), snow, { ...placed, glow: 0.3 });
}

function addCloud(model: Model, key: number, paint: Pair): void {
  model.group({ at: [0, lerp(72, 135, scatter(key * 3.1)), 290], scale: lerp(7, 12, scatter(key * 5.3)) }, () =>
    times(5, (puff) => {
      const radii: Triple = [1.5, 1.45 - Math.abs(puff - 2) * 0.42, 1.3];
      model.ball(paint, [(puff - 2) * 1.4, radii[1] * 0.5, 0], radii, { glow: 0.9, sides: 10 });
    }),
  );
}

function addStars(model: Model): void {
  times(STARS, (key) =>
    model.group({ turn: [-lerp(0.2, 1.5, scatter(key * 3) ** 1.6), scatter(key * 3 + 1) * TAU, 0] }, () =>
      model.ball('#fff8e0', [0, 0, 480], lerp(0.6, 1.9, scatter(key * 3 + 2) ** 3), { glow: 1, sides: 4 }),
    ),
  );
}

/** The sun or the moon. */
function addDisc(model: Model, colour: string, rise: number): void {
  model.group({ turn: [-Math.atan(rise), SUN_YAW, 0] }, () =>
    model.ball(colour, [0, 0, 440], 30, { glow: 1, sides: 24 }),
  );
}

/** One band of northern lights. Its colours add to the sky's, so black is clear. */
function curtain(key: number): Mesh {
  const geometry = new PlaneGeometry(1, 1, FOLDS, AURORA.length - 1);
  const position = geometry.attributes.position!;
  const colours = times(position.count, (index) => {
    const [along, row] = [(index % (FOLDS + 1)) / FOLDS, Math.floor(index / (FOLDS + 1))];
    const yaw = (key / 3 + along * 0.48) * TAU;
    const reach = 370 + Math.sin(along * 19 + key) * 45;
    const y = 112 + along * 70 + Math.sin(along * 11 + key * 2) * 26 + AURORA[row]![1];
    position.setXYZ(index, Math.sin(yaw) * reach, y, Math.cos(yaw) * reach);
    const strength = Math.sin(along * Math.PI) * lerp(0.5, 1, scatter(along * 90 + key));
    return new Color(AURORA[row]![0]).multiplyScalar(strength * strength).toArray();
  });
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 3));
  const clear = { blending: AdditiveBlending, transparent: true, depthWrite: false, forceSinglePass: true };
  return new Mesh(
    geometry,
    new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, fog: false, toneMapped: false, ...clear }),
  );
}

export function backdrop(theme: Theme): Group {
  const { clouds, disc } = theme;
  // Their haze is baked in, since the fog would hide them completely.
  const model = new Model({ ink: 0, rim: 0, castsShadow: false, material: { fog: false } });
  times(PEAKS, (key, share) =>
    model.group({ turn: [0, (share + scatter(key * 7) * 0.03) * TAU, 0] }, () => addPeak(model, key, theme.mountains)),
  );
  if (disc) addDisc(model, disc, theme.sunRise);
  if (!clouds) addStars(model);
  else
    times(11, (key, share) =>
      model.group({ turn: [0, (share + scatter(key * 9) * 0.05) * TAU, 0] }, () => addCloud(model, key, clouds)),
    );
  return new Group().add(skyMesh(theme), model.buildScenery(), ...(theme.hasAurora ? times(3, curtain) : []));
}

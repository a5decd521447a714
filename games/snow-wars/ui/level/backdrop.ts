// What is too far away to reach: the sky, the clouds and the mountains.
import { BackSide, BufferAttribute, Color, Group, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { clamp, lerp, TAU } from '../../../../src/engine/maths.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { faceted, skin, type Triple, times } from '../../../../src/kit/toon/shapes.ts';

const SKY = ['#ffe3e0', '#d8dcfb', '#8cc0fb', '#5aa2f6', '#3d86ee', '#356fe0'];
const SKY_METRES = 520;
const PEAKS = 20;
const RIDGES = 9;

function skyMesh(): Mesh {
  const geometry = new SphereGeometry(SKY_METRES, 12, 40);
  const position = geometry.attributes.position!;
  const colours = times(position.count, (index) => {
    const step = clamp(position.getY(index) / SKY_METRES / 0.7, 0, 0.999) * (SKY.length - 1);
    return new Color(SKY[Math.floor(step)]).lerp(new Color(SKY[Math.floor(step) + 1]), step % 1).toArray();
  });
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 3));
  const material = new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false, toneMapped: false });
  return Object.assign(new Mesh(geometry, material), { renderOrder: 2 });
}

function addPeak(model: Model, key: number): void {
  const height = lerp(55, 100, scatter(key));
  const ring = (level: number, rag: number): Triple[] =>
    times(RIDGES * 2, (index, share): Triple => {
      const up = level + (index % 2 ? rag : -rag) * (0.4 + scatter(key * 31 + index));
      const reach = (1 - up) * height * (index % 2 ? 0.85 : 0.95 + scatter(key * 17 + index) * 0.2) + 0.01;
      return [Math.sin(share * TAU) * reach, up * height, Math.cos(share * TAU) * reach];
    });
  const snowLine = ring(0.62, 0.055);
  const placed = { at: [0, -4, lerp(215, 270, scatter(key + 0.5))] as Triple, glow: 0.55 };
  model.add(faceted(skin([ring(0, 0), snowLine])), ['#c4ccf6', '#7f8fe0'], placed);
  model.add(faceted(skin([snowLine, ring(1, 0)])), ['#d4daf8', '#f0eefc'], { ...placed, glow: 0.3 });
}

function addCloud(model: Model, key: number): void {
  model.group({ at: [0, lerp(72, 135, scatter(key * 3.1)), 290], scale: lerp(7, 12, scatter(key * 5.3)) }, () =>
    times(5, (puff) => {
      const radii: Triple = [1.5, 1.45 - Math.abs(puff - 2) * 0.42, 1.3];
      model.ball(['#c4c8ee', '#f4f2fa'], [(puff - 2) * 1.4, radii[1] * 0.5, 0], radii, { glow: 0.9, sides: 10 });
    }),
  );
}

export function backdrop(): Group {
  const model = new Model({ ink: 0, rim: 0, castsShadow: false });
  times(PEAKS, (key, share) =>
    model.group({ turn: [0, (share + scatter(key * 7) * 0.03) * TAU, 0] }, () => addPeak(model, key)),
  );
  times(11, (key, share) =>
    model.group({ turn: [0, (share + scatter(key * 9) * 0.05) * TAU, 0] }, () => addCloud(model, key)),
  );
  const { root } = model.build();
  // Their haze is baked in, since the fog would hide them completely.
  for (const child of root.children) if (child instanceof Mesh) child.material.fog = false;
  return new Group().add(skyMesh(), root);
}

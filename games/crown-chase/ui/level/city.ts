// The night round a rooftop: a sky with a moon and stars, and towers with lit windows.
import {
  BackSide,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  RepeatWrapping,
  SphereGeometry,
} from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { ahead, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { ease, scatter } from '../../../../src/kit/toon/motion.ts';
import { Painting, type Pen } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import type { StageMap } from '../../rules/stage.ts';
import { candy } from '../palette.ts';
import { pointOn } from './faces.ts';
import { Quads } from './quads.ts';
import { THEMES } from './themes.ts';

const SKY_METRES = 145;
const STREET_METRES = -70;
const WINDOWS = { across: 12, metres: 1.7 };
const MIDDLE = { x: 0, y: 0, z: 0 };

function buildSky(): Mesh {
  const dome = new SphereGeometry(SKY_METRES, 16, 40);
  const [haze, glow, night] = [THEMES.rooftop.lighting.fog[0], '#c8589e', '#141048'].map((colour) => new Color(colour));
  const colours = times(dome.attributes.position!.count, (vertex) => {
    const up = dome.attributes.position!.getY(vertex) / SKY_METRES;
    return haze!
      .clone()
      .lerp(glow!, ease(up, -0.2, 0))
      .lerp(night!, Math.sqrt(ease(up, 0, 0.5)))
      .toArray();
  });
  dome.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
  return new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
}

function paintWindows(pen: Pen): void {
  const cell = 200 / WINDOWS.across;
  pen.fill('#2c2668', 'M-100 -100H100V100H-100Z');
  times(WINDOWS.across ** 2, (key) => {
    const [x, y] = [(key % WINDOWS.across) * cell - 100, Math.floor(key / WINDOWS.across) * cell - 100];
    const lit = ['#ffd98a', '#ffd98a', '#ffb0c8', '#9ad8ff'][Math.floor(scatter(key) * 11)] ?? '#3a3480';
    pen.fill(lit, `M${x + cell * 0.28} ${y + cell * 0.25}h${cell * 0.44}v${cell * 0.5}h${-cell * 0.44}Z`);
  });
}

/** `top` is the middle of its roof. */
function addBlock(quads: Quads, top: Vec3, windows: number, key: number): void {
  const reach = (windows * WINDOWS.metres) / 2;
  const drop = STREET_METRES - top.y;
  const [left, floors] = [(key % WINDOWS.across) / WINDOWS.across, drop / WINDOWS.metres / WINDOWS.across];
  times(4, (side, share) => {
    const face = { at: top, yaw: share * TAU };
    const corners = [
      [-reach, drop],
      [reach, drop],
      [reach, 0],
      [-reach, 0],
    ].map(([x, y]) => pointOn(face, x!, y!, reach));
    quads.add(
      corners,
      [left, floors, left + windows / WINDOWS.across, 0],
      mix(side % 2 ? '#fff' : '#b8b0d8', candy(key), 0.2),
    );
  });
  const roof = times(4, (_, share) => ahead(top, (share + 1 / 8) * TAU, reach * Math.SQRT2));
  quads.add(roof, [0, 0, 0, 0], '#fff');
}

export function buildCity({ width, depth }: StageMap, sprites: Sprites): Mesh[] {
  const quads = new Quads();
  times(78, (key) => {
    const ring = key % 3;
    const foot = ahead(MIDDLE, ((key + scatter(key)) / 78) * TAU, Math.hypot(width, depth) / 2 + 20 + ring * 20);
    const top = raised(foot, scatter(key + 0.3) ** 2 * (13 + ring * 8) - 8 + ring * 2);
    const windows = 4 + (key % 2) + ring;
    addBlock(quads, top, windows, key);
    if (key % 4 === 0) addBlock(quads, raised(top, 3.4), windows - 2, key);
    if (key % 4 < 2) sprites.glow(raised(top, key % 4 ? 0.5 : 3.9), candy(key), 3, 0.8);
  });
  times(150, (key) => {
    const up = 0.1 + scatter(key) ** 1.5 * 1.3;
    const at = raised(ahead(MIDDLE, key * 2.4, Math.cos(up) * (SKY_METRES - 8)), Math.sin(up) * (SKY_METRES - 8));
    sprites.sparkle(at, '#dfe4ff', 0.5 + scatter(key + 0.2) ** 3 * 1.5);
  });
  const moon = { x: -70, y: 34, z: 105 };
  sprites.glow(moon, '#b8a8ff', 26, 0.6);
  sprites.add(moon, { stamp: 'disc', colour: '#fff3d8', radius: 6 });
  const map = Object.assign(new Painting(256, paintWindows), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
  return [buildSky(), new Mesh(quads.geometry(), new MeshBasicMaterial({ map, vertexColors: true }))];
}

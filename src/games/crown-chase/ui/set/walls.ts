// The four walls. Each is a model of its own, so that it can drop away when the camera is behind it.
import type { Group } from 'three';
import { Model } from '../../../../kit/toon/model.ts';
import { times } from '../../../../kit/toon/shapes.ts';
import { TAU } from '../../../../sim/maths.ts';
import { ahead, flatDistance, type Vec3 } from '../../../../sim/vector.ts';
import { type StageMap, stageOf } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import type { StageSprites } from '../stamps.ts';
import { addBulb } from './trinkets.ts';

export const WALL_HEIGHT = 9;
const RAIL_HEIGHT = 0.42;

export interface Wall {
  root: Group;
  /** The middle of its foot. */
  at: Vec3;
  /** The way that it faces, into the room. */
  yaw: number;
}

/** Half the width of the opening onto the runway, in the -z wall. */
export const archReach = ({ width }: StageMap): number => Math.min(4.6, width * 0.3);

/** A stretch of wall from `from` to `to` along x, facing +z. */
function addStretch(model: Model, map: StageMap, from: number, to: number): void {
  const [length, middle] = [to - from, (from + to) / 2];
  const stripes = Math.round(length / 0.6);
  times(stripes, (index, share) => {
    const x = from + (share + 0.5 / stripes) * length;
    const paper = index % 2 ? (['#9c5ca6', '#2f2058'] as const) : (['#824c94', '#2a1c50'] as const);
    model.box(paper, [x, WALL_HEIGHT / 2, -0.15], [length / stripes, WALL_HEIGHT, 0.1], { ink: 0 });
    const sag = Math.sin(((index % 6) / 6) * Math.PI) * 0.35;
    model.cylinder(candy(index), [x, 4.1 - sag, -0.02], [0, 0.22, 0.44], { sides: 4, scale: [1, 1, 0.1], ink: 0 });
  });
  model.box('#523870', [middle, 0.5, -0.08], [length, 1, 0.1]).box(GOLD, [middle, 1.03, -0.06], [length, 0.07, 0.12]);
  // Pictures hang wherever no tall prop, curtain or sign is in the way.
  const { props } = stageOf(map);
  const pictures = Math.floor(length / 2.8);
  times(pictures, (index, share) => {
    const at = [from + (share + 0.5 / pictures) * length, 2.6, -0.08] as const;
    const place = model.place(at);
    if (props.some((prop) => prop.height > 2 && flatDistance(prop, place) < prop.width / 2 + 0.7)) return;
    if (place.z < 0.1 - map.depth / 2 && Math.abs(place.x) < archReach(map) + 2.8) return;
    model.group({ at, turn: [0, 0, index % 2 ? 0.05 : -0.04] }, () => {
      model.box(['#b9803a', '#dcae5a'], [0, 0, 0], [0.95, 1.2, 0.05]);
      model.box(['#4a2a78', '#8a4a9e'], [0, 0, 0.02], [0.77, 1.02, 0.04], { ink: 0 });
      model.star(candy(index), [0, 0, 0.04], 0.3, { scale: [1, 1, 0.2], ink: 0 });
    });
  });
}

/** `fixed` takes what never drops away: a low rail with footlights, which marks the edge of the stage. */
export function buildWalls(map: StageMap, fixed: Model, sprites: StageSprites): Wall[] {
  return times(4, (index, share) => {
    const yaw = share * TAU;
    const [length, across] = index % 2 ? [map.depth, map.width] : [map.width, map.depth];
    const at = ahead({ x: 0, y: 0, z: 0 }, yaw, -across / 2);
    const placing = { at: [at.x, 0, at.z], turn: [0, yaw, 0] } as const;
    const [end, gap] = [length / 2 + 0.2, index ? 0 : archReach(map)];
    const model = new Model({ rim: 0, castsShadow: false });
    model.group(placing, () => {
      if (gap) addStretch(model, map, -end, -gap);
      addStretch(model, map, gap || -end, end);
    });
    fixed.group(placing, () => {
      fixed.box(['#3a2460', '#6a4488'], [0, RAIL_HEIGHT / 2 - 0.4, -0.36], [length + 1.2, RAIL_HEIGHT + 0.8, 0.5]);
      fixed.box(GOLD[0], [0, RAIL_HEIGHT, -0.16], [length + 0.4, 0.06, 0.1], { ink: 0 });
      const lit = gap ? gap * 2 - 2 : index === 2 ? length : 0;
      const bulbs = Math.round(lit / 1.1);
      times(bulbs, (_, along) =>
        addBulb(fixed, sprites, [(along + 0.5 / bulbs - 0.5) * lit, RAIL_HEIGHT + 0.06, -0.4]),
      );
    });
    return { root: model.build().root, at, yaw };
  });
}

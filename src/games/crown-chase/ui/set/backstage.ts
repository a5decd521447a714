// The whole set, built from the same map as the solids.
import { Group } from 'three';
import { Model } from '../../../../kit/toon/model.ts';
import type { Vec3 } from '../../../../sim/vector.ts';
import { type StageMap, stageOf } from '../../rules/stage.ts';
import type { StageSprites } from '../stamps.ts';
import { Auditorium } from './auditorium.ts';
import { buildFloor } from './floor.ts';
import { FURNITURE } from './furniture.ts';
import { addStructure } from './structure.ts';
import { buildWalls, type Wall } from './walls.ts';

export class Backstage {
  readonly root = new Group();
  readonly auditorium: Auditorium;
  private readonly walls: Wall[];

  /** Its lamps and shadows are added to `sprites`. */
  constructor(map: StageMap, sprites: StageSprites) {
    this.root.add(...buildFloor(map, sprites));
    const model = new Model({ rim: 0.1, detail: 0.85, receivesShadow: true, givesWay: true });
    for (const [tone, prop] of stageOf(map).props.entries()) {
      sprites.shade(prop, (prop.width + prop.depth) * 0.42);
      model.group({ at: [prop.x, prop.y, prop.z], turn: [0, prop.yaw, 0] }, () =>
        FURNITURE[prop.kind](model, prop, tone, sprites),
      );
    }
    addStructure(model, map);
    this.walls = buildWalls(map, model, sprites);
    this.auditorium = new Auditorium(map, sprites);
    this.walls[0]!.root.add(this.auditorium.root);
    this.root.add(model.build().root, ...this.walls.map(({ root }) => root));
  }

  /** Drops the walls that the camera is behind. */
  openTo(eye: Vec3): void {
    for (const { root, at, yaw } of this.walls) {
      root.visible = (eye.x - at.x) * Math.sin(yaw) + (eye.z - at.z) * Math.cos(yaw) > 0;
    }
  }
}

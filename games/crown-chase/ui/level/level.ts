// The whole 3D level, built from the same map as the solids, with its moving parts.
import type { Camera } from 'three';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { FixedGroup, type ToonScene } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { type StageMap, stageOf } from '../../rules/stage.ts';
import type { AnimationState } from '../characters/animation.ts';
import { candy } from '../palette.ts';
import { Audience } from './audience.ts';
import { buildCity } from './city.ts';
import { type Face, facesOf, placingOf } from './faces.ts';
import { buildFloors } from './floors.ts';
import { FURNITURE } from './furniture.ts';
import { Lights } from './lights.ts';
import { Litter, LitterModels } from './litter.ts';
import { placesOf } from './seating.ts';
import { boardsOf, buildSigns } from './signs.ts';
import { addStructure } from './structure.ts';
import { addHighEdge, addLowEdge, addOverhead } from './surround.ts';
import { decorOf, THEMES } from './themes.ts';
import { addPaper } from './walls.ts';

const MAX_SCRAPS = 220;
const MAX_LAMPS = 3000;

export interface Cue {
  animations: readonly AnimationState[];
  /** From 0 to 1: how excited the audience is by what has just happened. */
  cheer: number;
  isFrenzy: boolean;
}

export class Level {
  readonly root = new FixedGroup();
  /** The ceiling and the south wall, which a shared camera looks in through. */
  readonly shell = new FixedGroup();
  private readonly lamps = new Sprites(MAX_LAMPS, {});
  private readonly audience: Audience;
  private readonly lights: Lights;
  private readonly litter: Litter;
  private readonly litterModels: LitterModels;
  private time = 0;

  /** It controls the lights of `scene`, which should have been made with its theme's lighting. */
  constructor(
    private readonly map: StageMap,
    scene: ToonScene,
  ) {
    const { lamps } = this;
    const faces = facesOf(map);
    lamps.world = stageOf(map).world;
    lamps.mesh.renderOrder -= 1;
    this.strewFloor();
    this.build(faces);
    lamps.keep();
    this.audience = new Audience(placesOf(map, faces), THEMES[map.theme].dusk);
    this.lights = new Lights(map, faces, scene);
    this.litter = new Litter(map);
    this.litterModels = new LitterModels(this.litter.pieces);
    this.root.add(lamps.mesh, this.audience.root, this.lights.root, this.litterModels);
  }

  /** Call it once the camera is in place. */
  play({ animations, cheer, isFrenzy }: Cue, camera: Camera, seconds: number): void {
    const { lamps } = this;
    this.time += seconds;
    lamps.clear();
    this.litter.step(animations, seconds);
    this.litterModels.draw(this.litter, lamps);
    const focus = animations.find(({ isCrowned }) => isCrowned) ?? stageOf(this.map).pedestal;
    this.lights.draw(focus, isFrenzy, lamps, seconds);
    // The audience is not scared of monsters while it is cheering a steal or a winner.
    const monsters = cheer > 0.6 ? [] : animations.filter(({ decay }) => decay === 'monster');
    this.audience.draw(
      { focus, monsters, cheer: Math.max(cheer, isFrenzy ? 0.8 : 0) },
      camera,
      lamps,
      this.time,
      seconds,
    );
  }

  private build(faces: readonly Face[]): void {
    const { map, lamps } = this;
    const inside = new Model({ rim: 0.1, detail: 0.85, receivesShadow: true, givesWay: true });
    const distant = { ink: 0, rim: 0.1, detail: 0.85, castsShadow: false, givesWay: true };
    const [outside, shell] = [new Model(distant), new Model(distant)];
    const shellLamps = new Sprites(MAX_LAMPS, {});
    shellLamps.world = lamps.world;
    shellLamps.mesh.renderOrder = lamps.mesh.renderOrder;
    for (const [tone, prop] of stageOf(map).props.entries()) {
      lamps.shade(prop, (prop.width + prop.depth) * 0.42);
      inside.group(placingOf({ at: prop, yaw: prop.yaw }), () => FURNITURE[prop.kind](inside, prop, tone, lamps));
    }
    addStructure(inside, map, lamps);
    const boards = boardsOf(map, faces);
    for (const face of faces) {
      if (face.kind === 'inner' && map.theme === 'rooftop') continue;
      const isSouth = face.kind !== 'inner' && Math.cos(face.yaw) < -0.5;
      const [model, sprites] = isSouth ? [shell, shellLamps] : [face.kind === 'inner' ? inside : outside, lamps];
      const isPapered = face.kind === 'inner' || face.kind === 'wall';
      if (!isPapered) outside.group(placingOf(face), () => addLowEdge(outside, map, face, lamps));
      model.group(placingOf(face), () =>
        isPapered ? addPaper(model, map, face, boards, sprites) : addHighEdge(model, map, face, sprites),
      );
    }
    addOverhead(shell, map, shellLamps);
    // The tower that it all stands on.
    if (map.theme === 'rooftop')
      outside.box(['#1a1448', '#5a4a9a'], [0, -20.2, 0], [map.width + 0.8, 40, map.depth + 0.8]);
    shellLamps.keep();
    this.shell.add(shell.buildScenery(), shellLamps.mesh);
    this.root.add(
      buildSigns(inside, map, boards),
      ...buildFloors(map),
      inside.buildScenery(),
      outside.buildScenery(),
      this.shell,
    );
    if (map.theme === 'rooftop') this.root.add(...buildCity(map, lamps));
  }

  /** Confetti, and a pool of each room's own light. */
  private strewFloor(): void {
    const { map, lamps } = this;
    const { width, depth, rooms } = map;
    for (const [index, room] of rooms.entries()) {
      lamps.pool(room, decorOf(map, index).paper, Math.min(room.width, room.depth, 12) * 0.6, 0.22);
    }
    times(Math.min(MAX_SCRAPS, Math.round((width * depth) / 3)), (index) => {
      const at = { x: (scatter(index) - 0.5) * width, y: 0.012, z: (scatter(index + 0.37) - 0.5) * depth };
      lamps.add(at, { stamp: 'scrap', colour: candy(index), radius: 0.06, opacity: 0.6, isFlat: true, spin: index });
    });
  }
}

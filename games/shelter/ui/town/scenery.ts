// The whole town at dusk, built from its map file.
import type { Fog } from 'three';
import { radians } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { Chunk, randomAt, SCENERY } from '../../../undead/town/chunks.ts';
import { addHouse } from '../../../undead/town/houses.ts';
import { TOWN_LOOKS, type TownLook } from '../../../undead/town/looks.ts';
import { drawMote, moteCount } from '../../../undead/town/motes.ts';
import { addGraves, drawFire, PROP_MODELS } from '../../../undead/town/props.ts';
import type { Config } from '../../rules/state.ts';
import { type Town, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import type { Camera } from '../camera.ts';
import type { Effects } from '../effects/effects.ts';
import { addBusStop, Bus } from './bus.ts';
import { addCamp } from './camp.ts';
import { Goods } from './goods.ts';
import { Greenery } from './greenery.ts';
import { groundMesh } from './ground.ts';
import { addFence, addRoads } from './roads.ts';
import { Shelters } from './shelters.ts';
import { addShop } from './shops.ts';
import { addWaters } from './waters.ts';

const FIREFLIES = 60;
/** They drift in a square of this size that wraps round the camera's subject. */
const SWARM_METRES = 56;

function buildTown({ map, sites, hasGates }: Town, look: TownLook): Chunk {
  const scenery = new Chunk(SCENERY);
  addRoads(scenery, map, look);
  addWaters(scenery, map, look);
  for (const fence of map.fences) addFence(scenery, fence);
  for (const house of map.houses) scenery.stand(house, 0, (chunk) => addHouse(chunk, house, look));
  for (const shop of map.shops) scenery.stand(shop, 0, (chunk) => addShop(chunk, shop.supply));
  for (const grave of map.graves) scenery.stand(grave, 0, (chunk) => addGraves(chunk, randomAt(grave)));
  for (const [index, site] of sites.entries()) scenery.stand(site, 0, (chunk) => addCamp(chunk, site, index, hasGates));
  for (const { kind, turn, ...spot } of map.props) {
    if (kind !== 'pine') scenery.stand(spot, radians(turn), (chunk) => PROP_MODELS[kind](chunk, randomAt(spot), look));
  }
  if (hasGates) scenery.stand(map.busStop, 0, addBusStop);
  return scenery;
}

export class Scenery {
  readonly scene: ToonScene;
  readonly shelters: Shelters;
  readonly bus: Bus;
  readonly goods: Goods;
  private readonly look: TownLook;
  private readonly town: Chunk;
  private readonly fires: readonly Spot[];

  constructor(
    config: Config,
    private readonly effects: Effects,
  ) {
    const [town, look] = [townOf(config), TOWN_LOOKS[config.map.look ?? 'woods']];
    this.look = look;
    this.scene = new ToonScene({
      fog: [look.haze, 32, 66],
      sunFrom: [-1, 0.66, 0.45],
      shadowMetres: 30,
      sky: look.sky,
      sunlight: [look.sun, 3],
    });
    this.shelters = new Shelters(config, effects);
    this.bus = new Bus(config, effects);
    this.goods = new Goods(config, effects);
    this.town = buildTown(town, look);
    this.fires = town.map.props.filter(({ kind }) => kind === 'barrel');
    this.scene.add(
      groundMesh(town, look),
      this.town.buildScenery(),
      new Greenery(town, look),
      this.goods,
      this.shelters,
      this.bus,
    );
  }

  draw(frame: Frame<View>, { subject, metres }: Camera): void {
    const { effects, scene } = this;
    // The haze starts at the player, however far away the shape of the screen puts the camera.
    Object.assign(scene.fog as Fog, { near: metres - 1, far: Math.max(metres + 36, metres * 1.6) });
    scene.shineOn({ x: subject.x, y: 0, z: subject.z - 2 });
    this.town.shine(effects);
    this.shelters.draw(frame.view);
    this.bus.draw(frame);
    this.goods.draw(frame.view);
    for (const fire of this.fires) if (effects.isSeen(fire, 4)) this.burn(fire);
    this.swarm(subject);
  }

  private burn({ x, z }: Spot): void {
    const { effects } = this;
    effects.pool({ x, z }, '#ff7a2a', 3.6, 0.45 + effects.flicker(x) * 0.06);
    drawFire(effects.sprites, { x, z }, (key) => effects.flicker(key));
    effects.trickle('ember', { x, z }, 1.6, 4);
  }

  private swarm(subject: Spot): void {
    const { time, sprites } = this.effects;
    const near = (metres: number, middle: number): number =>
      metres + SWARM_METRES * Math.round((middle - metres) / SWARM_METRES);
    for (let fly = 0; fly < moteCount(this.look, FIREFLIES); fly++) {
      const x = near(scatter(fly) * SWARM_METRES + Math.sin(time * 0.4 + fly) * 1.2, subject.x);
      const z = near(scatter(fly + 0.5) * SWARM_METRES + Math.cos(time * 0.3 + fly * 2), subject.z);
      drawMote(sprites, this.look, { x, z }, fly, time, 0.24);
    }
  }
}

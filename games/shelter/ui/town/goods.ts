// What there is to be had: the stock in front of each shop, the stores of each shelter and loads that were dropped.
import { Matrix4 } from 'three';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import type { Triple } from '../../../../src/kit/toon/shapes.ts';
import { PROPS } from '../../../undead/figures/figures.ts';
import { AMBER } from '../../../undead/town/palette.ts';
import { SUPPLIES, type Supply, type TownMap } from '../../rules/map-file.ts';
import type { Config } from '../../rules/state.ts';
import { STANDS, STORES, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects/effects.ts';
import { addShutters, SHOP_STYLES, SIGN } from './shops.ts';

const matrix = new Matrix4();

const GOODS = { fuel: PROPS.fuel, ammo: PROPS.ammunition, food: PROPS.food, medicine: PROPS.medicine };

/** Where a shop's loads stand. The first place is emptied last. */
const STACKS: readonly Triple[] = [
  [-1.2, 0.45, -2.3],
  [1.2, 0.45, -2.3],
  [-0.8, 0.45, -1.6],
  [0.8, 0.45, -1.6],
  [0, 0.45, -1.4],
  [-4, 0.45, -2.3],
  [4, 0.45, -2.3],
  [4.3, 0.45, -1.6],
];

/** The columns of a shelter's stores. In `classic` there is only ammunition, and no end to it. */
const SHELVES = ['medicine', 'food', 'ammo'] as const;
const ARMOURY = ['ammo', 'ammo', 'ammo'] as const;

function crowdOf(build: (model: Model) => void): InstancedModel {
  const model = new Model({ ink: 0.03, detail: 0.6, castsShadow: false });
  build(model);
  return model.buildCopies(96);
}

export class Goods extends FixedGroup {
  private readonly crowds = Object.fromEntries(SUPPLIES.map((each) => [each, crowdOf(GOODS[each])])) as Record<
    Supply,
    InstancedModel
  >;
  private readonly shutters = crowdOf(addShutters);

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
  ) {
    super();
    // Drawn after the figures, or a load would trigger the silhouette of whoever holds it.
    const loads = Object.assign(new FixedGroup(), { renderOrder: 1 });
    this.add(this.shutters, loads.add(...Object.values(this.crowds)));
  }

  draw({ shops, shelters, loads }: View): void {
    const { effects, config } = this;
    const { map, sites, hasGates } = townOf(config);
    for (const crowd of [this.shutters, ...Object.values(this.crowds)]) crowd.dismiss();
    for (const [index, shop] of map.shops.entries()) if (effects.isSeen(shop, 11)) this.drawShop(shop, shops[index]!);
    for (const [index, site] of sites.entries()) {
      if (!effects.isSeen(site, 7)) continue;
      const { ammo, food, medicine } = shelters[index]!;
      const { roundsPerBox, mealsPerCrate } = config.tuning.stores;
      const kept = { ammo: ammo / roundsPerBox, food: food / mealsPerCrate, medicine };
      for (const [column, supply] of (hasGates ? SHELVES : ARMOURY).entries()) {
        for (let level = 0; level < (hasGates ? Math.min(kept[supply], 3) : 2); level++) {
          const at: Triple = [
            site.x + STORES.x + 0.1 + (column - 1) * 0.6,
            0.8 + level * 0.42,
            site.z + STORES.z + 0.5 - level * 0.45,
          ];
          this.crowds[supply].put(placed(at, level + column, 0.74));
        }
      }
    }
    for (const load of loads) {
      if (!effects.isSeen(load, 2)) continue;
      const y = 0.65 + Math.sin(effects.time * 3 + load.id) * 0.1;
      this.crowds[load.supply].put(placed([load.x, y, load.z], load.id, 1.1));
      effects.pool(load, '#ffc030', 1.5, 0.5);
      effects.mark(load, { stamp: 'ring', colour: '#ffd83c', radius: 0.8, opacity: 0.8 });
    }
  }

  /** Call after `draw`. It is larger than life, and tipped back to show its face to the camera. */
  carry(supply: Supply, { x, y, z }: Vec3): void {
    const sway = Math.sin(this.effects.time * 7) * 0.06;
    this.crowds[supply].put(matrixOf({ at: [x, y, z], turn: [-0.3, 0, sway], scale: 1.3 }, matrix));
  }

  private drawShop(shop: TownMap['shops'][number], left: number): void {
    const { effects } = this;
    const { sprites } = effects;
    const { supply, x, z } = shop;
    const from = ([east, y, south]: Triple): Vec3 => ({ x: x + east, y, z: z + south });
    const sign = { stamp: supply, radius: 1.75 };
    if (!left) {
      this.shutters.put(matrixOf({ at: [x, 0, z] }));
      sprites.add(from(SIGN), { ...sign, colour: '#625a88', spin: -0.16 });
      sprites.add(from([0, 1.5, STANDS.z + 0.3]), { stamp: 'empty', colour: '#fff', radius: 1.4, spin: 0.14 });
      return;
    }
    effects.pool(from([0, 0, -0.8]), AMBER, 6, 0.42);
    sprites.glow(from(SIGN), SHOP_STYLES[supply].colour, 3.6, 0.6 + effects.flicker(x) * 0.06);
    sprites.add(from(SIGN), { ...sign, colour: '#fff', spin: 0.07 });
    for (const side of [-1, 1])
      sprites.glow(from([side * STANDS.x, 1.8, STANDS.z]), '#ffb347', 1.5, supply === 'fuel' ? 0.7 : 0.3);
    for (const [index, [east, y, south]] of STACKS.slice(0, left).entries()) {
      this.crowds[supply].put(placed([x + east, y, z + south], index + x, 0.95));
    }
  }
}

const placed = (at: Triple, key: number, scale: number): Matrix4 =>
  matrixOf({ at, turn: [0, scatter(key) * 0.7 - 0.35, 0], scale }, matrix);

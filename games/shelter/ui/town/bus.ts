// The way out: the stop, and the bus that pulls in from the west and leaves with everyone on its roof.
import { Group } from 'three';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { type Chunk, SCENERY } from '../../../undead/town/chunks.ts';
import { AMBER, DARK, GOLD, LIT, PAINTED, RED, STEEL, WOOD } from '../../../undead/town/palette.ts';
import { addWheel } from '../../../undead/town/props.ts';
import { TICK_SECONDS } from '../../rules/clock.ts';
import type { Config } from '../../rules/state.ts';
import { BUS, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects/effects.ts';

const ROOF = 2.8;
const APPROACH = { seconds: 6, metres: 60 };
const POST = { x: -5.6, y: 3.2, z: 0.6 };
const GLASS = ['#3a2c7c', '#58a8d8'] as const;
const YELLOW = ['#e88a14', '#ffd040'] as const;

export function addBusStop(chunk: Chunk): void {
  chunk.box('#a59cb4', [0, 0.04, 0.8], [8, 0.12, 2.2], { bevel: 0.04, ink: 0.02 });
  times(10, (dash) => chunk.box(dash % 2 ? DARK : GOLD, [dash * 0.78 - 3.51, 0.1, -0.1], [0.78, 0.02, 0.26], PAINTED));
  chunk.cylinder(STEEL, [POST.x, 1.4, POST.z - 0.1], [0.11, 0.08, 2.8]).pool(AMBER, 0, 0.5, 5, 0.3);
  chunk.box(WOOD, [2.6, 0.5, 1.5], [2, 0.12, 0.55]);
  for (const x of [1.9, 3.3]) chunk.box(STEEL, [x, 0.25, 1.5], [0.14, 0.45, 0.45]);
}

function busModel(): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false });
  const side = BUS.depth / 2;
  model.box(YELLOW, [-0.7, 1.62, 0], [BUS.width - 1.4, 2.3, BUS.depth], { round: 0.35, glow: 0.35 });
  model.box(YELLOW, [3.6, 1.1, 0], [1.8, 1.25, BUS.depth - 0.4], { round: 0.3, glow: 0.35 });
  model
    .box('#9fe0ff', [3.08, 2.1, 0], [0.1, 0.7, 2.1], LIT)
    .box('#fff0d8', [-0.7, ROOF - 0.04, 0], [6.8, 0.1, 2.1], { bevel: 0.04 });
  for (const y of [0.95, 1.3]) model.box(DARK, [-0.7, y, 0], [7, 0.09, BUS.depth + 0.04], PAINTED);
  times(5, (pane) =>
    model.box(GLASS, [pane * 1.08 - 3.6, 1.98, 0], [0.84, 0.7, BUS.depth + 0.04], { glow: 0.6, ink: 0.04 }),
  );
  model
    .box(['#1f7f96', '#7ff0e8'], [2, 1.45, side], [1.05, 1.8, 0.08], { glow: 0.7 })
    .box(DARK, [2, 1.45, side], [0.06, 1.8, 0.12], PAINTED);
  for (const way of [-1, 1]) {
    for (const x of [-2.8, 3.4]) addWheel(model, [x, 0.58, way * (side - 0.1)], 0.58, [Math.PI / 2, 0, 0]);
    model.box(STEEL, [-0.7, ROOF + 0.3, way * 1.1], [6.8, 0.08, 0.08]);
    times(5, (post) => model.box(STEEL, [post * 1.68 - 4.06, ROOF + 0.12, way * 1.1], [0.08, 0.36, 0.08]));
    model.ball('#fffbd0', [4.48, 1.3, way * 0.75], 0.22, LIT);
    // A plough, for whatever is in the road.
    model.box(RED, [4.75, 0.55, way * 0.68], [0.16, 0.85, 1.6], { turn: [0, -way * 0.45, 0.3], glow: 0.3 });
  }
  return model;
}

export class Bus extends Group {
  private sinceLeaving = 0;

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
  ) {
    super();
    this.add(busModel().build().root);
  }

  /** Where a passenger stands. Those beyond two rows squeeze in between. */
  seat(index: number): Vec3 {
    const { x, z } = this.position;
    return {
      x: x + 2 - ((Math.floor(index / 2) * 1.3 + (index % 2) * 0.65) % 6),
      y: ROOF,
      z: z + (index % 2 ? -0.5 : 0.5),
    };
  }

  draw({ view, phase, seconds }: Frame<View>): void {
    const { effects, config } = this;
    const { map, hasGates } = townOf(config);
    const { x, z } = map.busStop;
    const wait = config.tuning.bus.arrivesSeconds - view.tick * TICK_SECONDS;
    this.visible = hasGates && wait < APPROACH.seconds;
    if (hasGates)
      effects.sprites.add({ x: x + POST.x, y: POST.y, z: z + POST.z }, { stamp: 'bus', colour: '#fff', radius: 1.1 });
    if (!this.visible) return;

    if (phase === 'over' && view.people.some(({ fate }) => fate === 'escaped')) this.sinceLeaving += seconds;
    const gone = Math.max(0, this.sinceLeaving - 1.5) ** 2 * 0.8;
    const short = (Math.max(0, wait) / APPROACH.seconds) ** 2 * APPROACH.metres;
    this.position.set(
      x + BUS.x - short + gone,
      Math.sin(effects.time * 24) * 0.012,
      z + BUS.z + ease(gone, 0, 12) * 1.6,
    );
    // It dips as it brakes.
    this.rotation.z = -ease(wait, 2, 0.5) * ease(wait, -0.4, 0.2) * 0.04;
    const from = (east: number, y: number, south: number): Vec3 => ({
      x: this.position.x + east,
      y,
      z: this.position.z + south,
    });
    effects.pool(from(8.5, 0, 0), '#ffe0a0', 4.6, 0.5);
    for (const way of [-0.75, 0.75]) effects.sprites.glow(from(4.6, 1.3, way), '#ffe0a0', 1.8, 0.8);
    effects.trickle('smoke', from(-4.7, 0, 0.8), 0.6, short || gone ? 20 : 5);
    if (short || gone) return;
    effects.pool({ x, z }, '#7dff6a', 3.6, 0.3);
    effects.mark({ x, z }, { stamp: 'ring', colour: '#a8ff8a', radius: 2.2 + Math.sin(effects.time * 4) * 0.15 });
  }
}

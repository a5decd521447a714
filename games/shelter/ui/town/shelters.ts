// What moves at the shelters: their shields, and the gates that swing.
import { ahead, flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { Spring } from '../../../../src/kit/toon/motion.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { SCENERY } from '../../../undead/town/chunks.ts';
import { DARK, GOLD, STEEL } from '../../../undead/town/palette.ts';
import type { Config, Shelter } from '../../rules/state.ts';
import { GATE_WIDTH, SHELTER_RADIUS, type Site, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects/effects.ts';
import { GATEPOST, gateYaw } from './camp.ts';
import { Shield } from './shield.ts';

const LEAF = GATE_WIDTH / 2;
const OPEN_RADIANS = 1.75;
const SCRATCHES_A_SECOND = 1.2;

/** It hangs at the origin and reaches along +x. Its top is broad and striped, to show from any side. */
function leafModel(): Model {
  const model = new Model(SCENERY);
  times(4, (bar) => {
    const x = ((bar + 0.5) * LEAF) / 4;
    model.box(STEEL, [x, 0.9, 0], [0.12, 1.5, 0.12]);
    model.box(bar % 2 ? DARK : GOLD, [x, 1.7, 0], [LEAF / 4, 0.36, 0.46], { glow: 0.4, ink: 0.025 });
  });
  return model.box(GOLD, [LEAF / 2, 0.45, 0], [LEAF, 0.18, 0.18], { glow: 0.3 });
}

export class Shelters extends FixedGroup {
  private readonly shields: Shield[];
  private readonly swings: Spring[];
  private readonly leaves = leafModel().buildCopies(12);

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
  ) {
    super();
    const { sites, hasGates } = townOf(config);
    this.shields = sites.map((site) => new Shield(site, hasGates, effects));
    this.swings = sites.map(() => new Spring(130, 14));
    this.add(this.leaves, ...this.shields.map(({ dome }) => dome));
  }

  ripple(at: Spot): void {
    this.shieldAt(at)?.dome.strike(at, true);
  }

  /** Call it on every frame for each zombie that is clawing. */
  claw(at: Spot): void {
    const dome = this.shieldAt(at)?.dome;
    const isDue = Math.random() < this.effects.seconds * SCRATCHES_A_SECOND;
    if (isDue && dome?.visible && dome.strike(at, false)) this.effects.play('scratch', at, 1.3);
  }

  refuel(at: Spot): void {
    this.shieldAt(at)?.refuel();
  }

  draw({ shelters, tick }: View): void {
    this.leaves.dismiss();
    for (const [index, shield] of this.shields.entries()) {
      const shelter = shelters[index]!;
      shield.draw(shelter.shield / this.config.tuning.shield.max);
      if (townOf(this.config).hasGates) this.drawGate(shield.site, shelter, this.swings[index]!, tick);
    }
  }

  private drawGate(site: Site, { gateProgress, gateOpenUntil }: Shelter, swing: Spring, tick: number): void {
    const { effects } = this;
    const isOpen = tick < gateOpenUntil;
    const ajar = gateProgress * (0.16 + Math.sin(effects.time * 22) * 0.04);
    const angle = Math.abs(swing.follow(isOpen ? 1 : ajar, effects.seconds)) * OPEN_RADIANS;
    if (!effects.isSeen(site.gate, 5)) return;
    const colour = isOpen ? '#7dff6a' : gateProgress ? '#ffc030' : '#ff4050';
    effects.pool(site.gate, colour, 3.2, isOpen ? 0.35 : 0.15);
    for (const side of [-1, 1]) {
      const across = gateYaw(site) + (side * Math.PI) / 2;
      const hinge = ahead({ ...site.gate, y: 0 }, across, LEAF);
      this.leaves.put(matrixOf({ at: [hinge.x, 0, hinge.z], turn: [0, across + Math.PI / 2 + side * angle, 0] }));
      const lamp = ahead({ ...site.gate, y: GATEPOST.height + 0.25 }, across, GATEPOST.aside);
      effects.sprites.add(lamp, { stamp: 'disc', colour, radius: 0.2 });
      effects.sprites.glow(lamp, colour, 1.3, 0.8);
      effects.sprites.glow(lamp, '#fff', 0.32, 0.9);
    }
  }

  private shieldAt(at: Spot): Shield | undefined {
    return this.shields.find(({ site }) => flatDistance(site, at) < SHELTER_RADIUS + 2);
  }
}

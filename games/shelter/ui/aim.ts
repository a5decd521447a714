// The player's aim and input. A mouse or a right stick aims by hand. Otherwise the gun picks its own target.
import type { Intent } from '../../../src/engine/game.ts';
import { wrapAngle } from '../../../src/engine/maths.ts';
import { flatDistance, type Spot, yawTowards } from '../../../src/engine/vector.ts';
import { assistOn } from '../../../src/kit/input/assist.ts';
import type { Controls } from '../../../src/kit/input/controls.ts';
import type { Steering } from '../../../src/kit/screen.ts';
import { ticksIn } from '../rules/clock.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import { townOf } from '../rules/town.ts';
import type { Own, View, ZombieView } from '../rules/view.ts';
import { agentAt, type Viewport } from './viewport.ts';

// Picks a target for a player who is not aiming by hand.

/** One that holds someone counts as this much nearer. */
const HOLDER_FACTOR = 0.2;
const STEP_METRES = 0.5;

function isInSight(from: Spot, to: Spot, config: Config): boolean {
  const steps = Math.ceil(flatDistance(from, to) / STEP_METRES);
  return townOf(config).buildings.every((box) => {
    for (let step = 1; step < steps; step++) {
      const [x, z] = [from.x + ((to.x - from.x) * step) / steps, from.z + ((to.z - from.z) * step) / steps];
      if (Math.abs(x - box.x) < box.width / 2 && Math.abs(z - box.z) < box.depth / 2) return false;
    }
    return true;
  });
}

/** The nearest zombie that a round can reach, unless another has hold of someone. */
function targetOf({ own, zombies }: View, config: Config): ZombieView | undefined {
  if (own?.body !== 'person') return undefined;
  const rank = (zombie: ZombieView): number =>
    flatDistance(own, zombie) * (zombie.held === undefined ? 1 : HOLDER_FACTOR);
  return zombies
    .filter((zombie) => flatDistance(own, zombie) <= config.tuning.gun.rangeMetres)
    .sort((one, other) => rank(one) - rank(other))
    .find((zombie) => isInSight(own, zombie, config));
}

/** A click this soon before the gun is ready is buffered until it is. */
const EARLY_TICKS = ticksIn(0.2);

/** A stick is less precise than a mouse, so aim assist snaps to a zombie within this angle. */
const STICK_RADIANS = 0.2;

export class Aim {
  /** The automatic target, while the player is not aiming by hand. */
  picked: Spot | undefined;
  private yaw = Math.PI / 2;
  private view: View | undefined;
  private target: Spot | undefined;
  private tick = 0;
  private kept = { until: -1, isQuick: false };
  /** Where the mouse lay when Space took over from it. It aims again once it is moved or clicked. */
  private idleCursor: object | undefined;
  private isPulled = false;

  /** Without a viewport, a mouse does not aim. */
  constructor(
    private readonly controls: Controls,
    private readonly viewport: Viewport | undefined,
    private readonly config: Config,
  ) {}

  /** Call once a frame, after the camera has moved. Returns whether he has just pulled the trigger of an empty gun. */
  follow(view: View, ownTick: number): boolean {
    const { isPulled } = this;
    this.view = view;
    this.tick = ownTick;
    this.target = targetOf(view, this.config);
    this.isPulled = false;
    return isPulled;
  }

  intent(): Intent<Input> {
    const { controls, tick } = this;
    const own = this.view?.own;
    const [isAimedPress, isQuickPress] = [controls.takePress('shoot'), controls.takePress('quickShot')];
    const isPressed = isAimedPress || isQuickPress;
    if (own && isPressed && tick < own.nextShotAt && own.nextShotAt - tick <= EARLY_TICKS) {
      this.kept = { until: own.nextShotAt + 1, isQuick: isQuickPress };
    }
    if (isPressed && own?.body === 'person' && !own.rounds) this.isPulled = true;
    const isKept = tick < this.kept.until;
    const isQuick = isQuickPress || controls.isDown('quickShot') || (isKept && this.kept.isQuick);
    if (isQuick) this.idleCursor = controls.cursor();
    const { x, y } = controls.move();
    if (own) this.yaw = this.yawOf(own, isQuick) ?? (x || y ? Math.atan2(x, -y) : this.yaw);
    return {
      moveX: x,
      moveZ: -y,
      aim: this.yaw,
      shoot: isPressed || isQuick || isKept || controls.isDown('shoot'),
      use: controls.takePress('use'),
      call: controls.takePress('call'),
    };
  }

  private yawOf(own: Own, isQuick: boolean): number | undefined {
    const { controls, viewport, target } = this;
    const stick = controls.rightStick();
    const cursor = controls.cursor();
    this.picked = undefined;
    if (stick && !isQuick) {
      const yaw = Math.atan2(stick.x, -stick.y);
      if (!assistOn('pad')) return yaw;
      [this.picked] = this.view!.zombies.filter(
        (zombie) => flatDistance(own, zombie) <= this.config.tuning.gun.rangeMetres,
      )
        .filter((zombie) => own.body === 'person' && Math.abs(wrapAngle(yawTowards(own, zombie) - yaw)) < STICK_RADIANS)
        .sort((one, other) => flatDistance(own, one) - flatDistance(own, other));
      return this.picked ? yawTowards(own, this.picked) : yaw;
    }
    if (!viewport || !cursor || cursor === this.idleCursor) {
      // Without aim assist, touch or a resting stick shoots the way that he faces.
      const isByHand = !isQuick && controls.device.value !== 'keyboard' && !assistOn(controls.device.value);
      this.picked = isByHand ? undefined : target;
      return this.picked && yawTowards(own, this.picked);
    }
    // A cursor on a zombie's head means that zombie, not the ground behind it.
    const meant = own.body === 'person' ? agentAt(cursor, this.view!.zombies, viewport, 0) : undefined;
    return yawTowards(own, meant ?? viewport.groundAt(cursor.x, cursor.y));
  }
}

export function steer(controls: Controls, config: Config): Steering<Input, View> {
  const aim = new Aim(controls, undefined, config);
  return { intent: () => aim.intent(), follow: ({ view, ownTick }) => void aim.follow(view, ownTick) };
}

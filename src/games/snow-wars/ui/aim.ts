// Where the player looks and what he asks for. The aim lives here, so it never waits for a tick or for the server.
import type { Controls } from '../../../kit/input/controls.ts';
import type { Intent } from '../../../sim/game.ts';
import { clamp, wrapAngle } from '../../../sim/maths.ts';
import { startTick, ticksIn } from '../../../sim/ticks.ts';
import { type Input, MOST_PITCH } from '../rules/input.ts';
import { throwReadyAt } from '../rules/throwing.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';

/** A click this soon before he is ready is kept until he is. */
const EARLY_SECONDS = 0.25;
/** A thumb that pushes the stick this far sprints, since the other one is busy aiming. */
const SPRINT_PUSH = 0.97;

export class Aim {
  yaw = 0;
  pitch = 0;
  private readonly controls: Controls;
  private readonly tuning: Tuning;
  private life: { seat: number; spawnedAt: number } | undefined;
  private tick = 0;
  private readyAt = 0;
  private readonly keptUntil = { throw: -1, super: -1 };

  constructor(controls: Controls, tuning: Tuning) {
    this.controls = controls;
    this.tuning = tuning;
  }

  /** Call once a frame, before filming. */
  follow({ own, scene, tick }: View, ownTick: number): void {
    const { life } = this;
    this.turn();
    this.tick = ownTick;
    this.life = own && { seat: own.seat, spawnedAt: own.spawnedAt };
    if (!own) return;
    this.readyAt = throwReadyAt(own, this.tuning);
    const isNewSeat = life?.seat !== own.seat;
    if (!isNewSeat && life.spawnedAt === own.spawnedAt) return;
    // `own` has already been predicted with this page's aim, so only his figure still has the one he was left with.
    const facing = isNewSeat && tick > startTick(this.tuning) ? scene.figures[own.seat]! : { ...own.home, pitch: 0 };
    this.yaw = wrapAngle(facing.yaw);
    this.pitch = facing.pitch;
  }

  intent(): Intent<Input> {
    const { controls } = this;
    this.turn();
    const { yaw, pitch } = this;
    const { x, y } = controls.move();
    const isFullPush = controls.device.value === 'touch' && Math.hypot(x, y) >= SPRINT_PUSH;
    return {
      moveX: y * Math.sin(yaw) - x * Math.cos(yaw),
      moveZ: y * Math.cos(yaw) + x * Math.sin(yaw),
      yaw,
      pitch,
      sprint: controls.isDown('sprint') || isFullPush,
      jump: controls.takePress('jump'),
      throw: this.wants('throw'),
      throwSuper: this.wants('super'),
    };
  }

  private turn(): void {
    const look = this.controls.takeLook();
    this.yaw = wrapAngle(this.yaw - look.yaw);
    this.pitch = clamp(this.pitch + look.pitch, -MOST_PITCH, MOST_PITCH);
  }

  private wants(button: 'throw' | 'super'): boolean {
    const { controls, keptUntil, readyAt, tick } = this;
    const isPressed = controls.takePress(button);
    const isAsked = isPressed || controls.isDown(button);
    if (isPressed && tick < readyAt && readyAt - tick <= ticksIn(EARLY_SECONDS)) keptUntil[button] = readyAt + 1;
    return isAsked || tick < keptUntil[button];
  }
}

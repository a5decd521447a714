// The player's aim and input. The aim is kept on the client, so it never waits for a tick or for the server.

import type { Intent } from '../../../src/engine/game.ts';
import { clamp, wrapAngle } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { startTick, TICK_SECONDS, ticksIn } from '../../../src/engine/ticks.ts';
import { flatDistance, raised } from '../../../src/engine/vector.ts';
import { assistOn, helpTowards, type Mark } from '../../../src/kit/input/assist.ts';
import type { Controls } from '../../../src/kit/input/controls.ts';
import { EYE_METRES, fieldOf } from '../rules/field.ts';
import { arcTo } from '../rules/flight.ts';
import { type Input, MAX_PITCH } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies, tuningOf } from '../rules/teams.ts';
import { throwReadyAt } from '../rules/throwing.ts';
import type { View } from '../rules/view.ts';

// The targets of aim assist: each enemy in plain sight, led for his movement and raised for the arc.

const CHEST_METRES = 1.1;
const RANGE_METRES = 28;
/** Help begins this far to the side of him, within these angles. */
const REACH = { metres: 3, min: 0.2, max: 0.35 };
/** Leading him fully would drag the crosshair far off him, and swing it about as he dodges. */
const LEAD_SHARE = 0.6;
/** Faster than this, he has respawned. */
const MAX_METRES_PER_SECOND = 20;

/** `earlier` is a view from a moment before, which tells how they are moving. */
function assistTargetsIn({ own, scene, tick }: View, earlier: View, config: Config): Mark[] {
  if (!own || own.diedAt !== undefined) return [];
  const { tuning } = config;
  const { world } = fieldOf(config.map);
  const seconds = (tick - earlier.tick) * TICK_SECONDS;
  return scene.figures.flatMap((figure, seat) => {
    const metres = flatDistance(own, figure);
    if (figure.diedAt !== undefined || !areEnemies(own.seat, seat, config) || metres > RANGE_METRES) return [];
    if (firstHit(world, raised(own, EYE_METRES), raised(figure, EYE_METRES)) !== undefined) return [];
    const was = earlier.scene.figures[seat]!;
    const isRunning = flatDistance(was, figure) < MAX_METRES_PER_SECOND * seconds;
    const lead = isRunning ? (LEAD_SHARE * metres) / tuning.snowballMetresPerSecond / seconds : 0;
    const place = { x: figure.x + (figure.x - was.x) * lead, y: figure.y, z: figure.z + (figure.z - was.z) * lead };
    const { yaw, pitch } = arcTo(own, place, CHEST_METRES, tuning);
    return { yaw, pitch, reach: clamp(REACH.metres / metres, REACH.min, REACH.max) };
  });
}

/** A click this soon before he is ready is buffered until he is. */
const EARLY_SECONDS = 0.25;
/** On a touch screen, pushing the stick this far sprints, since the other thumb is busy aiming. */
const SPRINT_PUSH = 0.97;
/** Aim assist pulls only while the player gives input, and for this long after. */
const BUSY_SECONDS = 0.4;
const LONGEST_PULL_SECONDS = 0.1;

export class Aim {
  yaw = 0;
  pitch = 0;
  private life: { seat: number; spawnedAt: number } | undefined;
  private tick = 0;
  private readyAt = 0;
  private earlier: View | undefined;
  private marks: Mark[] = [];
  private busyAt = Number.NEGATIVE_INFINITY;
  private readonly keptUntil = { throw: -1, super: -1 };

  constructor(
    private readonly controls: Controls,
    private readonly config: Config,
  ) {}

  /** Call once a frame, before the camera moves. */
  follow(view: View, ownTick: number): void {
    const { own, scene, tick } = view;
    const { life } = this;
    this.marks = assistOn(this.controls.device.value) ? assistTargetsIn(view, this.earlier ?? view, this.config) : [];
    this.earlier = view;
    this.turn(clamp((ownTick - this.tick) * TICK_SECONDS, 0, LONGEST_PULL_SECONDS));
    this.tick = ownTick;
    this.life = own && { seat: own.seat, spawnedAt: own.spawnedAt };
    if (!own) return;
    this.readyAt = throwReadyAt(own, tuningOf(own.seat, this.config));
    const isNewSeat = life?.seat !== own.seat;
    if (!isNewSeat && life.spawnedAt === own.spawnedAt) return;
    // `own` has already been predicted with this page's aim, so only his figure still has the one he was left with.
    const facing =
      isNewSeat && tick > startTick(this.config.tuning) ? scene.figures[own.seat]! : { ...own.home, pitch: 0 };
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

  private turn(seconds = 0): void {
    const { controls, tick } = this;
    const look = controls.takeLook();
    const { x, y } = controls.move();
    if (look.yaw || look.pitch || x || y || controls.isDown('throw')) this.busyAt = tick;
    const isBusy = tick - this.busyAt < ticksIn(BUSY_SECONDS);
    const { slowing, pull } = helpTowards(this, this.marks, assistOn(controls.device.value), isBusy ? seconds : 0);
    this.yaw = wrapAngle(this.yaw - look.yaw * slowing + pull.yaw);
    this.pitch = clamp(this.pitch + look.pitch * slowing + pull.pitch, -MAX_PITCH, MAX_PITCH);
  }

  private wants(button: 'throw' | 'super'): boolean {
    const { controls, keptUntil, readyAt, tick } = this;
    const isPressed = controls.takePress(button);
    const isAsked = isPressed || controls.isDown(button);
    if (isPressed && tick < readyAt && readyAt - tick <= ticksIn(EARLY_SECONDS)) keptUntil[button] = readyAt + 1;
    return isAsked || tick < keptUntil[button];
  }
}

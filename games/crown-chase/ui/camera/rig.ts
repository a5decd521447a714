// The camera rig: picks first or third person, aims it from the controls, and so defines which way "forward" is.
import { clamp, radians } from '../../../../src/engine/maths.ts';
import { startTick } from '../../../../src/engine/ticks.ts';
import { ahead, pointOf, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import { prefer, preferences } from '../../../../src/kit/preferences.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { damp, dampAngle, ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { isFrenzy } from '../../rules/frenzy.ts';
import type { Input } from '../../rules/input.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config, Contestant } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { degreesToShow, type Shot } from './camera.ts';
import { ChaseCamera, type Subject } from './chase-camera.ts';
import { ChaserTracker, turnToShow } from './director.ts';
import { SharedCamera } from './shared-camera.ts';

const EYE_METRES = 1.5;
const KEY_RADIANS_PER_SECOND = 2.5;
const MAX_GAZE = 1.2;

export class CameraRig {
  /** Whether the last frame was in first person. */
  isFirstPerson = false;
  private readonly chaseCamera: ChaseCamera;
  private readonly sharedCamera = new SharedCamera();
  private readonly chaserTracker = new ChaserTracker();
  private pan = 0;
  private readonly isRemembered: boolean;
  private wantsFirstPerson: boolean;
  private hasSeat = false;
  private keyTurn = 0;
  private gaze = -0.08;
  /** How far the first-person camera still lags a step up or down. */
  private stepLeft = 0;
  private lastHeight = 0;

  constructor(
    private readonly config: Config,
    private readonly controls: Controls,
    place = 0,
  ) {
    this.isRemembered = place === 0;
    this.wantsFirstPerson = this.isRemembered && preferences.value.seesFirstPerson;
    this.chaseCamera = new ChaseCamera(stageOf(config.map));
  }

  get heading(): number {
    return this.chaseCamera.heading;
  }

  /** The part of her input that depends on the camera. */
  steering(): Pick<Input, 'moveX' | 'moveZ' | 'isAiming' | 'aim'> {
    const { x: right, y: forward } = this.controls.move();
    const { heading, isFirstPerson } = this;
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    return {
      moveX: forward * sine - right * cosine,
      moveZ: forward * cosine + right * sine,
      isAiming: isFirstPerson,
      aim: isFirstPerson ? heading : 0,
    };
  }

  shoot({ view, ownTick, seconds, isReplay, locals }: Frame<View>, aspect: number): Shot {
    if (locals) {
      const rivalIn = (seat: number | undefined): Vec3 | undefined => view.rivals.find(({ id }) => id === seat);
      // The pedestal keeps the middle of the stage in the picture when everyone is at an edge.
      const { pedestal } = stageOf(this.config.map);
      const crown = rivalIn(view.crown.holder) ?? pedestal;
      const players = locals.map(({ own, seat }) => own ?? rivalIn(seat) ?? crown);
      return this.sharedCamera.frame([pedestal, crown, ...players], aspect, seconds);
    }
    const { controls, chaseCamera } = this;
    const { tuning } = this.config;
    const { own } = view;
    if (own && !this.hasSeat) chaseCamera.heading = own.facing;
    this.hasSeat = own !== undefined;
    if (controls.takePress('view')) {
      this.wantsFirstPerson = !this.wantsFirstPerson;
      if (this.isRemembered) prefer({ seesFirstPerson: this.wantsFirstPerson });
    }
    this.isFirstPerson = this.hasSeat && this.wantsFirstPerson;

    const keys = Number(controls.isDown('turnRight')) - Number(controls.isDown('turnLeft'));
    // A tap turns it only a little.
    this.keyTurn = keys && damp(this.keyTurn, keys * KEY_RADIANS_PER_SECOND, 9, seconds);
    const { yaw, pitch } = controls.takeLook();
    chaseCamera.steer(yaw + this.keyTurn * seconds, this.isFirstPerson ? 0 : pitch);
    if (own && this.isFirstPerson && isReplay)
      chaseCamera.heading = dampAngle(chaseCamera.heading, own.facing, 12, seconds);
    if (own && this.isFirstPerson) return this.throughEyes(own, pitch, aspect, seconds);

    const counted = own && !prefersCalm() && startTick(tuning) ? ownTick / startTick(tuning) : 1;
    const take = { aspect, greeting: ease(counted, 0.8, 0.2), isFrenzy: isFrenzy(view.tick, tuning) };
    return chaseCamera.follow({ ...take, isWatched: !own, subject: own ?? this.spectatedOf(view, seconds) }, seconds);
  }

  /** A spectator follows the crown, and is turned to see who is after it. */
  private spectatedOf({ rivals, crown }: View, seconds: number): Subject {
    const { pedestal } = stageOf(this.config.map);
    const holder = rivals.find(({ id }) => id === crown.holder);
    const runners = rivals.map((rival) => ({ ...pointOf(rival), seat: rival.id }));
    const runnerIn = (seat: number | undefined) => runners.find((runner) => runner.seat === seat);
    const quarry = runnerIn(crown.holder);
    const hunter = quarry && runnerIn(this.chaserTracker.chaserOf(quarry, runners, seconds));
    this.pan = damp(this.pan, quarry && hunter ? turnToShow(this.heading, quarry, hunter) : 0, 2, seconds);
    this.chaseCamera.steer(this.pan * seconds, 0);
    return holder ?? { ...pointOf(pedestal), vx: 0, vz: 0, isGrounded: true };
  }

  private throughEyes(own: Contestant, pitch: number, aspect: number, seconds: number): Shot {
    const step = own.isGrounded ? this.lastHeight - own.y : 0;
    this.stepLeft = clamp(damp(this.stepLeft + step, 0, 16, seconds), -0.35, 0.1);
    this.lastHeight = own.y;
    this.gaze = clamp(this.gaze + pitch, -MAX_GAZE, MAX_GAZE);
    this.chaseCamera.cut();
    const eye = raised(own, EYE_METRES + this.stepLeft);
    const across = Math.tan(radians(clamp(preferences.value.fieldOfViewDegrees, 40, 120) / 2));
    return {
      eye,
      aim: raised(ahead(eye, this.heading, Math.cos(this.gaze) * 6), Math.sin(this.gaze) * 6),
      degrees: degreesToShow(across / Math.max(1, aspect), 1),
    };
  }
}

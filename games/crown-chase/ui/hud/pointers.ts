// The pointers that lead her about the stage: to the crown, to a free vanity, and to the room that a task names.

import { Vector3 } from 'three';
import { firstHit } from '../../../../src/engine/ray.ts';
import { tuningFor } from '../../../../src/engine/tuning.ts';
import { distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { element, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { type Margins, Pointer, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import type { Task } from '../../rules/tasks.ts';
import type { View } from '../../rules/view.ts';
import type { AnimationState } from '../characters/animation.ts';
import { CROWN, DOOR, LIPSTICK } from '../icons.ts';
import { nearestFreeMat } from '../level/mats.ts';
import { FREE_MAT } from '../palette.ts';

/** The way to a vanity is shown this long before sight starts to close in. */
const WARNING_SECONDS = 2;
/** Below this width the stylesheet wraps the cards, and stacks the gauge over the touch controls. */
const NARROW_PIXELS = 600;

export class Pointers {
  private readonly hint = element('div', 'panel chase-hint');
  private readonly toHolder = new Pointer('holder', CROWN, '#ffc93c', false);
  private readonly toVanity = new Pointer('vanity', LIPSTICK, FREE_MAT, true);
  private readonly toRoom = new Pointer('room', DOOR, '#8fd0ff', true);
  readonly element = element('div', '', this.toRoom.element, this.toVanity.element, this.toHolder.element, this.hint);
  /** The task whose room is pointed at. */
  task: Task | undefined;
  private readonly eye = new Vector3();

  constructor(private readonly config: Config) {}

  show(
    frame: Frame<View>,
    own: View['own'],
    holder: AnimationState | undefined,
    lens: Projection,
    isTouch: boolean,
  ): void {
    const { tuning, map } = this.config;
    const margins = this.marginsOf(lens, isTouch);
    const quarry = holder && holder.seat !== own?.seat ? raised(holder, 1.5) : undefined;
    const eye = lens.camera.getWorldPosition(this.eye);
    const isHidden = quarry !== undefined && firstHit(stageOf(map).scenery, eye, quarry) !== undefined;
    this.toHolder.show(quarry, lens, margins, isHidden);

    const { makeupDrainPerSecond } = tuningFor(tuning, own?.seat ?? 0);
    const isLow = own && !own.touchUp && own.makeup < tuning.lowMakeup + makeupDrainPerSecond * WARNING_SECONDS;
    const mat = isLow ? nearestFreeMat(frame, own, this.config) : undefined;
    this.toVanity.show(mat && raised(mat, 0.3), lens, margins);
    setShown(this.hint, isLow === true);
    setText(this.hint, mat ? "Stop on a mirror's mat to touch up" : 'No mirror is free just now');

    // One pointer at a time: to the nearest task's room, and none while she needs a vanity.
    const roomOf = ({ room }: Task): Vec3 => map.rooms[room]!;
    const visits = own && !isLow && !own.touchUp ? frame.view.tasks.filter(({ kind }) => kind === 'visit') : [];
    [this.task] = visits.sort((a, b) => distance(own!, roomOf(a)) - distance(own!, roomOf(b)));
    this.toRoom.show(this.task && raised(roomOf(this.task), 1), lens, margins);
  }

  private marginsOf({ size: { width, height } }: Projection, isTouch: boolean): Margins {
    const side = Math.max(36, Math.min(width, height) * 0.07);
    const isNarrow = width < NARROW_PIXELS;
    const cardRows = isNarrow ? Math.ceil(this.config.players / 4) + 1.3 : 1;
    return { side, top: side * (1.1 + cardRows * 1.6), bottom: side * (isNarrow && isTouch ? 7.6 : 2.7) };
  }
}

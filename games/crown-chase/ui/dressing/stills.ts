// The pictures in the instructions, rendered with the player's own contestant.
import { PerspectiveCamera } from 'three';
import { ahead } from '../../../../src/engine/vector.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import { freeAll } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { AnimationState } from '../characters/animation.ts';
import { Avatar } from '../characters/avatar.ts';
import { type Look, lookFor } from '../characters/looks.ts';
import { path } from '../characters/parts.ts';
import { type Choice, signatureOf, VALUES } from '../characters/wardrobe.ts';
import { buildCrown } from '../crown.ts';
import { staged } from '../cutscene.ts';
import { FREE_MAT, GOLD } from '../palette.ts';
import { addMirror, createBackdrop, spotlightOn } from './backdrop.ts';

const PIXELS = 400;
const ORIGIN = { x: 0, y: 0, z: 0 };
/** She is animated for this long before the picture is taken, so that her hair is in full swing. */
const RUN_UP_FRAMES = 20;
const FRAME_SECONDS = 1 / 40;

type Part = Partial<AnimationState>;

interface Still {
  her: Part;
  rival?: Part;
  props?(model: Model, rival: Look): void;
  /** Where the crown is if nobody wears it. */
  crown?: readonly [x: number, y: number, z: number];
}

function addPolish(model: Model, colour: string, points: string): void {
  model.group({ scale: [1, 0.12, 1] }, () =>
    model.noodle(colour, path(1, points), [0.42, 0.5, 0.42, 0.46], { gloss: 0.8, glow: 0.4, sides: 10 }),
  );
}

export const STILLS = {
  grab: {
    her: { x: -0.6, act: 'run', effort: 1, facing: 1, mood: 'crowned' },
    crown: [0.85, 1.15, 0.4],
    props(model) {
      model
        .cylinder(['#c9b8f0', '#fff'], [0.85, 0.45, 0.4], [0.34, 0.27, 0.9])
        .hoop(GOLD, [0.85, 0.06, 0.4], 0.36, 0.07);
      model.ball('#e3175f', [0.85, 0.96, 0.4], [0.46, 0.14, 0.46], { gloss: 0.3 });
    },
  },
  swipe: {
    her: { x: -0.75, z: 0.4, act: 'swipe', progress: 0.52, effort: 0.8, facing: 1.1 },
    rival: { x: 0.8, z: -0.4, act: 'stunned', isCrowned: true },
    props(model) {
      times(3, (claw) =>
        model.group({ at: [0, claw * 0.2, 0] }, () =>
          model.noodle('#fff', path(1, '-0.3 0.45 1.4, 0.45 0.5 1.2, 1.05 0.95 0.6'), [0, 0.045, 0], {
            glow: 1,
            ink: 0,
          }),
        ),
      );
    },
  },
  trail: {
    her: { x: -0.55, z: 0.5, act: 'wade', effort: 0.4, facing: 0.4 },
    rival: { x: 1.05, z: -1.6, act: 'run', effort: 1, facing: 1.7 },
    props: (model, { colour }) => addPolish(model, colour, '1 0 1.5, -0.5 0 0.9, -1.1 0 -0.4, 0.8 0 -1.6'),
  },
  mirror: {
    her: { x: -0.4, z: 0.7, act: 'touchUp', decay: 'cracking', mood: 'crowned', facing: 0.2 },
    props(model) {
      model.group({ at: [0.7, 0, -0.6], turn: [0, -0.3, 0], scale: 0.78 }, () =>
        addMirror(model, ['#7cc4ff', '#eaf8ff']),
      );
      model.hoop(FREE_MAT, [-0.4, 0.02, 0.7], 0.85, 0.06, { glow: 0.8, sides: 24 });
    },
  },
  jump: {
    her: { x: -0.35, y: 0.42, z: 0.3, act: 'jump', effort: 0.9, facing: 1, mood: 'crowned' },
    props(model, { colour }) {
      addPolish(model, colour, '-1.2 0 1.6, -0.5 0 0.6, -0.6 0 -0.8, -1.4 0 -2');
      model.box(['#08a5b8', '#46ecd8'], [1, 0.4, 0.2], [0.9, 0.8, 1.2], { round: 0.08 });
      for (const x of [0.75, 1.25]) model.box(GOLD, [x, 0.4, 0.2], [0.1, 0.84, 1.24], { ink: 0 });
    },
  },
} satisfies Record<string, Still>;

export type StillName = keyof typeof STILLS;

function rehearse(avatar: Avatar, part: Part): void {
  const animation = staged(0, ORIGIN, { act: 'pose', decay: 'fresh', ...part });
  for (let frame = RUN_UP_FRAMES; frame >= 0; frame--) {
    const at = ahead(animation, animation.facing ?? 0, -animation.effort * 6 * frame * FRAME_SECONDS);
    avatar.perform({ ...animation, ...at }, { yaw: 0, pitch: 0.2 }, FRAME_SECONDS);
  }
}

export class StillRenderer {
  readonly backdrop = createBackdrop();
  private readonly camera = new PerspectiveCamera(25, 1, 2, 40);
  private readonly her: Avatar;
  private readonly rival: Avatar;
  private readonly crown = buildCrown();

  constructor(choice: Choice) {
    const other = (choice.contestant === 1 || choice.colour === 1 ? choice.contestant + 2 : 1) % VALUES;
    this.her = new Avatar(lookFor(choice));
    this.rival = new Avatar(lookFor(signatureOf(other)));
    for (const avatar of [this.her, this.rival]) avatar.blinks = false;
    this.camera.position.set(0, 3, 7.9);
    this.camera.lookAt(0, 1.33, 0);
    this.backdrop.add(this.her.root, this.rival.root, this.crown, ...spotlightOn(ORIGIN));
    this.clear();
  }

  /** Undefined while the WebGL context is lost. */
  take(display: Display, name: StillName): HTMLCanvasElement | undefined {
    const { backdrop, her, rival, crown } = this;
    const still: Still = STILLS[name];
    const model = new Model({ detail: 1.5 });
    still.props?.(model, rival.costume.look);
    const { root: props } = model.build();
    backdrop.add(props);
    for (const [avatar, part] of [
      [her, still.her],
      [rival, still.rival],
    ] as const) {
      avatar.root.visible = part !== undefined;
      if (part) rehearse(avatar, part);
      if (part?.isCrowned) avatar.perch.getWorldPosition(crown.position);
    }
    if (still.crown) crown.position.set(...still.crown);
    crown.visible = Boolean(still.crown ?? still.rival?.isCrowned);
    const picture = display.copy(backdrop, this.camera, PIXELS, PIXELS, true);
    freeAll(props.removeFromParent());
    this.clear();
    return picture;
  }

  private clear(): void {
    for (const thing of [this.her.root, this.rival.root, this.crown]) thing.visible = false;
  }
}

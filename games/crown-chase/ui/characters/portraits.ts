// Live portraits for the HUD. Each look is rendered once with a hole for the face, and every expression is painted
// behind the hole, so that a change of mood never has to wait for the GPU.
import { NoBlending, NormalBlending, OrthographicCamera, Vector3 } from 'three';
import type { Seat } from '../../../../src/engine/game.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { Painting } from '../../../../src/kit/toon/painting.ts';
import { PictureCache } from '../../../../src/kit/toon/picture-cache.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { decayOf, moodOfSeat } from './animation.ts';
import type { Avatar } from './avatar.ts';
import { type Decay, type Mood, paintFace } from './face.ts';
import { type Look, lookOf } from './looks.ts';
import { MONSTERS } from './monsters.ts';
import { HEAD } from './parts.ts';

const PIXELS = 128;
/** In the units of her head: half the picture's width, and how far its middle is above hers. */
const HALF_FRAME = 0.76;
const RAISED = 0.08;

/** A scene with the standard lighting, for pictures of the contestants. */
export function createStudio(): ToonScene {
  const studio = new ToonScene({ fog: ['#241447', 22, 62], sunFrom: [-0.45, 1, 0.8], shadowMetres: 5 });
  studio.background = null;
  return studio;
}

/** One look's portraits, as image URLs. They are plain data, so they survive a lost WebGL context. */
export class PortraitSet {
  private readonly photographs: Partial<Record<Decay, HTMLCanvasElement>>;
  private readonly addresses = new PictureCache();

  private constructor(
    readonly look: Look,
    photographs: PortraitSet['photographs'],
  ) {
    this.photographs = photographs;
  }

  /** Undefined while the WebGL context is lost. It overwrites the canvas until the next frame is drawn. */
  static take(display: Display, studio: ToonScene, avatar: Avatar, stages: readonly Decay[]): PortraitSet | undefined {
    const { root, costume } = avatar;
    const { parent, visible } = root;
    const { head } = costume.look.build;
    const half = HALF_FRAME * head;
    const camera = new OrthographicCamera(-half, half, half, -half, 0.1, 6);
    const [yaw, photographs] = [root.rotation.y, {} as PortraitSet['photographs']];
    studio.add(Object.assign(root, { visible: true }));
    costume.face.material.setValues({ blending: NoBlending, opacity: 0, color: 0 });
    for (const decay of stages) {
      avatar.sit(decay);
      avatar.joints.head.getWorldPosition(camera.position).add(new Vector3(0, RAISED * head, 3));
      photographs[decay] = display.copy(studio, camera, PIXELS, PIXELS);
    }
    costume.face.material.setValues({ blending: NormalBlending, opacity: 1, color: 0xffffff });
    root.removeFromParent();
    parent?.add(root);
    root.visible = visible;
    root.rotation.y = yaw;
    return Object.values(photographs).every(Boolean) ? new PortraitSet(costume.look, photographs) : undefined;
  }

  of(decay: Decay, mood: Mood): string {
    return this.addresses.of(`${decay} ${mood}`, () => this.paint(decay, mood));
  }

  private paint(decay: Decay, mood: Mood): string {
    const { look } = this;
    const [across, down] = HEAD.map((radius) => (radius * 1.025) / HALF_FRAME);
    const { image } = new Painting(PIXELS, (pen) =>
      pen.moved(0, (RAISED / HALF_FRAME) * 100, across!, down!, () =>
        pen.inside('M-101 0a101 101 0 0 0 202 0a101 101 0 0 0 -202 0', () => {
          pen.oval(decay === 'monster' ? MONSTERS[look.monster].skin : look.skin, 0, 0, 102);
          paintFace(pen, look, { decay, mood, isBlinking: false });
        }),
      ),
    );
    image.getContext('2d')!.drawImage(this.photographs[decay] ?? this.photographs.fresh!, -100, -100, 200, 200);
    return image.toDataURL();
  }
}

export class Portraits {
  /** By seat: her face as it is in the last frame. */
  live: string[] = [];
  private readonly studio = createStudio();
  private readonly portraitSets: (PortraitSet | undefined)[] = [];

  /** `avatars` are by seat. */
  constructor(
    private readonly display: Display,
    private readonly avatars: readonly Avatar[],
    private readonly config: Config,
  ) {}

  /** Call it before the frame is drawn. It also updates the looks of avatars that are out of sight. */
  follow(frame: Frame<View>): void {
    const { view } = frame;
    this.live = this.avatars.map((avatar, seat) => {
      avatar.wear(lookOf(view, seat));
      const mood = moodOfSeat(frame, seat, this.config);
      return this.of(
        seat,
        mood === 'triumphant' ? 'fresh' : decayOf(view.cards[seat]!.makeup, this.config.tuning),
        mood,
      );
    });
  }

  /** Empty while the WebGL context is lost. */
  of(seat: Seat, decay: Decay = 'fresh', mood: Mood = 'sweet'): string {
    const avatar = this.avatars[seat]!;
    if (this.portraitSets[seat]?.look.key !== avatar.costume.look.key) {
      this.portraitSets[seat] = PortraitSet.take(this.display, this.studio, avatar, ['fresh', 'cracking', 'monster']);
    }
    return this.portraitSets[seat]?.of(decay, mood) ?? '';
  }

  dispose(): void {
    this.studio.free();
  }
}

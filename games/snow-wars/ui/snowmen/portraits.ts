// Renders a snowman's head for the results table, on first use.
import { OrthographicCamera } from 'three';
import { PictureCache } from '../../../../src/kit/toon/picture-cache.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import type { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { cheer } from './avatar.ts';
import type { PartModels } from './part-models.ts';
import { dress, type Outfit } from './rig.ts';

/**
 * Far under the field, where nothing else is in the picture. Using the match's scene avoids compiling shaders twice.
 */
const STUDIO = { x: 0, y: -900, z: 0, yaw: 0.25 };
const HALF_FRAME = 0.78;

export class Portraits {
  private readonly taken = new PictureCache();
  private readonly camera = new OrthographicCamera(-HALF_FRAME, HALF_FRAME, HALF_FRAME, -HALF_FRAME, 8, 12);

  constructor(
    private readonly display: Display,
    private readonly scene: ToonScene,
    private readonly partModels: PartModels,
  ) {
    this.camera.position.set(0, STUDIO.y + 1.82, 10);
  }

  /** Empty while the WebGL context is lost. */
  of(outfit: Outfit): string {
    return this.taken.of(outfit.hat + outfit.colour, () => this.take(outfit));
  }

  private take(outfit: Outfit): string {
    const { scene, partModels } = this;
    const { background } = scene;
    const lowered = { lift: -1, swing: 0 };
    partModels.clear();
    dress(partModels, { ...cheer(STUDIO, 0), stretch: 0, mood: 'merry', throwing: lowered, free: lowered }, outfit);
    scene.background = null;
    const picture = this.display.photograph(scene, this.camera, 128);
    scene.background = background;
    return picture;
  }
}

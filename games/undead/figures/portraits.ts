// Renders heads for the HUD, each on first use.
import { OrthographicCamera } from 'three';
import { PictureCache } from '../../../src/kit/toon/picture-cache.ts';
import type { Display } from '../../../src/kit/toon/renderer.ts';
import { ToonScene } from '../../../src/kit/toon/scene.ts';
import { Actor } from './actor.ts';
import type { Mood } from './faces.ts';
import type { Look } from './looks.ts';
import { FigureRenderer } from './renderer.ts';

const HALF_FRAME = 0.86;

export class Portraits {
  private readonly taken = new PictureCache();
  private readonly camera = new OrthographicCamera(-HALF_FRAME, HALF_FRAME, HALF_FRAME, -HALF_FRAME, 1, 20);
  private readonly scene = new ToonScene({ fog: ['#fff', 50, 60], sunFrom: [-0.6, 0.7, 0.8], shadowMetres: 2 });
  private readonly figureRenderer = new FigureRenderer({ capacity: 1, ink: 0.035, turn: 0 });

  /** Rendering a portrait overwrites the display's canvas until its next `draw`, and calls `onOverwrite`. */
  constructor(
    private readonly display: Display,
    private readonly onOverwrite: () => void = () => {},
  ) {
    this.scene.add(this.figureRenderer).background = null;
    this.scene.traverse((part) => Object.assign(part, { castShadow: false }));
    this.camera.position.set(0, 1.72, 10);
    this.camera.updateMatrixWorld();
  }

  /** An image URL, which is empty while the WebGL context is lost. */
  of(look: Look, mood: Mood = 'calm'): string {
    return this.taken.of(`${look.key} ${mood}`, () => this.take(look, mood));
  }

  dispose(): void {
    this.figureRenderer.dispose();
    this.scene.free();
  }

  private take(look: Look, mood: Mood): string {
    const { figureRenderer, camera } = this;
    figureRenderer.begin(camera);
    // This quirk has him looking ahead with his eyes open.
    const sitter = new Actor({ ...look, size: 1, quirk: 0.1 });
    figureRenderer.draw(sitter, { at: { x: 0, y: 0, z: 0 }, yaw: 0.22, pose: 'idle', mood }, 0);
    const picture = this.display.photograph(this.scene, camera, 128);
    this.onOverwrite();
    return picture;
  }
}

// The tab's one WebGL renderer. Browsers allow only a few contexts, so every match borrows this one.
import { type Camera, NeutralToneMapping, type Scene, Vector2, WebGLRenderer } from 'three';
import { preferences } from '../preferences.ts';
import { lens } from './lens.ts';
import { quality } from './quality.ts';
import { Resolution } from './resolution.ts';
import { ToonScene } from './scene.ts';

const MAX_PIXEL_RATIO = 2;
const LOW_PIXEL_RATIO = 0.85;
const MAX_PIXELS = 2560 * 1440;
const MAX_SPLIT_PIXELS = 1920 * 1080;
const MAX_PANES_WITH_SHADOWS = 2;
const FILLING = { position: 'absolute', inset: '0', width: '100%', height: '100%' };

export interface GraphicsReport {
  /** In the last frame, with its shadow pass. */
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  programs: number;
}

/** More than one is a split screen. */
const displays = new Set<Display>();
let shared: WebGLRenderer | undefined;

function createRenderer(): WebGLRenderer {
  let renderer: WebGLRenderer;
  try {
    renderer = new WebGLRenderer({ antialias: true, alpha: true, powerPreference: 'high-performance' });
  } catch (cause) {
    const advice = "Turn on graphics acceleration in the browser's settings, or try another browser.";
    throw new Error(`This game needs WebGL 2, which this browser has not got or has turned off. ${advice}`, { cause });
  }
  renderer.toneMapping = NeutralToneMapping;
  renderer.shadowMap.enabled = true;
  renderer.info.autoReset = false;
  Object.assign(renderer.domElement.style, FILLING);
  return renderer;
}

export function graphicsReport(): GraphicsReport {
  const info = shared?.info;
  return {
    drawCalls: info?.render.calls ?? 0,
    triangles: info?.render.triangles ?? 0,
    geometries: info?.memory.geometries ?? 0,
    textures: info?.memory.textures ?? 0,
    programs: info?.programs?.length ?? 0,
  };
}

/** Fills an element with the picture. After a lost context, three.js uploads everything again by itself. */
export class Display {
  /** In CSS pixels. */
  readonly size = { width: 1, height: 1 };
  private readonly renderer: WebGLRenderer;
  private readonly observer = new ResizeObserver(() => this.measure());
  private readonly resolution = new Resolution();
  private readonly buffer = new Vector2();
  /** Keeps this pane's picture while the others are drawn. */
  private pane: CanvasRenderingContext2D | undefined;
  private drawnAt = Number.NEGATIVE_INFINITY;

  /** Throws a plain message for the player if the browser has no WebGL. */
  constructor(private readonly root: HTMLElement) {
    shared ??= createRenderer();
    this.renderer = shared;
    displays.add(this);
    if (displays.size === 1) {
      quality.reset();
      lens.reset();
      shared.info.reset();
      root.prepend(shared.domElement);
    }
    this.observer.observe(root);
    this.measure();
  }

  /** Builds the shaders of hidden things too, so that play does not stutter when they first appear. */
  prepare(scene: Scene, camera: Camera): void {
    this.renderer.compile(scene, camera);
  }

  draw(scene: Scene, camera: Camera): void {
    // Panes share one canvas and its size, which avoids resizing. The first pane measures the frame time for all.
    const [first = this] = displays;
    const { graphics } = preferences.peek();
    quality.choice = graphics === 'auto' && displays.size > MAX_PANES_WITH_SHADOWS ? 'low' : graphics;
    if (first === this) this.keepTime();
    // The last picture's, with any close-ups since.
    lens.adapt(this.renderer.info.render.triangles);
    if (scene instanceof ToonScene) scene.sun.castShadow = !quality.isLow;
    const { width, height } = first.size;
    const maxPixels = displays.size > 1 ? MAX_SPLIT_PIXELS / displays.size : MAX_PIXELS;
    const sharpest = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(maxPixels / (width * height)));
    const eased = sharpest * first.resolution.scale;
    const ratio = graphics === 'high' ? sharpest : graphics === 'low' ? Math.min(eased, LOW_PIXEL_RATIO) : eased;
    // A pane is smaller than the screen, so rougher models look as fine in it.
    this.render(scene, camera, Math.ceil(width * ratio), Math.ceil(height * ratio), Math.sqrt(displays.size));
    this.present();
  }

  /** A square image's URL, or nothing while the context is lost. It overwrites the canvas until the next `draw`. */
  photograph(scene: Scene, camera: Camera, pixels: number): string {
    return this.copy(scene, camera, pixels, pixels)?.toDataURL() ?? '';
  }

  /** Likewise, as a canvas of any shape. */
  copy(scene: Scene, camera: Camera, width: number, height: number, hasShadows = false): HTMLCanvasElement | undefined {
    if (this.renderer.getContext().isContextLost()) return undefined;
    this.renderer.shadowMap.autoUpdate = hasShadows;
    this.render(scene, camera, width, height);
    this.renderer.shadowMap.autoUpdate = true;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d', { willReadFrequently: true })!.drawImage(this.renderer.domElement, 0, 0);
    return canvas;
  }

  /** Fills a small canvas with a second view. It overwrites a corner of the main canvas until the next `draw`. */
  project(scene: Scene, camera: Camera, target: CanvasRenderingContext2D): void {
    const { renderer, buffer } = this;
    const { width, height } = target.canvas;
    renderer.getSize(buffer);
    const scale = Math.min(1, buffer.x / width, buffer.y / height);
    const [across, down] = [Math.floor(width * scale), Math.floor(height * scale)];
    renderer.setViewport(0, 0, across, down);
    renderer.shadowMap.autoUpdate = false;
    lens.set(camera, undefined, Math.sqrt((buffer.x * buffer.y) / (across * down)));
    renderer.render(scene, camera);
    renderer.shadowMap.autoUpdate = true;
    renderer.setViewport(0, 0, buffer.x, buffer.y);
    target.clearRect(0, 0, width, height);
    target.drawImage(renderer.domElement, 0, buffer.y - down, across, down, 0, 0, width, height);
  }

  dispose(): void {
    displays.delete(this);
    this.pane?.canvas.remove();
    this.observer.disconnect();
    this.renderer.renderLists.dispose();
    // The next match may have taken the canvas already.
    if (this.renderer.domElement.parentElement === this.root) this.renderer.domElement.remove();
  }

  private keepTime(): void {
    const now = performance.now();
    if (quality.choice !== 'high') this.resolution.record(now - this.drawnAt);
    if (quality.choice === 'auto') quality.record(now - this.drawnAt, this.resolution.scale);
    this.drawnAt = now;
  }

  private present(): void {
    const { domElement: picture } = this.renderer;
    if (displays.size < 2) {
      this.pane?.canvas.remove();
      this.pane = undefined;
      if (picture.parentElement !== this.root) this.root.prepend(picture);
      return;
    }
    picture.remove();
    if (!this.pane) {
      this.pane = document.createElement('canvas').getContext('2d')!;
      Object.assign(this.pane.canvas.style, FILLING);
      this.root.prepend(this.pane.canvas);
    }
    const { canvas } = this.pane;
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.pane.globalCompositeOperation = 'copy';
    this.pane.drawImage(picture, 0, 0);
  }

  private measure(): void {
    this.size.width = Math.max(1, this.root.clientWidth);
    this.size.height = Math.max(1, this.root.clientHeight);
  }

  private render(scene: Scene, camera: Camera, width: number, height: number, rougher = 1): void {
    const { renderer, buffer } = this;
    renderer.getSize(buffer);
    if (buffer.x !== width || buffer.y !== height) renderer.setSize(width, height, false);
    renderer.info.reset();
    lens.set(camera, scene instanceof ToonScene && scene.sun.castShadow ? scene.towardsSun : undefined, rougher);
    renderer.render(scene, camera);
  }
}

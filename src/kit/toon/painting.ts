// Textures painted with SVG path strings on a grid from -100 to 100, with y down, and the unlit meshes that show them.
import {
  type BufferGeometry,
  CanvasTexture,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { TAU } from '../../engine/maths.ts';
import type { Triple } from './shapes.ts';

export const INK = '#2b1747';

const fontOf = (height: number): string => `700 ${height}px Fredoka, system-ui, sans-serif`;

/** Await this before painting words, or they are painted in another font. Letters with accents load only if they are in `words`. */
export const loadFont = (words = ''): Promise<unknown> =>
  document.fonts.load(fontOf(20), ` ${words}`).catch(() => undefined);

export type Drawing = (pen: Pen) => void;

export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  fill(colour: string, path: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  line(colour: string, width: number, path: string): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  oval(colour: string | CanvasGradient, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, TAU);
    this.context.fill();
  }

  /** A soft spot of a six-digit hex colour. A higher `falloff` gathers it in the middle. */
  airbrush(colour: string, x: number, y: number, radius: number, opacity = 0.8, falloff = 1): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (let stop = 0; stop <= 1; stop += 1 / 8) {
      const alpha = Math.round(255 * opacity * (1 - stop) ** falloff);
      gradient.addColorStop(stop, colour + alpha.toString(16).padStart(2, '0'));
    }
    this.oval(gradient, x, y, radius);
  }

  text(colour: string, words: string, x: number, y: number, height: number): void {
    Object.assign(this.context, { fillStyle: colour, font: fontOf(height), textAlign: 'center' });
    this.context.textBaseline = 'middle';
    this.context.fillText(words, x, y);
  }

  inside(path: string, draw: () => void): void {
    this.moved(0, 0, 1, 1, () => {
      this.context.clip(new Path2D(path));
      draw();
    });
  }

  /** Draws the right side, and the same again mirrored for the left. */
  mirrored(drawSide: (side: number) => void): void {
    for (const side of [-1, 1]) this.moved(0, 0, side, 1, () => drawSide(side));
  }

  /** Stretches a drawing about a point, and shears it: `slope` is its fall for each step to the right. */
  leant(x: number, y: number, scaleX: number, scaleY: number, slope: number, draw: () => void): void {
    this.moved(x, y, scaleX, scaleY, () => {
      this.context.transform(1, slope, 0, 1, -x, -y - slope * x);
      draw();
    });
  }

  moved(x: number, y: number, scaleX: number, scaleY: number, draw: () => void): void {
    this.context.save();
    this.context.transform(scaleX, 0, 0, scaleY, x, y);
    draw();
    this.context.restore();
  }
}

/** A square texture that can be painted again, as a face is for each expression. */
export class Painting extends CanvasTexture<HTMLCanvasElement> {
  constructor(pixels: number, draw?: Drawing) {
    super(Object.assign(document.createElement('canvas'), { width: pixels, height: pixels }));
    this.colorSpace = SRGBColorSpace;
    this.anisotropy = 4;
    if (draw) this.paint(draw);
  }

  paint(draw: Drawing): void {
    // Kept in main memory, the painting outlives a crash of the graphics driver.
    const context = this.image.getContext('2d', { willReadFrequently: true })!;
    const half = this.image.width / 2;
    context.setTransform(half / 100, 0, 0, half / 100, half, half);
    context.clearRect(-100, -100, 200, 200);
    draw(new Pen(context));
    this.needsUpdate = true;
  }
}

const decal = (geometry: BufferGeometry, map: Texture): Mesh =>
  new Mesh(geometry, new MeshBasicMaterial({ map, transparent: true, depthWrite: false, toneMapped: false }));

/** Wraps a painting over the front of a head with these radii. Add it to the head's joint. */
export function faceMesh(map: Texture, radii: Triple, isPlain = false): Mesh {
  // A plain one leaves out the rim of the painting, and has a third of the triangles.
  const [rim, arc] = [TAU / 18, Math.PI - TAU / 9];
  const geometry = isPlain
    ? new SphereGeometry(1.01, 7, 7, rim, arc, rim, arc)
    : new SphereGeometry(1, 12, 14, 0, Math.PI);
  const { position, uv } = geometry.attributes;
  for (let index = 0; index < position!.count; index++) {
    uv!.setXY(index, position!.getX(index) / 2 + 0.5, position!.getY(index) / 2 + 0.5);
  }
  return decal(geometry.scale(...radii).scale(1.025, 1.025, 1.025), map);
}

/** A flat square that faces +z. */
export const signMesh = (map: Texture, metres: number): Mesh => decal(new PlaneGeometry(metres, metres), map);

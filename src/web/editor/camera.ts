// Which part of the map is in view.
import { signal } from '@preact/signals';
import { clamp } from '../../engine/maths.ts';
import type { Spot } from '../../engine/vector.ts';
import type { EditorState } from './state.ts';

const MARGIN_PIXELS = 20;
const MAX_ZOOM = 16;

export class Camera {
  /** In pixels. */
  readonly size = signal({ width: 1, height: 1 });
  /** From the middle of the map. At a zoom of 1 all of it fits. */
  private readonly aim = signal({ x: 0, z: 0, zoom: 1 });

  constructor(private readonly editor: EditorState) {}

  /** Pixels to a metre, or to a square. */
  get scale(): number {
    const [{ width, height }, { head }] = [this.size.value, this.editor.plan];
    const fitting = Math.min((width - MARGIN_PIXELS * 2) / head.width, (height - MARGIN_PIXELS * 2) / head.depth);
    return Math.max(fitting, 0.1) * this.aim.value.zoom;
  }

  get middle(): Spot {
    const { x, z } = this.editor.format.middleOf(this.editor.plan.head);
    return { x: x + this.aim.value.x, z: z + this.aim.value.z };
  }

  get viewBox(): string {
    const [{ x, z }, { width, height }] = [this.spotAt({ x: 0, z: 0 }), this.size.value];
    return `${x} ${z} ${width / this.scale} ${height / this.scale}`;
  }

  /** From pixels within the view. */
  spotAt({ x, z }: Spot): Spot {
    const { middle, scale, size } = this;
    return { x: middle.x + (x - size.value.width / 2) / scale, z: middle.z + (z - size.value.height / 2) / scale };
  }

  /** Keeps `about` where it is on the screen. */
  zoom(times: number, about = this.middle): void {
    const { middle, aim } = this;
    const zoom = clamp(aim.value.zoom * times, 0.5, MAX_ZOOM);
    const part = 1 - aim.value.zoom / zoom;
    aim.value = { ...aim.value, zoom };
    this.pan({ x: (about.x - middle.x) * part, z: (about.z - middle.z) * part });
  }

  pan(by: Spot): void {
    const [{ x, z, zoom }, { width, depth }] = [this.aim.value, this.editor.plan.head];
    this.aim.value = { x: clamp(x + by.x, -width / 2, width / 2), z: clamp(z + by.z, -depth / 2, depth / 2), zoom };
  }

  /** Moves only if the spot is out of view. */
  reveal({ x, z }: Spot): void {
    const { middle, scale, size } = this;
    const by = { x: x - middle.x, z: z - middle.z };
    if (Math.abs(by.x) * scale * 2 > size.value.width || Math.abs(by.z) * scale * 2 > size.value.height) this.pan(by);
  }

  fit(): void {
    this.aim.value = { x: 0, z: 0, zoom: 1 };
  }
}

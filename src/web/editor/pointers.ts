// Mouse, pen and touch input on the map. One pointer draws a stroke, and two pan and zoom.
import { signal } from '@preact/signals';
import type { Spot } from '../../engine/vector.ts';
import type { Camera } from './camera.ts';
import type { EditorState } from './state.ts';
import { beginStroke, endStroke, type Stroke } from './strokes.ts';

const SLACK_PIXELS = { mouse: 4, touch: 10 };

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Spot {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, z: clientY - top };
}

const apart = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.z - other.z);

export class Pointers {
  /** Opposite corners of the box that is being drawn round things. */
  readonly box = signal<[Spot, Spot] | undefined>(undefined);
  private readonly held = new Map<number, Spot>();
  private press: { stroke: Stroke; start: Spot; slack: number; isTap: boolean; isBox: boolean } | undefined;

  constructor(
    private readonly editor: EditorState,
    private readonly camera: Camera,
  ) {}

  readonly down = (event: PointerEvent): void => {
    const { editor, camera } = this;
    const start = pixelOf(event);
    // A field that is being typed in must take effect on what is selected now.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.held.set(event.pointerId, start);
    this.drop();
    editor.notice.value = undefined;
    if (this.held.size > 1 || event.button) return;
    const isTouch = event.pointerType === 'touch';
    const slack = SLACK_PIXELS[isTouch ? 'touch' : 'mouse'];
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    const stroke = beginStroke(editor, { at: camera.spotAt(start), pixel: 1 / camera.scale, slack, isAdding });
    this.press = { stroke, start, slack, isTap: true, isBox: editor.tool.value === 'select' };
  };

  readonly move = (event: PointerEvent): void => {
    const { press, held, camera } = this;
    const [last, now] = [held.get(event.pointerId), pixelOf(event)];
    if (!last || (press?.isTap && apart(press.start, now) <= press.slack)) return;
    held.set(event.pointerId, now);
    if (press) press.isTap = false;
    const other = [...held.values()].find((each) => each !== now);
    if (press?.stroke.drag) press.stroke.drag(camera.spotAt(now));
    else if (press?.isBox) this.box.value = [camera.spotAt(press.start), camera.spotAt(now)];
    else {
      const pixels = camera.scale * held.size;
      camera.pan({ x: (last.x - now.x) / pixels, z: (last.z - now.z) / pixels });
      if (!other) return;
      const between = camera.spotAt({ x: (now.x + other.x) / 2, z: (now.z + other.z) / 2 });
      camera.zoom((apart(now, other) + 1) / (apart(last, other) + 1), between);
    }
  };

  readonly up = (event: PointerEvent): void => {
    const { editor, press } = this;
    this.held.delete(event.pointerId);
    if (press && event.type === 'pointerup') endStroke(editor, press.stroke, press.isTap);
    if (this.box.value) {
      const [from, to] = this.box.value;
      const isInside = ({ x, z }: Spot): boolean => (x - from.x) * (x - to.x) <= 0 && (z - from.z) * (z - to.z) <= 0;
      const kept = event.shiftKey ? editor.chosen.value : [];
      editor.chosen.value = editor.plan.things.filter((thing) => isInside(thing) || kept.includes(thing));
    }
    this.drop();
  };

  readonly wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), this.camera.spotAt(pixelOf(event)));
  };

  private drop(): void {
    this.press = undefined;
    this.box.value = undefined;
    this.editor.preview.value = undefined;
  }
}

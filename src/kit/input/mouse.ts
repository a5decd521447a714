// Mouse buttons and mouse look: under pointer lock where there is one, and by dragging where there is not.
import { heldInputOf } from './bindings.ts';
import { type HeldInput, type InputState, press, turn } from './input-state.ts';
import { createLock } from './lock.ts';
import { createJumpFilter } from './mouse-filter.ts';

const RADIANS_PER_PIXEL = 0.0025;
/** A drag ends at the edge of the screen, so it turns further. */
const DRAGGED_RADIANS_PER_PIXEL = 0.005;
/** Less than this is a shaky click or a knocked desk. */
const DELIBERATE_PIXELS = 5;

/** In pixels from the top left of the window. */
export interface Cursor {
  x: number;
  y: number;
}

/** Returns a reader of where the mouse last was. */
export function watchCursor({ signal }: InputState): () => Cursor | undefined {
  let cursor: Cursor | undefined;
  function onPointer({ pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType === 'mouse') cursor = { x: clientX, y: clientY };
  }
  addEventListener('pointermove', onPointer, { signal, capture: true });
  addEventListener('pointerdown', onPointer, { signal, capture: true });
  return () => cursor;
}

export function watchMouse(inputState: InputState, surface: HTMLElement, frameMilliseconds: () => number): void {
  const { signal } = inputState;
  const lock = createLock(inputState, surface);
  const believe = createJumpFilter();
  const gripOn = (button: number): HeldInput | undefined => heldInputOf(inputState.scheme, `Mouse${button}`);
  let drag: { button: number; pixels: number } | undefined;
  inputState.onRelease.push(() => {
    drag = undefined;
  });

  function onDown({ button }: MouseEvent): void {
    const isCapturing = button === 0 && lock.isOffered();
    if (isCapturing) lock.request();
    if (lock.isAwaited()) return;
    if (inputState.isLooking.peek() && !lock.isHeld() && !isCapturing && !drag) {
      drag = { button, pixels: 0 };
    } else {
      inputState.heldInputs.set(`mouse ${button}`, gripOn(button) ?? {});
      press(inputState, gripOn(button)?.buttons);
    }
  }

  function onUp({ button }: MouseEvent): void {
    inputState.heldInputs.delete(`mouse ${button}`);
    if (drag?.button !== button) return;
    if (drag.pixels < DELIBERATE_PIXELS) press(inputState, gripOn(button)?.buttons);
    drag = undefined;
  }

  function onMove({ pointerType, movementX, movementY, timeStamp }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    const pixels = Math.hypot(movementX, movementY);
    if (pixels >= DELIBERATE_PIXELS) inputState.device.value = 'keyboard';
    if (drag) drag.pixels += pixels;
    else if (!lock.isHeld()) return;
    const rate = drag ? DRAGGED_RADIANS_PER_PIXEL : RADIANS_PER_PIXEL;
    for (const { x, y } of believe({ x: movementX, y: movementY, at: timeStamp }, frameMilliseconds())) {
      turn(inputState, x * rate, -y * rate);
    }
  }

  function onContextMenu(event: Event): void {
    if (inputState.device.peek() === 'touch' || inputState.isLooking.peek() || gripOn(2)) event.preventDefault();
  }

  // Pointer events report only the first of two buttons held together, so buttons use mouse events.
  surface.addEventListener('mousedown', onDown, { signal });
  addEventListener('mouseup', onUp, { signal, capture: true });
  addEventListener('pointermove', onMove, { signal, capture: true });
  surface.addEventListener('contextmenu', onContextMenu, { signal });
}

// Guards against double presses. If the screen changes under a double tap or a held key, the second press is ignored.

const CONTROL = 'button, a[href], label, input, select, summary, [role=button]';
const ACTIVATING_KEYS = ['Enter', ' '];

/** Two presses are one double press within this long. A finger is slower than a key, and less exact than a mouse. */
export const DOUBLE_MILLISECONDS = { pointer: 500, button: 300 };
const DOUBLE_PIXELS = { mouse: 6, finger: 32 };

/** Pages reuse elements, so a control counts as a different one if its text has changed. Digits are ignored. */
interface Target {
  control: Element | undefined;
  words: string | undefined;
}

function targetAt(element: Element | null): Target {
  const control = element?.closest(CONTROL) ?? undefined;
  return { control, words: (control?.ariaLabel ?? control?.textContent)?.replace(/\d/g, '') };
}

const isSame = (a: Target, b: Target): boolean => a.control === b.control && a.words === b.words;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * For keys or a pad. The returned function takes every press, and says whether it repeats the previous one on a control
 * that has gained the focus since.
 */
export function createPressFilter(): (button: string, at: number, isHeld?: boolean) => boolean {
  let first: (Target & { button: string; at: number }) | undefined;
  return (button, at, isHeld = false) => {
    const target = targetAt(document.activeElement);
    const isRepeat = first?.button === button && (isHeld || at - first.at < DOUBLE_MILLISECONDS.button);
    if (isRepeat && !isSame(first!, target)) return true;
    first = { ...target, button, at };
    return false;
  };
}

function guardKeys(): void {
  const isStray = createPressFilter();
  function onKeyDown(event: KeyboardEvent): void {
    if (isStray(event.key, event.timeStamp, event.repeat) && ACTIVATING_KEYS.includes(event.key)) swallow(event);
  }
  addEventListener('keydown', onKeyDown, { capture: true });
}

function guardPointers(): void {
  let first: (Target & { x: number; y: number; at: number }) | undefined;
  let isSecond = false;
  let isSwallowed = false;
  const hasChanged = (): boolean => !isSame(first!, targetAt(document.elementFromPoint(first!.x, first!.y)));

  function onDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const reach = DOUBLE_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'finger'];
    isSecond =
      first !== undefined &&
      !document.pointerLockElement &&
      at - first.at < DOUBLE_MILLISECONDS.pointer &&
      Math.hypot(x - first.x, y - first.y) <= reach;
    isSwallowed = isSecond && hasChanged();
    if (isSwallowed) swallow(event);
    else first = { ...targetAt(document.elementFromPoint(x, y)), x, y, at };
  }

  // A room's answer to the first press may come while the second is down. A click by a key or a pad has no `detail`.
  function onClick(event: MouseEvent): void {
    if (!event.detail || !event.isTrusted) return;
    if (isSwallowed || (isSecond && hasChanged())) swallow(event);
    isSecond = isSwallowed = false;
  }

  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}

/** For the life of the page. */
export function guardDoublePresses(): void {
  guardKeys();
  guardPointers();
}

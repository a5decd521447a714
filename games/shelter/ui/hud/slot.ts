// An element that is rebuilt only when its content changes, so that it can be updated on every frame.
import { element, setShown } from '../../../../src/kit/hud/elements.ts';

export type Parts = readonly (Node | string)[];

export class Slot {
  readonly element: HTMLElement;
  private key: string | undefined;

  constructor(className: string, role: string | null = null) {
    this.element = Object.assign(element('div', className), { role, hidden: true });
  }

  /** `key` identifies what `fill` would build. Without a key the slot is hidden. Returns whether it was rebuilt. */
  show(key: string | undefined, fill: () => Parts): boolean {
    setShown(this.element, key !== undefined);
    if (key === this.key) return false;
    this.key = key;
    this.element.replaceChildren(...(key === undefined ? [] : fill()));
    return key !== undefined;
  }
}

/** Keeps one part for each key that is asked for on a frame, and removes the rest. */
export class Pool<Part extends { element: HTMLElement }> {
  readonly element: HTMLElement;
  private readonly parts = new Map<string | number, Part>();
  private readonly used = new Set<string | number>();

  constructor(
    className: string,
    private readonly make: () => Part,
  ) {
    this.element = element('div', className);
  }

  has(key: string | number): boolean {
    return this.parts.has(key);
  }

  take(key: string | number): Part {
    this.used.add(key);
    if (!this.parts.has(key)) this.element.append(this.parts.set(key, this.make()).get(key)!.element);
    return this.parts.get(key)!;
  }

  /** Call as the frame ends. */
  sweep(): void {
    for (const [key, part] of this.parts) {
      if (this.used.has(key)) continue;
      part.element.remove();
      this.parts.delete(key);
    }
    this.used.clear();
  }
}

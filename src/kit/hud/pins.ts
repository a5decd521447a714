// HUD parts that follow points in the world: labels, numbers that pop, and pointers at the edge of the screen.
import { type Camera, Vector3 } from 'three';
import type { Vec3 } from '../../engine/vector.ts';
import { ease } from '../toon/motion.ts';
import { element, icon, moveTo, setShown, setStyle, setText } from './elements.ts';

/** How the world is seen in this frame. */
export interface Projection {
  camera: Camera;
  size: { width: number; height: number };
}

/** Pixels at each edge of the screen that a pointer keeps out of. */
export interface Margins {
  top: number;
  side: number;
  bottom: number;
  /** How far above a point on the screen it hovers. Without this, as far as `side`. */
  hover?: number;
}

const seen = new Vector3();

/** In pixels. A point behind the camera lands far off the screen, on the side that one would turn to. */
export function project(point: Vec3, { camera, size }: Projection): { x: number; y: number } {
  seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
  seen.z = Math.min(seen.z, -0.01);
  seen.applyMatrix4(camera.projectionMatrix);
  return { x: ((seen.x + 1) * size.width) / 2, y: ((1 - seen.y) * size.height) / 2 };
}

/** Stands `content` on a point in the world. */
export class Pin {
  readonly element: HTMLElement;
  private isShown = false;

  constructor(content: HTMLElement) {
    this.element = element('div', 'hud-pin', content);
    this.element.hidden = true;
  }

  show(point: Vec3 | undefined, lens: Projection): void {
    const isShown = point !== undefined;
    if (isShown !== this.isShown) this.element.hidden = !isShown;
    this.isShown = isShown;
    if (point) moveTo(this.element, project(point, lens));
  }
}

const POP_SECONDS = 0.9;

/** Words that rise from a point and fade. */
export class Pops {
  readonly element = element('div');
  private readonly pops = Array.from({ length: 6 }, () => {
    const words = element('div', 'shout hud-pop');
    return { words, pin: new Pin(words), at: new Vector3(), age: POP_SECONDS };
  });
  private next = 0;

  constructor() {
    this.element.append(...this.pops.map(({ pin }) => pin.element));
  }

  add(at: Vec3, text: string, colour: string): void {
    const pop = this.pops[this.next++ % this.pops.length]!;
    setText(pop.words, text);
    setStyle(pop.words, 'color', colour);
    pop.at.copy(at);
    pop.age = 0;
  }

  advance(seconds: number, lens: Projection): void {
    for (const pop of this.pops) {
      if (pop.age >= POP_SECONDS) continue;
      pop.age += seconds;
      pop.at.y += seconds * 1.1;
      pop.pin.show(pop.age < POP_SECONDS ? pop.at : undefined, lens);
      setStyle(pop.words, 'scale', (0.5 + ease(pop.age, 0, 0.1) * 0.75 - ease(pop.age, 0.1, 0.25) * 0.25).toFixed(2));
      setStyle(pop.words, 'opacity', ease(pop.age, POP_SECONDS, POP_SECONDS * 0.6).toFixed(2));
    }
  }
}

/** A badge with an arrow, at the edge of the screen on the way to a point. */
export class Pointer {
  readonly element: HTMLElement;
  private readonly arrow = element('i');

  /** With `staysInView` it hovers over a point that is on the screen. Otherwise it hides then. */
  constructor(
    name: string,
    iconPath: string,
    colour: string,
    private readonly staysInView: boolean,
  ) {
    this.element = element('div', 'hud-pointer', this.arrow, element('span', 'hud-badge', icon(iconPath)));
    this.element.dataset.pointer = name;
    this.element.hidden = true;
    setStyle(this.element, '--colour', colour);
  }

  show(
    point: Vec3 | undefined,
    lens: Projection,
    { top, side, bottom, hover = side }: Margins,
    staysInView = this.staysInView,
  ): void {
    const { width, height } = lens.size;
    const at = point && project(point, lens);
    const isOnScreen = at !== undefined && at.x > 0 && at.x < width && at.y > top - side && at.y < height;
    setShown(this.element, at !== undefined && (staysInView || !isOnScreen));
    if (!at) return;
    const [middleX, middleY] = [width / 2, (top + height - bottom) / 2];
    const [towardsX, towardsY] = [at.x - middleX, at.y - middleY];
    const share = Math.min(1, (middleX - side) / Math.abs(towardsX), (middleY - top) / Math.abs(towardsY));
    moveTo(this.element, { x: middleX + towardsX * share, y: middleY + towardsY * share - (share < 1 ? 0 : hover) });
    setStyle(this.arrow, 'rotate', `${(share < 1 ? Math.atan2(towardsY, towardsX) : Math.PI / 2).toFixed(2)}rad`);
  }
}

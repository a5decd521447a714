// A short line in big letters, which pops in and fades. It runs on the game's clock, so it waits during a pause.
import { ease, prefersCalm } from '../toon/motion.ts';
import { element, setShown, setStyle } from './elements.ts';

/** Wrap a player's name in this, so that it stays text, keeps its direction and is cut short if it must be. */
export const playerName = (name: string): HTMLElement => element('bdi', 'hud-name', name);

export class Announcer {
  readonly element: HTMLElement;
  private readonly line = element('div', 'shout');
  private age = 0;
  private lasts = 0;

  constructor(className: string) {
    this.element = element('div', className, this.line);
    this.element.role = 'status';
    this.line.hidden = true;
  }

  say(parts: readonly (Node | string)[], seconds: number, colour = '#fff'): void {
    this.line.replaceChildren(...parts);
    setStyle(this.line, 'color', colour);
    this.age = 0;
    this.lasts = seconds;
  }

  advance(seconds: number): void {
    const { line, age, lasts } = this;
    this.age += seconds;
    setShown(line, age < lasts);
    if (age >= lasts) return;
    const bounce = prefersCalm() ? 0 : Math.exp(-age * 11) * Math.cos(age * 22) * 0.4;
    setStyle(line, 'scale', (1 - bounce).toFixed(2));
    setStyle(line, 'opacity', ease(age, lasts, lasts - 0.2).toFixed(2));
  }
}

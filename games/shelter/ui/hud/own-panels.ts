// The player's own panels: his health and hunger, and his gun.
import { prefersCalm } from '../../../../src/kit/comfort.ts';
import { element, setShare, setShown, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { bar } from '../../../../src/kit/hud/meters.ts';
import { BULLETS } from '../icons.ts';
import type { Scene } from './scene.ts';
import { badge, glyph, SIGNS, type Sign } from './signs.ts';

const LOW_SHARE = 0.3;

/** An icon and a bar, out of 100. */
export class Meter {
  private readonly bar = bar();
  readonly element: HTMLElement;

  constructor(label: string, sign: Sign, colour: string) {
    this.element = element('div', 'shelter-meter', glyph(sign), element('span', '', label), this.bar);
    this.element.role = 'meter';
    this.element.ariaLabel = label;
    setStyle(this.element, '--colour', colour);
  }

  show(value: number, isBad = value < LOW_SHARE * 100): void {
    setShare(this.bar, value / 100);
    if (this.element.ariaValueNow !== String(value)) this.element.ariaValueNow = String(value);
    this.element.classList.toggle('bad', isBad);
  }
}

export const healthMeter = (): Meter => new Meter('Health', SIGNS.health, '#ff6b7a');
export const foodMeter = (): Meter => new Meter('Food', SIGNS.food, '#ffb03c');

export class Vitals {
  private readonly health = healthMeter();
  private readonly food = foodMeter();
  readonly element = element('div', 'panel shelter-vitals', this.health.element, this.food.element);

  show({ me, isEscape }: Scene): void {
    setShown(this.element, isEscape && me !== undefined);
    if (!me) return;
    this.health.show(me.health);
    this.food.show(me.fullness);
  }
}

/** More rounds than this are told by the number alone. */
const MAX_SHELLS = 10;

export class Rounds {
  private readonly shells: HTMLElement[];
  private readonly count = element('b');
  private readonly stock = element('small');
  private readonly remark = element('em');
  readonly element: HTMLElement;

  constructor(capacity: number) {
    this.shells = Array.from({ length: capacity > MAX_SHELLS ? 0 : capacity }, () => element('i'));
    const rack = element('span', 'shelter-shells', ...this.shells);
    const mark = badge({ path: BULLETS, colour: '#f5424f' });
    this.element = element('div', 'panel shelter-rounds', mark, rack, this.count, this.stock, this.remark);
  }

  /** The trigger was pulled on an empty gun. */
  refuse(): void {
    if (!prefersCalm()) this.element.animate({ translate: ['0', '-0.4em', '0.4em', '0'] }, 180);
  }

  show({ me, view: { own }, home, isEscape, config }: Scene): void {
    setShown(this.element, me !== undefined);
    if (!own) return;
    const advice = isEscape && home.ammo === 0 ? 'No ammo at home!' : 'Reload at the shelter';
    for (const [index, shell] of this.shells.entries()) setShare(shell, index < own.rounds ? 1 : own.reloading);
    setText(this.count, String(own.rounds));
    setText(this.stock, `/ ${isEscape ? home.ammo : config.tuning.gun.rounds}`);
    setText(this.remark, own.reloading > 0 ? 'Reloading…' : own.rounds ? '' : advice);
    this.element.classList.toggle('empty', !own.rounds && !own.reloading);
  }
}

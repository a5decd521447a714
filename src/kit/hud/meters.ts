// The HUD's read-outs: the match timer, a labelled gauge, and an action's key with its cooldown.
import { clockText } from '../../engine/ticks.ts';
import { element, icon, setShare, setShown, setStyle, setText, withAttributes } from './elements.ts';

export class Timer {
  readonly element = withAttributes(element('div', 'panel hud-timer'), { role: 'timer', 'data-timer': '' });

  show(secondsLeft: number, isUrgent: boolean): void {
    setText(this.element, clockText(secondsLeft));
    this.element.classList.toggle('urgent', isUrgent);
  }
}

/** Fill it with `setShare`. Its colour is `--colour`. */
export const bar = (): HTMLElement => element('div', 'hud-bar', element('i'));

export class Gauge {
  readonly element: HTMLElement;
  private readonly bar = bar();
  private readonly remark = element('em');

  constructor(label: string, iconPath: string, colour: string) {
    const heading = element('div', 'hud-gauge-label', label, this.remark);
    const badge = element('span', 'hud-badge', icon(iconPath));
    this.element = element('div', 'panel hud-gauge', badge, element('div', '', heading, this.bar));
    setStyle(this.element, '--colour', colour);
  }

  show(share: number, remark: string, isLow: boolean): void {
    setShare(this.bar, share);
    setText(this.remark, remark);
    this.element.classList.toggle('low', isLow);
  }
}

export class ActionKey {
  readonly element: HTMLElement;
  private readonly key = element('kbd');

  constructor(iconPath: string, colour: string) {
    this.element = element('div', 'hud-badge hud-action', icon(iconPath), this.key);
    setStyle(this.element, '--colour', colour);
  }

  /** `readiness` is 1 when it can be used. Without a `key` it is hidden, as it is on a touch screen. */
  show(key: string | undefined, readiness: number): void {
    setShown(this.element, key !== undefined);
    setText(this.key, key ?? '');
    setShare(this.element, readiness);
    this.element.classList.toggle('recharging', readiness < 1);
  }
}

// The HUD's panels: the player's health, hunger and gun, the warning, and the group's shield, clock and stores.

import { clockText } from '../../../../src/engine/ticks.ts';
import { prefersCalm } from '../../../../src/kit/comfort.ts';
import { element, setShare, setShown, setStyle, setText, withAttributes } from '../../../../src/kit/hud/elements.ts';
import { bar, Gauge } from '../../../../src/kit/hud/meters.ts';
import { TICKS_PER_SECOND } from '../../rules/clock.ts';
import { isWeak } from '../../rules/hunger.ts';
import type { Own } from '../../rules/view.ts';
import { isWithin } from '../../rules/world.ts';
import { BULLETS, JERRYCAN } from '../icons.ts';
import { isAlive, isBusDue, isShieldLow, type Scene, type Situation, secondsToBus } from './scene.ts';
import { badge, glyph, SIGNS, type Sign } from './signs.ts';
import { Slot } from './slot.ts';

export class ShieldPanel {
  private readonly gauge = new Gauge('Shield fuel', JERRYCAN, '#14b4dc');
  private readonly cut = element('b', 'shelter-cut', 'rationed');
  readonly element = this.gauge.element;

  constructor() {
    this.element.append(this.cut);
  }

  show(scene: Scene): void {
    const { shield, cuts } = scene.home;
    const share = shield / scene.config.tuning.shield.max;
    this.gauge.show(share, shield > 0 ? `${Math.ceil(share * 100)}%` : 'DOWN', isShieldLow(scene));
    setShown(this.cut, cuts.includes('fuel'));
  }
}

function readingOf(scene: Scene): [label: string, figure: string] {
  const { view, group, isEscape } = scene;
  if (!isEscape) return ['Survived', clockText(Math.floor((view.overAt ?? view.tick) / TICKS_PER_SECOND))];
  if (secondsToBus(scene) > 0) return ['Bus in', clockText(secondsToBus(scene))];
  const aboard = group.filter(({ fate }) => fate === 'escaped').length;
  return ['Aboard', `${aboard}/${aboard + group.filter(isAlive).length}`];
}

export class Clock {
  private readonly label = element('small');
  private readonly figure = element('b');
  readonly element = withAttributes(element('div', 'shelter-clock', this.label, this.figure), { role: 'timer' });

  show(scene: Scene): void {
    const [label, figure] = readingOf(scene);
    setText(this.label, label);
    setText(this.figure, figure);
    this.element.classList.toggle('due', isBusDue(scene));
  }
}

const STOCKS = { ammo: 'round', food: 'meal', medicine: 'kit' } as const;

export class Stores {
  private readonly shelves = (Object.keys(STOCKS) as (keyof typeof STOCKS)[]).map((supply) => {
    const [count, unit, cut] = [element('b'), element('small'), element('b', 'shelter-cut', 'rationed')];
    const shelf = element('span', '', glyph(SIGNS[supply]), count, unit, cut);
    return { supply, count, unit, cut, shelf };
  });
  readonly element = element('div', 'panel shelter-stores', ...this.shelves.map(({ shelf }) => shelf));

  show({ home, isEscape }: Scene): void {
    setShown(this.element, isEscape);
    for (const { supply, count, unit, cut, shelf } of this.shelves) {
      setText(count, String(home[supply]));
      setText(unit, `${STOCKS[supply]}${home[supply] === 1 ? '' : 's'}`);
      setShown(
        cut,
        home.cuts.some((each) => each === supply),
      );
      shelf.classList.toggle('empty', home[supply] === 0);
    }
  }
}

function dangerOf(scene: Scene): [Sign, string] | undefined {
  const { me, view, home, site, config, isEscape } = scene;
  if (me?.holders) return [SIGNS.grab, view.own?.rounds ? 'Grabbed! Shoot it off!' : 'Grabbed, with an empty gun!'];
  if (me && isEscape && isWeak(me, config.tuning)) {
    return [SIGNS.food, home.food > 0 ? 'You are starving. Go home and eat' : 'You are starving. Fetch food'];
  }
  if (view.isLeaving) return undefined;
  if (home.shield <= 0) return [SIGNS.danger, 'The shield is down!'];
  if (isEscape && view.zombies.some((zombie) => isWithin(site, zombie)))
    return [SIGNS.danger, 'Zombies in the shelter!'];
  return isShieldLow(scene) ? [SIGNS.fuel, 'The shield needs fuel'] : undefined;
}

/** The one danger that matters most now, for as long as it lasts. */
export class Warning {
  private readonly slot = new Slot('shelter-warning', 'alert');
  readonly element = this.slot.element;

  show(scene: Scene): void {
    const [sign, words] = dangerOf(scene) ?? [];
    this.slot.show(words, () => [glyph(sign!), words!]);
  }
}

// The player's own panels: his health and hunger, and his gun.

const LOW_SHARE = 0.3;

/** An icon and a bar, out of 100. */
export class Meter {
  private readonly bar = bar();
  readonly element: HTMLElement;

  constructor(label: string, sign: Sign, colour: string) {
    this.element = element('div', 'shelter-meter', glyph(sign), element('span', '', label), this.bar);
    this.element.role = 'meter';
    this.element.ariaValueNow = '100';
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

export function gunRemark({ reloading, rounds }: Own, { isEscape, home }: Situation): string {
  if (reloading > 0) return 'Reloading…';
  return rounds ? '' : isEscape && home.ammo === 0 ? 'No ammo at home!' : 'Reload at the shelter';
}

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

  show(scene: Scene): void {
    const {
      me,
      view: { own },
      home,
      isEscape,
      config,
    } = scene;
    setShown(this.element, me !== undefined);
    if (!own) return;
    for (const [index, shell] of this.shells.entries()) setShare(shell, index < own.rounds ? 1 : own.reloading);
    setText(this.count, String(own.rounds));
    setText(this.stock, `/ ${isEscape ? home.ammo : config.tuning.gun.rounds}`);
    setText(this.remark, gunRemark(own, scene));
    this.element.classList.toggle('empty', !own.rounds && !own.reloading);
  }
}

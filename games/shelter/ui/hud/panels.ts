// The group's panels: the shield, the clock and the stores.
import { clockText } from '../../../../src/engine/ticks.ts';
import { element, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { Gauge } from '../../../../src/kit/hud/meters.ts';
import { TICKS_PER_SECOND } from '../../rules/clock.ts';
import { JERRYCAN } from '../icons.ts';
import { isAlive, isBusDue, isShieldLow, type Scene, secondsToBus } from './scene.ts';
import { glyph, SIGNS } from './signs.ts';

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
  readonly element = element('div', 'shelter-clock', this.label, this.figure);

  constructor() {
    this.element.role = 'timer';
  }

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

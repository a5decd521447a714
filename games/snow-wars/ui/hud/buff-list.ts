// The player's buffs, each with its timer, in the order picked up.
import { TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { element, icon, setShare, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { RUN } from '../../../../src/kit/hud/icons.ts';
import { bar } from '../../../../src/kit/hud/meters.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import { BUFF_NAMES, type Buff, type BuffKind } from '../../rules/buffs.ts';
import type { Tuning } from '../../rules/tuning.ts';
import { BUFF_COLOURS } from '../palette.ts';
import { HEART_PLUS, HEART_SHIELD, ICE_SHIELD, INFINITY, SNOWFLAKE_2, WINGFOOT } from './icons.ts';

const ENDING_SECONDS = 3;

export const BUFF_LABELS: Record<BuffKind, { name: string; path: string }> = {
  infiniteHealth: { name: BUFF_NAMES.infiniteHealth, path: HEART_SHIELD },
  infiniteAmmo: { name: BUFF_NAMES.infiniteAmmo, path: INFINITY },
  infiniteStamina: { name: BUFF_NAMES.infiniteStamina, path: RUN },
  superSnowball: { name: BUFF_NAMES.superSnowball, path: SNOWFLAKE_2 },
  healthBoost: { name: BUFF_NAMES.healthBoost, path: HEART_PLUS },
  speedBoost: { name: BUFF_NAMES.speedBoost, path: WINGFOOT },
  iceArmour: { name: BUFF_NAMES.iceArmour, path: ICE_SHIELD },
};

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function explain(kind: BuffKind, tuning: Tuning, controls: Controls): (Node | string)[] {
  const key = controls.device.value === 'touch' ? 'Tap Super' : element('kbd', '', controls.labelOf('super'));
  return {
    infiniteHealth: ['Nothing can hurt you'],
    infiniteAmmo: ['Throws cost no snow'],
    infiniteStamina: ['Sprint for free, then burn out'],
    superSnowball: [key, ` to throw one for ${tuning.superCostHealth} snow`],
    healthBoost: [`Snow regrows ${tuning.healthBoostFactor} times as fast`],
    speedBoost: [`You move ${percent(tuning.speedBoostFactor - 1)} faster`],
    iceArmour: [`Snowballs hurt ${percent(1 - tuning.iceArmourFactor)} less`],
  }[kind];
}

interface Chip {
  element: HTMLElement;
  fill: HTMLElement;
  seconds: HTMLElement;
}

function chipFor({ kind }: Buff): Chip {
  const { name, path } = BUFF_LABELS[kind];
  const [fill, seconds] = [bar(), element('b')];
  const reading = element('div', '', element('span', '', name), fill, seconds);
  const chip = element('div', 'panel snow-buff', element('span', 'hud-badge', icon(path)), reading);
  chip.dataset.buff = kind;
  setStyle(chip, '--colour', BUFF_COLOURS[kind]);
  return { element: chip, fill, seconds };
}

export class BuffList {
  readonly element = element('div', 'snow-buffs');
  private chips: Chip[] = [];

  show(buffs: readonly Buff[], ownTick: number): void {
    const isSame =
      buffs.length === this.chips.length &&
      buffs.every(({ kind }, at) => this.chips[at]!.element.dataset.buff === kind);
    if (!isSame) {
      this.chips = buffs.map(chipFor);
      this.element.replaceChildren(...this.chips.map((chip) => chip.element));
    }
    for (const [at, { givenAt, until }] of buffs.entries()) {
      const chip = this.chips[at]!;
      const left = Math.max(1, Math.ceil((until - ownTick) / TICKS_PER_SECOND));
      setShare(chip.fill, (until - ownTick) / (until - givenAt));
      setText(chip.seconds, String(left));
      chip.element.classList.toggle('ending', left <= ENDING_SECONDS);
    }
  }
}

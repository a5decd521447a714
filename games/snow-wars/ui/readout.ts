// What a player's controller shows: his snow, his stamina and his buffs.

import type { Readout } from '../../../src/engine/controller.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import { has } from '../rules/buffs.ts';
import { type Config, FULL } from '../rules/state.ts';
import { tuningOf } from '../rules/teams.ts';
import { canAfford } from '../rules/throwing.ts';
import type { View } from '../rules/view.ts';
import { BUFF_LABELS } from './hud/buff-list.ts';
import { LOW_HEALTH, snowFigure } from './hud/vitals.ts';

const MAX_BUFFS_LISTED = 3;

export function readoutOf({ view, ownTick }: Frame<View>, config: Config): Readout {
  const own = view.own!;
  const tuning = tuningOf(own.seat, config);
  const { health, stamina, isBurntOut, diedAt } = own;
  const buzzAt = Math.max(own.lastHurt?.at ?? 0, diedAt ?? 0);
  if (diedAt !== undefined)
    return {
      gauges: [],
      notes: ['In pieces!'],
      buttons: { throw: false, jump: false, sprint: false, super: false },
      buzzAt,
    };
  const secondsLeft = (until: number): number => Math.max(1, Math.ceil((until - ownTick) / TICKS_PER_SECOND));
  const buttons: Readout['buttons'] = {};
  if (!canAfford(own, 'snowball', tuning)) buttons.throw = false;
  if (!has(own, 'superSnowball') || !canAfford(own, 'super', tuning)) buttons.super = false;
  if (isBurntOut) buttons.sprint = false;
  return {
    gauges: [
      { label: 'Snow', share: health / FULL, text: snowFigure(health), isLow: health < LOW_HEALTH },
      { label: 'Stamina', share: stamina / FULL, text: isBurntOut ? 'Burnt out' : '', isLow: isBurntOut },
    ],
    notes: own.buffs
      .slice(-MAX_BUFFS_LISTED)
      .map(({ kind, until }) => `${BUFF_LABELS[kind].name}: ${secondsLeft(until)} s`),
    buttons,
    buzzAt,
  };
}

// Whether choices matter in last-stand: how each level fares, what a hard bot picks, and what a fixed habit costs it.

import { HABITS } from '../games/zombie-attack/bots/habits.ts';
import { zombieAttack } from '../games/zombie-attack/rules/game.ts';
import { HORDE_KINDS } from '../games/zombie-attack/rules/hordes.ts';
import { CALLING_KINDS } from '../games/zombie-attack/rules/survivors.ts';
import type { Config } from '../games/zombie-attack/rules/town.ts';
import { WEAPON_KINDS } from '../games/zombie-attack/rules/weapons.ts';
import { pickRate, study } from '../games/zombie-attack/tools/picks.ts';
import { configure } from '../src/engine/settings.ts';
import type { Figure } from './figure.ts';

const RUNS = 500;

export async function measureLastStand(): Promise<Figure[]> {
  const config = configure<Config>(zombieAttack, { players: 1 });
  const free = study(config, RUNS);
  const picks = [...WEAPON_KINDS, ...CALLING_KINDS].map((kind) => {
    const byHorde = HORDE_KINDS.map((horde) => Math.round(100 * pickRate(free, kind, horde)));
    return {
      name: `Taken: ${kind} (by horde ${byHorde.join(' ')})`,
      value: 100 * pickRate(free, kind),
      unit: '% of offers',
      atMost: 80,
    };
  });
  const habits = Object.entries(HABITS).map(([name, habit]) => ({
    name: `Sees the dawn, with the habit ${name}`,
    value: 100 * study(config, RUNS, habit).dawnRate,
    unit: '%',
    atMost: Number((100 * free.dawnRate).toFixed(1)),
  }));
  return [{ name: 'A hard bot alone sees the dawn', value: 100 * free.dawnRate, unit: '%' }, ...habits, ...picks];
}

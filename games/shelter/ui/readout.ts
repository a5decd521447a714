// What a player's controller shows: his gun, his health and his food, and what Use and Call would do.
import type { Gauge, Readout } from '../../../src/engine/controller.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { gunRemark } from './hud/panels.ts';
import { CALLS, hintOf, useWords } from './hud/prompts.ts';
import { nameOf, situationOf } from './hud/scene.ts';

const LOW_PERCENT = 30;

const gaugeOf = (label: string, percent: number): Gauge => ({
  label,
  share: percent / 100,
  text: `${percent}`,
  isLow: percent < LOW_PERCENT,
});

const FATES = { none: 'You are down.', zombie: 'You are a zombie.', person: 'You made it!' };

export function readoutOf(frame: Frame<View>, config: Config): Readout {
  const situation = situationOf(frame, config);
  const { me, isEscape, seat } = situation;
  const own = frame.view.own!;
  if (!me) {
    const buttons = { shoot: own.body === 'zombie' && 'Bite', use: false, call: false } as const;
    return { gauges: [], notes: [FATES[own.body]], buttons, buzzAt: 0 };
  }
  const { rounds } = own;
  const gun = { label: 'Rounds', share: rounds / config.tuning.gun.rounds, text: `${rounds}`, isLow: !rounds };
  const notes = [
    me.id !== seat && `You are ${nameOf(me, situation)} now.`,
    me.holders > 0 && 'Grabbed!',
    hintOf(me, situation),
    gunRemark(own, situation),
  ];
  return {
    gauges: isEscape ? [gun, gaugeOf('Health', me.health), gaugeOf('Food', me.fullness)] : [gun],
    notes: notes.filter((note): note is string => Boolean(note)),
    buttons: {
      ...(!rounds && { shoot: false }),
      use: own.use ? useWords(own.use, me, situation) : false,
      call: own.call ? CALLS[own.call] : false,
    },
    buzzAt: me.hurtAt,
  };
}

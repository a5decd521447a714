// The options for one press: what a unit can do, found by trying the rules' own actions on copies of the position.
import { type Action, act, actionsOf } from '../../rules/actions.ts';
import { chanceToWin } from '../../rules/combat.ts';
import type { Event } from '../../rules/events.ts';
import { type Config, copyOf, type Position } from '../../rules/position.ts';
import { fightInPuzzle } from '../../rules/state.ts';
import { statsOf, type UnitType } from '../../rules/units.ts';
import { hiddenTypes, type View } from '../../rules/view.ts';

export interface Option {
  actions: Action[];
  /** What would happen if every fight were won. */
  events: Event[];
  after: Position;
  /** Where the unit ends. */
  to: number;
  cost: number;
  /** The units that it would fight, in order. */
  foes: number[];
}

export const has = ({ events }: Option, kind: Event['kind']): boolean => events.some((event) => event.kind === kind);

export const blockMoveOf = ({ events }: Option): Extract<Event, { kind: 'block' }> | undefined =>
  events.find((event) => event.kind === 'block');

/** No option depends on a veiled enemy's type, so any type will do in its place. */
export function standingStill({ position }: View, unit: number): Option {
  const units = position.units.map((each) => ({ ...each, type: each.type === 'veiled' ? 'zombie' : each.type }));
  return { actions: [], events: [], after: { ...position, units }, to: units[unit]!.cell, cost: 0, foes: [] };
}

export function followedBy(option: Option, action: Action, config: Config): Option {
  const after = copyOf(option.after);
  const events = [...option.events];
  act(after, action, config, { fight: () => ({ isWon: true, rolls: [] }), tell: (event) => events.push(event) });
  return {
    ...{ actions: [...option.actions, action], events, after, to: after.units[action.unit]!.cell },
    cost: option.cost + option.after.points - after.points,
    foes: events.flatMap((event) => (event.kind === 'fight' ? [event.defender] : [])),
  };
}

/** Each single action that the unit can take. */
export function singleOptions(view: View, unit: number, config: Config): Option[] {
  const start = standingStill(view, unit);
  return actionsOf(start.after, unit, config).map((action) => followedBy(start, action, config));
}

/** The best walk to each square in reach: a winning one, or else the cheapest. A fight or a victory ends a walk. */
export function walks(view: View, unit: number, config: Config): Option[] {
  const start = standingStill(view, unit);
  const torchesOf = (option: Option): number => option.events.filter(({ kind }) => kind === 'torch').length;
  const flameOf = (option: Option): number => option.after.units[unit]!.flame;
  const lead = (one: Option, other: Option): number =>
    Number(has(one, 'win')) - Number(has(other, 'win')) ||
    other.cost - one.cost ||
    torchesOf(one) - torchesOf(other) ||
    flameOf(one) - flameOf(other);

  const best = new Map<number, Option>();
  const seen = new Set<string>();
  const queue = [start];
  for (const option of queue) {
    for (const action of actionsOf(option.after, unit, config)) {
      if (action.kind !== 'move') continue;
      const next = followedBy(option, action, config);
      const key = [next.to, next.cost, flameOf(next), torchesOf(next), next.after.units[unit]!.hasFreeStep].join();
      if (seen.has(key)) continue;
      seen.add(key);
      const rival = best.get(next.to);
      if (next.to !== start.to && (!rival || lead(next, rival) > 0)) best.set(next.to, next);
      if (!next.foes.length && !has(next, 'win')) queue.push(next);
    }
  }
  return [...best.values()];
}

interface Odds {
  min: number;
  max: number;
}

export function oddsOf({ actions, after, foes }: Option, view: View, config: Config): Odds {
  const attacker = after.units[actions[0]!.unit]!;
  const { puzzle } = config.map;
  const bonus = statsOf(attacker.type, config, attacker.side).combatBonus;
  function against(type: UnitType): number {
    const { combatBonus } = statsOf(type, config, 1 - attacker.side);
    return puzzle ? Number(fightInPuzzle(puzzle)(bonus, combatBonus).isWon) : chanceToWin(bonus, combatBonus);
  }

  /** One chance for each assignment of types to the veiled enemies. */
  function chances([foe, ...rest]: number[], hidden: UnitType[]): number[] {
    if (foe === undefined) return [1];
    const { type } = view.position.units[foe]!;
    return (type === 'veiled' ? hidden : [type]).flatMap((guess) => {
      const others = hidden.filter((each) => each !== guess);
      return chances(rest, others).map((chance) => chance * against(guess));
    });
  }
  const all = chances(foes, hiddenTypes(view, 1 - attacker.side, config));
  return { min: Math.min(...all), max: Math.max(...all) };
}

/** The chance of winning every fight that an option leads to, from what the player may know. */
export function oddsLabel({ min, max }: Odds): string {
  if (min === 1 || max === 0) return min ? 'Wins' : 'Loses';
  const [low, high] = [min, max].map((chance) => Math.min(99, Math.max(1, Math.round(chance * 100))));
  return low === high ? `${low}%` : `${low}–${high}%`;
}

// The game in words: units and their abilities, events, and what an option would do.
import { tuningFor } from '../../../../src/engine/tuning.ts';
import { SIDE_NAMES } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import type { Config, Position } from '../../rules/position.ts';
import { statsOf, type UnitType } from '../../rules/units.ts';
import type { SeenType, View } from '../../rules/view.ts';
import { blockMoveOf, has, type Option, oddsLabel, oddsOf } from './options.ts';

export const NAMES: Record<SeenType, string> = {
  ...{ ninja: 'Ninja', zombie: 'Zombie', dragon: 'Dragon' },
  ...{ wizard: 'Wizard', robot: 'Robot', veiled: 'Stranger' },
};

export const counted = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

/** A name such as "Heave!" has its own. */
export const withStop = (name: string): string => (/[.!?]$/.test(name) ? name : `${name}.`);

export const signed = (bonus: number): string => (bonus < 0 ? `−${-bonus}` : `+${bonus}`);

export const giftOf = (type: UnitType, { tuning }: Config, side: number): string =>
  ({
    ninja: 'Dashes two squares a point when not carrying a flame.',
    zombie: 'Comes back sooner after a defeat.',
    dragon: 'The best in a fight, and hard to stop.',
    wizard: `Stands still and lifts a block up to ${counted(tuningFor(tuning, side).telekinesisSquares, 'square')} away, sideways too.`,
    robot: 'Shifts blocks cheaply.',
  })[type];

export function numbersOf(type: UnitType, config: Config, side: number): [label: string, value: string][] {
  const stats = statsOf(type, config, side);
  return [
    ['Points a turn', `${stats.points}`],
    ['A move costs', `${stats.movePoints}`],
    ['A block costs', `${stats.blockPoints}`],
    ['In a fight', signed(stats.combatBonus)],
    ['Flame lasts', counted(stats.flameTurns, 'turn')],
    ['Defeat costs', counted(stats.awayTurns, 'turn')],
  ];
}

const VERBS = { push: 'pushed', pull: 'pulled', lift: 'lifted' };

/** One line for each thing done, with a run of steps as one. */
export function linesOf(events: readonly Event[], { units }: Position<SeenType>): string[] {
  const name = (unit: number): string => NAMES[units[unit]!.type];
  const lines: string[] = [];
  let walk: { unit: number; squares: number; line: number } | undefined;
  events.forEach((event, at) => {
    const before = events[at - 1];
    if (event.kind === 'step') {
      if (before?.kind === 'block' && before.how !== 'lift') return;
      if (walk?.unit !== event.unit) walk = { unit: event.unit, squares: 0, line: lines.length };
      lines[walk.line] = `${name(event.unit)} moved ${counted(++walk.squares, 'square')}`;
    }
    if (event.kind === 'turn') lines.push(`${SIDE_NAMES[event.side]} rolled ${event.dice.join(' + ')}`);
    if (event.kind === 'block') lines.push(`${name(event.unit)} ${VERBS[event.how]} a block`);
    if (event.kind === 'torch') lines.push(`${name(event.unit)} lit a torch`);
    if (event.kind === 'flame' && before?.kind !== 'torch') lines.push(`${name(event.unit)} took a flame`);
    if (event.kind === 'flameOut') lines.push(`${name(event.unit)}'s flame went out`);
    if (event.kind === 'reveal') lines.push(`${name(event.unit)} was unveiled`);
    if (event.kind === 'return') lines.push(`${name(event.unit)} came back`);
    if (event.kind === 'win') lines.push(`${name(event.unit)} carried the fire to the enemy base`);
    if (event.kind === 'fight') {
      const verb = event.loser === event.defender ? 'beat' : 'lost to';
      lines.push(`${name(event.attacker)} ${verb} ${name(event.defender)}`);
    }
  });
  return lines;
}

export function optionInWords(option: Option, view: View, config: Config): string {
  const { units } = view.position;
  const how = blockMoveOf(option)?.how;
  const doing = how ? `${how[0]!.toUpperCase()}${how.slice(1)} the block` : 'Move here';
  const parts = [`${doing} for ${counted(option.cost, 'point')}`];
  if (option.foes.length) {
    const fighter = (unit: number): string => {
      const { type, side } = units[unit]!;
      return type === 'veiled' ? 'a stranger' : `${NAMES[type]} ${signed(statsOf(type, config, side).combatBonus)}`;
    };
    const odds = oddsLabel(oddsOf(option, view, config));
    const verdict = config.map.puzzle ? odds.toLowerCase() : `${odds} to win`;
    return `${fighter(option.actions[0]!.unit)} against ${option.foes.map(fighter).join(', then ')}: ${verdict}.`;
  }
  if (has(option, 'win')) parts.push('win the game');
  else if (has(option, 'torch')) parts.push('light a torch');
  else if (has(option, 'flame')) parts.push('take a flame');
  if (has(option, 'reveal')) parts.push('give away what this unit is');
  return `${parts.join(', and ')}.`;
}

// Text for screen readers: what is on each square, and each event with its places and its dice.
import { type Board, NONE, SIDE_NAMES } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import type { Config, Position, Unit } from '../../rules/position.ts';
import { statsOf } from '../../rules/units.ts';
import type { SeenType } from '../../rules/view.ts';
import type { Layout } from '../board/layout.ts';
import { counted, linesOf, NAMES } from './words.ts';

export function placeOf(cell: number, { pointOf }: Layout): string {
  const { x, y } = pointOf(cell);
  return `row ${y + 1}, column ${x + 1}`;
}

export function flameOf({ type, flame }: Unit<SeenType>): string {
  if (!flame) return '';
  return type === 'veiled' ? ', with a flame' : `, with a flame for ${counted(flame, 'turn')}`;
}

/** By cell. */
export function contentsOf(board: Board, { units, blocks, torches }: Position<SeenType>): string[] {
  const words: string[] = board.isOpen.map((isOpen) => (isOpen ? 'Empty' : 'Ruin'));
  for (const [side, cell] of board.bases.entries()) words[cell] = `Base of ${SIDE_NAMES[side]}`;
  for (const [torch, cell] of board.torches.entries()) {
    words[cell] = torches[torch] === NONE ? 'Unlit torch' : `Torch of ${SIDE_NAMES[torches[torch]!]}`;
  }
  for (const cell of blocks) words[cell] = 'Block';
  for (const unit of units) {
    if (unit.cell !== NONE) words[unit.cell] = `${NAMES[unit.type]} of ${SIDE_NAMES[unit.side]}${flameOf(unit)}`;
  }
  return words;
}

/** A run of one unit's steps is one sentence. */
export function spoken(events: readonly Event[], position: Position<SeenType>, config: Config, layout: Layout): string {
  const total = (unit: number, die: number): number => {
    const { type } = position.units[unit]!;
    return die + (type === 'veiled' ? 0 : statsOf(type, config).combatBonus);
  };
  const sentences = events.flatMap((event, at) => {
    const [before, next] = [events[at - 1], events[at + 1]];
    if (event.kind === 'step') {
      const isWalkingOn = next?.kind === 'step' && next.unit === event.unit;
      return isWalkingOn ? [] : `${NAMES[position.units[event.unit]!.type]} moved to ${placeOf(event.to, layout)}`;
    }
    if (event.kind === 'flame' && before?.kind === 'torch') return [];
    const [line] = linesOf([event], position);
    if (event.kind === 'block' || event.kind === 'return') return `${line} to ${placeOf(event.to, layout)}`;
    if (event.kind !== 'fight') return line!;
    const [attack, defence] = event.rolls.at(-1)!;
    const { side, type } = position.units[event.loser]!;
    const score = `${total(event.attacker, attack)} against ${total(event.defender, defence)}`;
    return `${line}, ${score}. ${NAMES[type]} of ${SIDE_NAMES[side]} leaves the board`;
  });
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

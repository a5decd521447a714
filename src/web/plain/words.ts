// Any JSON value as a few words, for a game that has no screen of its own.
import { inWords } from '../../lab/words.ts';

export const isSimple = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** `{ kind: 'move', unit: 2 }` is "move, unit 2". */
export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '–';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isSimple(value)) return String(value);
  if (Array.isArray(value))
    return value.map((item) => (isSimple(item) ? textOf(item) : `(${textOf(item)})`)).join(', ') || '–';
  return Object.entries(value)
    .map(([key, part]) => (/^(kind|type)$/.test(key) ? textOf(part) : `${inWords(key).toLowerCase()} ${textOf(part)}`))
    .join(', ');
}

export const moveText = (move: unknown): string => textOf(move).replace(/^./, (letter) => letter.toUpperCase());

// One half of a map copied on to the other, in the symmetry that is fair for its game.
import type { Spot } from '../../engine/vector.ts';
import type { EditorMap, Head, Thing } from '../../kit/editor-spec.ts';
import { neat, neatTurn } from './edits.ts';
import type { MapFormat } from './format.ts';

const WAYS = { west: [1, 0], east: [-1, 0], north: [0, 1], south: [0, -1] } as const;
export type Half = keyof typeof WAYS;

export const halvesOf = ({ editorSpec }: MapFormat): Half[] =>
  editorSpec.symmetry === 'flip' ? ['west', 'east'] : ['west', 'east', 'north', 'south'];

export function twinOf(format: MapFormat, head: Head, thing: Thing): Thing {
  const middle = format.middleOf(head);
  const isFlip = format.editorSpec.symmetry === 'flip';
  const image = ({ x, z }: Spot): Spot => ({ x: neat(2 * middle.x - x), z: isFlip ? z : neat(2 * middle.z - z) });
  const { to, turn } = thing;
  return {
    ...{ ...thing, ...image(thing), ...format.editorSpec.twin?.(thing) },
    ...(to && { to: image(to) }),
    ...(turn !== undefined && { turn: neatTurn(isFlip ? -turn : turn + 180) }),
  };
}

/** The twins that the game adds by itself. What is at the very middle has none. */
export const echoOf = (format: MapFormat, head: Head, thing: Thing): Thing | undefined =>
  format.editorSpec.isTwinned?.(head) && (thing.x || thing.z || thing.to) ? twinOf(format, head, thing) : undefined;

/** Each twin follows its original, so that what lies on top does so in both halves. */
export function mirror(format: MapFormat, { head, things }: EditorMap, kept: Half): EditorMap {
  const middle = format.middleOf(head);
  const [across, down] = WAYS[kept];
  /** Below 0 in the kept half. Half a turn takes one end of the dividing line to the other, so that is split too. */
  function sideOf({ x, z, to = { x, z } }: Thing): number {
    const [dx, dz] = [neat((x + to.x) / 2 - middle.x), neat((z + to.z) / 2 - middle.z)];
    return dx * across + dz * down || (format.editorSpec.symmetry === 'turn' ? dz * across + dx * down : 0);
  }
  const mirrored = things.flatMap((thing) => {
    const [twin, kind] = [twinOf(format, head, thing), format.kindOf(thing)];
    if (!sideOf(thing) || (kind.isSingle && format.kindOf(twin) === kind)) return [thing];
    return sideOf(thing) < 0 ? [thing, twin] : [];
  });
  return { head, things: mirrored };
}

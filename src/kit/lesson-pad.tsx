// A pad, with a line from each control that a game uses to what it does.
import type { JSX } from 'preact';
import type { KeyList } from './lesson.ts';
import { GOLD, INK } from './lesson-art.tsx';

const MIDDLE = 170;
/** Where each control is, and half its width and height. */
const SPOTS: Record<string, readonly [x: number, y: number, across: number, down: number]> = {
  ...{ LT: [128, 19, 12, 8], RT: [212, 19, 12, 8], LB: [128, 36, 18, 7], RB: [212, 36, 18, 7] },
  ...{ Back: [160, 56, 6, 4], Start: [180, 56, 6, 4], 'Left stick': [126, 68, 12, 12], 'D-pad': [149, 94, 11, 11] },
  ...{ Y: [214, 56, 7, 7], X: [201, 69, 7, 7], B: [227, 69, 7, 7], A: [214, 82, 7, 7] },
  'Right stick': [189, 95, 11, 11],
} as const;
const OTHER_NAMES: Record<string, string> = {
  ...{ L3: 'Left stick', R3: 'Right stick' },
  ...{ '↑': 'D-pad', '↓': 'D-pad', '←': 'D-pad', '→': 'D-pad' },
};
const LONGEST_LINE = 13;

const spotsOf = (key: string): string[] =>
  (SPOTS[key] ? [key] : key.split(' ')).map((each) => OTHER_NAMES[each] ?? each).filter((each) => SPOTS[each]);

/** In one line, or two if it is long. */
export function Label({ x, y, anchor, children }: { x: number; y: number; anchor: string; children: string }) {
  const cut = children.length > LONGEST_LINE ? children.lastIndexOf(' ', LONGEST_LINE) : -1;
  const lines = cut < 0 ? [children] : [children.slice(0, cut), children.slice(cut + 1)];
  return (
    <g font-size="13" fill={INK} stroke="none" text-anchor={anchor}>
      {lines.map((line, at) => (
        <text key={line} x={x} y={y + 10 + 12 * at - 6 * lines.length}>
          {line}
        </text>
      ))}
    </g>
  );
}

export function Pad({ keys }: { keys: KeyList }): JSX.Element {
  const used = keys.flatMap(([key]) => spotsOf(key));
  const callouts = keys
    .flatMap(([key, does]) => {
      const spot = SPOTS[spotsOf(key)[0] ?? ''];
      return spot ? [{ x: spot[0], y: spot[1], does: OTHER_NAMES[key] ? `${key}: ${does}` : does }] : [];
    })
    .sort((one, other) => one.y - other.y || other.x - one.x);
  const sides = [callouts.filter(({ x }) => x < MIDDLE), callouts.filter(({ x }) => x >= MIDDLE)];
  return (
    <>
      <path
        d="M124 42H216Q240 42 245 78T240 128Q228 134 212 112H128Q112 134 100 128T95 78 124 42Z"
        fill="#cbb8f2"
        stroke-width="3"
      />
      {sides.map((side, isRight) =>
        side.map(({ x, y, does }, at) => {
          const level = (150 * (at + 0.5)) / side.length;
          return (
            <g key={does}>
              <path d={`M${x} ${y}L${isRight ? 251 : 89} ${level}`} stroke="#d81b74" stroke-width="1.5" />
              <Label x={isRight ? 254 : 86} y={level} anchor={isRight ? 'start' : 'end'}>
                {does}
              </Label>
            </g>
          );
        }),
      )}
      {Object.entries(SPOTS).map(([name, [x, y, across, down]]) => (
        <g key={name} transform={`translate(${x} ${y})`} fill={used.includes(name) ? GOLD : '#fff'}>
          {name === 'D-pad' ? (
            <path d="M-4-11H4V-4H11V4H4V11H-4V4H-11V-4H-4Z" />
          ) : (
            <rect x={-across} y={-down} width={2 * across} height={2 * down} rx={down} />
          )}
          {name.endsWith('stick') && <circle r="6" />}
          <text y="3.5" font-size="10" fill={INK} stroke="none" text-anchor="middle">
            {name.length < 3 && name}
          </text>
        </g>
      ))}
    </>
  );
}

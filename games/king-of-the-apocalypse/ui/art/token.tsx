// A unit's token: round for Atlantis, hexagonal for El Dorado, and a hooded mystery under the veil.
import type { ComponentChildren, JSX } from 'preact';
import type { SeenType } from '../../rules/view.ts';
import { SIDE_ICONS, UNIT_ICONS } from '../../tools/icons.ts';
import { EDGE, INK, paint, SIDES, SQUARE } from './palette.tsx';

/** One square's worth of drawing, which may spill over its edges. */
export function Art({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="kota-art" viewBox={`${-SQUARE / 2} ${-SQUARE / 2} ${SQUARE} ${SQUARE}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function Glyph({ path, size, fill }: { path: string; size: number; fill: string }): JSX.Element {
  return <path d={path} fill={fill} transform={`translate(${-size / 2} ${-size / 2}) scale(${size / 512})`} />;
}

export function Token({ side, type }: { side: number; type: SeenType }): JSX.Element {
  const { shape, dark, light, glyph } = SIDES[side]!;
  return (
    <>
      <path d={shape} transform="translate(0 4)" fill={dark} {...EDGE} />
      <g transform="translate(0 -3)">
        <path d={shape} fill={paint(`token-${side}`)} {...EDGE} />
        <path d={shape} transform="scale(.87)" fill="none" stroke="#fff" opacity=".55" stroke-width="2" />
        {type === 'veiled' ? (
          <>
            <path d="M0 -20C11 -15 17 -3 16 13Q0 23 -16 13C-17 -3 -11 -15 0 -20Z" fill={INK} />
            <text y="11" font-size="27" fill={light}>
              ?
            </text>
          </>
        ) : (
          <Glyph path={UNIT_ICONS[type]} size={36} fill={glyph} />
        )}
      </g>
    </>
  );
}

export const TokenArt = (unit: { side: number; type: SeenType }): JSX.Element => (
  <Art>
    <Token side={unit.side} type={unit.type} />
  </Art>
);

export function portraitOf(side: number): string {
  const { main, glyph } = SIDES[side]!;
  const emblem = `<path d="${SIDE_ICONS[side]}" fill="${glyph}"/>`;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-128 -128 768 768"><path d="M-128 -128h768v768h-768Z" fill="${main}"/>${emblem}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

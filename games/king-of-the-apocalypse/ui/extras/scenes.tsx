// The pictures of the story, each 1280 by 560, drawn with the board's own pieces.
import type { JSX } from 'preact';
import { At } from '../../../../src/kit/lesson-art.tsx';
import { NONE } from '../../rules/board.ts';
import { UNIT_TYPES } from '../../rules/units.ts';
import { City } from '../art/backdrop.tsx';
import { EDGE, INK, paint } from '../art/palette.tsx';
import { Base, Block, Crown, Flame, Glow, Shadow, Torch } from '../art/pieces.tsx';
import { Ruin } from '../art/ruins.tsx';
import { Token } from '../art/token.tsx';

export const Carrier = ({ side }: { side: number }): JSX.Element => (
  <>
    <Glow side={side} />
    <Shadow width={25} />
    <Token side={side} type={side ? 'dragon' : 'ninja'} />
    <At x={side ? -22 : 22} y={-12} tilt={side ? -14 : 14}>
      <Flame side={side} />
    </At>
  </>
);

const Street = (): JSX.Element => (
  <>
    <City />
    <path d="M-5 440l180 -12l140 14l260 -16l210 12l250 -14l250 16V570H-5Z" fill="#8a7086" {...EDGE} stroke-width="5" />
    <path d="M0 505H1280" stroke="#574f74" stroke-width="60" />
    <path d="M20 505H1280" stroke="#e8dccb" opacity=".4" stroke-width="8" stroke-dasharray="50 50" />
  </>
);

const ruinsAt = (places: number[], size: number): JSX.Element[] =>
  places.map((x, variant) => (
    <At key={x} x={x} y={450 - size * 29} size={size}>
      <Ruin variant={variant * 3} />
    </At>
  ));

export const Meteor = (): JSX.Element => (
  <>
    <Street />
    {ruinsAt([110, 300, 490, 1150], 2.6)}
    <g class="kota-meteor">
      <At x={760} y={310} size={5}>
        <Glow side={1} />
        <path
          d="M-17 -15L22 -50L16 -33L58 -58L36 -20L52 -25L16 18A23 23 0 0 1 -17 -15Z"
          fill={paint('fire-1')}
          {...EDGE}
          stroke-width="1.5"
        />
        <path d="M-9 -14L35 -36L15 9Z" fill="#fff3c4" />
        <path d="M-19 -4l7 -12l15 -3l13 9l3 14l-9 13l-15 2l-12 -9Z" fill="#5a3350" {...EDGE} stroke-width="2" />
        <path
          d="M-11 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M3 -8a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M2 9a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"
          fill={INK}
        />
      </At>
    </g>
  </>
);

export const Core = (): JSX.Element => (
  <>
    <City />
    {['#4a2a62', '#6e2f66', '#a8405f', '#e2683f'].map((fill, layer) => (
      <path key={fill} d={`M-5 ${140 + layer * 115}q160 -30 320 0t320 0t320 0t330 0V570H-5Z`} fill={fill} {...EDGE} />
    ))}
    <At x={640} y={600} size={5}>
      <Glow side={1} />
      <circle r="28" fill={paint('fire-1')} {...EDGE} stroke-width="1" />
    </At>
    {[0, 1].map((side) => (
      <g key={side}>
        <path
          d={side ? 'M810 510Q1080 470 1130 130' : 'M470 510Q200 470 150 130'}
          fill="none"
          {...EDGE}
          stroke-width="120"
        />
        {UNIT_TYPES.map((type, place) => (
          <At
            key={type}
            x={640 + (side ? 1 : -1) * [490, 460, 400, 310, 200][place]!}
            y={[130, 250, 365, 450, 495][place]!}
            size={1.75}
          >
            <Glow side={side} />
            <Token side={side} type={type} />
          </At>
        ))}
      </g>
    ))}
  </>
);

export const Rivals = (): JSX.Element => (
  <>
    <Street />
    {ruinsAt([480, 800, 640], 2.8)}
    {[0, 1].map((side) => (
      <g key={side}>
        <At x={side ? 1110 : 170} y={330} size={4}>
          <Base side={side} />
        </At>
        <At x={side ? 930 : 350} y={460} size={2.2}>
          <Shadow width={25} />
          <Token side={side} type="wizard" />
          <text class="kota-figure" y="-38" font-size="36">
            ?!
          </text>
        </At>
      </g>
    ))}
  </>
);

export const Race = (): JSX.Element => (
  <>
    <Street />
    <At x={640} y={170} size={4}>
      <Crown side={0} />
    </At>
    {[0, 0, NONE, 1, 1].map((side, place) => (
      <At key={place} x={[90, 260, 640, 1020, 1190][place]!} y={390} size={2.2}>
        <Torch side={side} />
      </At>
    ))}
    <At x={640} y={490} size={2}>
      <Block />
    </At>
    {[0, 1].map((side) => (
      <At key={side} x={side ? 850 : 430} y={440} size={3}>
        <Carrier side={side} />
      </At>
    ))}
  </>
);

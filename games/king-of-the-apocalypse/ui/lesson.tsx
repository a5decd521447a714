// The three-picture tutorial of King of the Apocalypse.
import type { JSX } from 'preact';
import type { Lesson } from '../../../src/kit/lesson.ts';
import { Arrow, At, Bang, Die, type Place, Word } from '../../../src/kit/lesson-art.tsx';
import { SIDE_ICONS } from '../tools/icons.ts';
import { SIDES } from './art/palette.tsx';

const Token = ({ side = 0, ...place }: Place & { side?: 0 | 1 }): JSX.Element => (
  <At size={0.55} {...place}>
    <path d={SIDES[side].shape} fill={SIDES[side].main} stroke-width="4" />
    <path d={SIDE_ICONS[side]} transform="translate(-16 -17) scale(.063)" fill={SIDES[side].glyph} stroke="none" />
  </At>
);

const Flame = (place: Place): JSX.Element => (
  <At {...place}>
    <path d="M0 0C-12 0-10-12-5-16-4-12-2-12-2-12-3-18 0-22 3-24 3-16 10-14 9-7 8-2 5 0 0 0Z" fill={SIDES[0].light} />
  </At>
);

const Squares = (): JSX.Element => <path d="M0 50H120M0 80H120M30 50V90M60 50V90M90 50V90" stroke="#2b174740" />;

export const lesson: Lesson = {
  goal: 'Carry a flame from your base to theirs.',
  backdrop: ['#e8746a', '#a8808f'],
  panels: [
    {
      words: 'Spend your roll on steps',
      picture: () => (
        <>
          <Die x={44} y={24} face={2} tilt={-10} size={1.2} />
          <Die x={78} y={24} face={1} tilt={10} size={1.2} />
          {[1, 2, 3].map((cost) => (
            <At key={cost} x={15 + 30 * cost} y={65}>
              <rect x="-13" y="-13" width="26" height="26" rx="5" fill="#7fe0d6" stroke="#fff" />
              <Word x={0} y={6} size={16} fill="#fff">{`${cost}`}</Word>
            </At>
          ))}
          <Token x={16} y={65} />
        </>
      ),
    },
    {
      words: 'Light torches to relay fire',
      picture: () => (
        <>
          <Token x={17} y={65} />
          <Flame x={26} y={56} size={0.8} />
          <Flame x={52} y={52} size={1.3} />
          <path d="M40 52H64Q64 63 55 64V72L61 77H43L49 72V64Q40 63 40 52Z" fill={SIDES[0].dark} />
          <Arrow x={75} y={44} />
          <path d="M82 78V66H87V54H92V42H97V30H107V42H112V54H117V66H122V78Z" fill={SIDES[1].main} />
        </>
      ),
    },
    {
      words: 'Push blocks. Neighbours fight',
      picture: () => (
        <>
          <Token x={44} y={24} />
          <Token x={78} y={24} side={1} />
          <Bang x={61} y={20} size={0.8} />
          <Squares />
          <Token x={30} y={65} />
          <rect x="47" y="52" width="26" height="26" rx="5" fill="#f0683f" />
          <Arrow x={88} y={65} />
        </>
      ),
    },
  ],
};

export const tips = [
  'Take a flame beside your base, and carry it to theirs.',
  'Flames burn out. Light torches on the way, and relay the fire.',
  'Roll for points, and spread them over your five units.',
  'Push and pull blocks to bar the road. Neighbours fight.',
];

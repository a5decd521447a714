// The three-picture tutorial of Snow Wars.
import type { JSX } from 'preact';
import type { Lesson } from '../../../src/kit/lesson.ts';
import { Arrow, At, Bang, Flight, type Place, Stroke, Word } from '../../../src/kit/lesson-art.tsx';

const Snowman = ({ isRival, ...place }: Place & { isRival?: boolean }): JSX.Element => (
  <At {...place}>
    <Stroke d="M-10-22-21-29M10-22 21-31" colour="#8a5a3c" width={1.5} />
    <circle cy="-14" r="15" fill="#fff" />
    <circle cy="-36" r="11" fill="#fff" />
    <path
      d={`M-10-28H10V-23H-3V-15H-9Z${isRival ? 'M-11-43 0-60 11-43Z' : 'M-12-43V-46H-7V-56H7V-46H12V-43Z'}`}
      fill={isRival ? '#ff5a5a' : '#3d9bff'}
    />
    <path d="M-1-39v1M6-39v1" />
    <path d="M3-36 16-33 3-31Z" fill="#ff8a2b" stroke-width="1.2" />
  </At>
);

export const lesson: Lesson = {
  goal: 'Knock the other snowmen to bits.',
  backdrop: ['#9fd0ff', '#eef4ff'],
  panels: [
    {
      words: 'Aim high: snowballs drop',
      picture: () => (
        <>
          <Flight d="M40 46Q64-6 92 44" />
          <Snowman x={22} y={82} size={0.9} />
          <Snowman x={100} y={78} size={-0.7} tilt={12} isRival />
          <circle cx="66" cy="20" r="6" fill="#fff" />
          <Bang x={89} y={50} size={0.8} />
        </>
      ),
    },
    {
      words: 'Each throw shrinks you',
      picture: () => (
        <>
          <Snowman x={30} y={82} size={1.15} />
          <Arrow x={66} y={64} />
          <Snowman x={94} y={82} size={0.6} />
          <circle cx="92" cy="22" r="5" fill="#fff" />
          <circle cx="108" cy="32" r="5" fill="#fff" />
        </>
      ),
    },
    {
      words: 'Run through snow to grow',
      picture: () => (
        <>
          <Stroke d="M8 44H26M4 54H28" width={2} />
          <Snowman x={56} y={78} size={1.1} tilt={8} />
          <path d="M14 84q4-14 18-10 8-8 20 0 12-6 22-2 16-16 32 12Z" fill="#fff" />
          <Word x={98} y={44} size={32} fill="#7dff9b">
            +
          </Word>
        </>
      ),
    },
  ],
};

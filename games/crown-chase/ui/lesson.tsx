// The three-picture tutorial of Crown Chase.
import type { JSX } from 'preact';
import type { Lesson } from '../../../src/kit/lesson.ts';
import {
  At,
  Bang,
  Figure,
  Flight,
  GOLD,
  type Place,
  REACHING,
  RUNNING,
  Stroke,
  Word,
} from '../../../src/kit/lesson-art.tsx';

const QUEEN = { shirt: '#ff5fa8', hair: '#ffe07a', legs: RUNNING };
const RIVAL = { shirt: '#2fd9d0', hair: '#5a2d1c', skin: '#c98a5c', legs: RUNNING };

const Crown = (place: Place): JSX.Element => (
  <At {...place}>
    <path d="M-9 0-12-13-5-7 0-15 5-7 12-13 9 0Z" fill={GOLD} />
  </At>
);

export const lesson: Lesson = {
  goal: 'Wear the crown for longest.',
  backdrop: ['#8f5fd6', '#e8b3d4'],
  panels: [
    {
      words: 'Grab the crown and run',
      picture: () => (
        <>
          <path d="M34 0H66L88 82H14Z" fill="#fff5" stroke="none" />
          <Stroke d="M12 46H28M6 56H26M14 66H26" width={2} />
          <Figure x={50} y={81} size={1.15} tilt={6} {...QUEEN}>
            <Crown x={0} y={-47} />
          </Figure>
          <Word x={95} y={40} size={22}>
            +1
          </Word>
        </>
      ),
    },
    {
      words: 'Swipe to steal it',
      picture: () => (
        <>
          <Figure x={28} y={81} tilt={8} arms={REACHING} {...RIVAL} />
          <Figure x={88} y={81} tilt={14} {...QUEEN} />
          <Bang x={70} y={56} />
          <Stroke d="M54 42q9 8 5 24M60 38q9 7 8 16" width={2} />
          <Crown x={64} y={24} tilt={-24} size={1.2} />
        </>
      ),
    },
    {
      words: 'Jump over rivals’ polish',
      picture: () => (
        <>
          <path d="M24 78q4-9 20-6t28-1 26 6-22 7-30 0-22-6Z" fill="#2fd9d0" />
          <Flight d="M8 72Q50 8 112 70" />
          <Figure x={58} y={58} size={0.95} arms="M-5-23-16-29M5-23 17-27" {...QUEEN} />
        </>
      ),
    },
  ],
};

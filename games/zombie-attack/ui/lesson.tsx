// The three-picture tutorial of Zombie Attack!
import type { JSX } from 'preact';
import type { KeyList, Lesson } from '../../../src/kit/lesson.ts';
import { Arrow, Die, Figure, GOLD, Stroke, Word } from '../../../src/kit/lesson-art.tsx';
import { Zombie } from '../../undead/lesson-art.tsx';

const COOK = { shirt: '#ff9b3d', hair: '#6b3a22' };
const NURSE = { shirt: '#2fd9d0', hair: '#231a2e', skin: '#b97a50' };

const Bat = ({ d }: { d: string }): JSX.Element => <Stroke d={d} colour="#e0a560" width={4} />;

export const lesson: Lesson = {
  goal: 'Be the last line standing.',
  backdrop: ['#6b56a8', '#8d869c'],
  panels: [
    {
      words: 'By day, pick people and weapons',
      picture: () => (
        <>
          <circle cx="60" cy="8" r="13" fill={GOLD} />
          <rect x="9" y="22" width="46" height="60" rx="7" fill="#fff7ea" />
          <rect x="65" y="22" width="46" height="60" rx="7" fill="#fff7ea" />
          <Figure x={32} y={76} size={0.9} {...NURSE} />
          <Bat d="M78 70 98 34" />
          <Stroke d="M42 22l5 6 10-13M98 74l5 6 10-13" colour="#7dff9b" />
        </>
      ),
    },
    {
      words: 'By night, they duel in turn',
      picture: () => (
        <>
          <path d="M62 5a11 11 0 1 0 9 16A10 10 0 0 1 62 5Z" fill="#fff7ea" />
          <Figure x={13} y={80} size={0.8} {...NURSE} />
          <Figure x={38} y={82} size={0.9} arms="M0-22 13-23" {...COOK}>
            <Bat d="M13-22 25-44" />
          </Figure>
          <Zombie x={108} y={80} size={-0.8} />
          <Zombie x={84} y={82} size={-0.9} />
        </>
      ),
    },
    {
      words: 'A high roll bites and turns them',
      picture: () => (
        <>
          <Figure x={24} y={82} size={0.9} tilt={-8} {...COOK} />
          <Die x={60} y={20} face={9} tilt={12} size={1.1} />
          <Word x={60} y={50} size={13} fill="#ff8a9a">
            Bite!
          </Word>
          <Arrow x={58} y={66} />
          <Figure x={96} y={82} size={-0.9} {...COOK} skin="#9fd67a" arms="M0-23 17-26M0-20 16-19" />
        </>
      ),
    },
  ],
};

export const tips = [
  'Each day, take in a survivor and pick up weapons.',
  'Each night, your line meets the horde, one duel at a time.',
  'A roll above evasion is a bite, and the bitten change sides.',
  'The last line standing wins.',
];

export const TOUCH_KEYS: KeyList = [
  ['Tap a card', 'Take it'],
  ['Tap a weapon', 'Then who gets it'],
  ['Tap a person', 'Then a new place'],
];

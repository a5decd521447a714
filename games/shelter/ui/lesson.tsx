// The three-picture tutorial of each mode.
import type { JSX } from 'preact';
import type { Lesson } from '../../../src/kit/lesson.ts';
import { Arrow, At, Bang, Figure, GOLD, RUNNING, Stroke, Word } from '../../../src/kit/lesson-art.tsx';
import { Zombie } from '../../undead/lesson-art.tsx';

const HERO = { shirt: '#ff9b3d', hair: '#6b3a22' };

const Shield = ({ d }: { d: string }): JSX.Element => <path d={d} fill="#5ff5e655" stroke="#8ffff3" />;

const classic: Lesson = {
  goal: 'Stay alive, and keep your friends alive.',
  backdrop: ['#4a3d86', '#7d8a78'],
  panels: [
    {
      words: 'The shield keeps them out',
      picture: () => (
        <>
          <Figure x={26} y={80} size={0.8} {...HERO} />
          <Figure x={50} y={80} size={0.8} shirt="#ff5fa8" hair="#231a2e" skin="#b97a50" />
          <Shield d="M2 82C2 2 78 2 78 82Z" />
          <Zombie x={99} y={81} size={-0.9} />
        </>
      ),
    },
    {
      words: 'Few shots. Reload inside',
      picture: () => (
        <>
          <Figure x={22} y={81} arms="M0-22 16-22" {...HERO}>
            <path d="M13-28H29V-23H19V-17H13Z" fill="#c9c4dc" />
          </Figure>
          <Stroke d="M56 56H72" colour={GOLD} width={2} />
          <Zombie x={97} y={81} size={-1} tilt={12} />
          <Bang x={84} y={58} />
          <path d="M44 24V13l4-6 4 6V24ZM56 24V13l4-6 4 6V24Z" fill={GOLD} />
          <path d="M68 24V13l4-6 4 6V24Z" fill="#fff3" />
        </>
      ),
    },
    {
      words: 'Fetch fuel for the shield',
      picture: () => (
        <>
          <Shield d="M78 82C78 12 150 12 150 82Z" />
          <Figure x={28} y={81} tilt={6} legs={RUNNING} arms="M0-22 14-20" {...HERO} />
          <At x={52} y={62}>
            <path d="M-9-8-4-13H9V12H-9Z" fill="#f0433a" />
            <path d="M-4-3 4 7M4-3-4 7" stroke="#fff" />
          </At>
          <Arrow x={76} y={62} />
          <Word x={104} y={70} size={26} fill="#8ffff3">
            +
          </Word>
        </>
      ),
    },
  ],
};

const FRIEND = { shirt: '#ff5fa8', hair: '#231a2e', skin: '#b97a50' };

const forTheBus: Lesson = {
  ...classic,
  goal: 'Hold out, and get everyone on the bus.',
  panels: [
    {
      words: 'Find other survivors early',
      picture: () => (
        <>
          <Figure x={24} y={81} tilt={6} legs={RUNNING} {...HERO} />
          <Arrow x={52} y={60} />
          <Figure x={80} y={81} size={-0.9} arms="M0-22 10-38" {...FRIEND} />
          <Figure x={104} y={80} size={-0.8} shirt="#2fd9d0" hair="#e8c060" />
          <Word x={90} y={22} size={16}>
            Hey!
          </Word>
        </>
      ),
    },
    classic.panels[2],
    {
      words: 'Call everyone to the bus',
      picture: () => (
        <>
          <rect x="48" y="28" width="82" height="44" rx="8" fill={GOLD} />
          <path d="M56 36H70V70H56ZM77 36H91V50H77ZM98 36H112V50H98Z" fill="#8ffff3" />
          <circle cx="100" cy="73" r="8" fill="#352a50" />
          <Figure x={38} y={82} size={0.8} tilt={6} legs={RUNNING} {...FRIEND} />
          <Figure x={14} y={81} size={0.9} tilt={6} legs={RUNNING} {...HERO} />
        </>
      ),
    },
  ],
};

export const lesson: Lesson = { ...classic, modes: { escape: forTheBus } };

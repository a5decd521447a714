// The controls and the help of Snow Wars, which is all that a phone needs to be a controller.
import { JUMP_ACROSS } from '../../../src/kit/hud/icons.ts';
import type { ControllerUi } from '../../../src/kit/screen.ts';
import { SNOWFLAKE_2 } from './hud/icons.ts';
import { PODIUM, SPRINT, THROWING_BALL } from './icons.ts';
import { lesson } from './lesson.tsx';

export const ui: ControllerUi = {
  scheme: {
    game: 'snow-wars',
    buttons: {
      throw: { label: 'Throw', keys: ['KeyF'], mouse: 0, pad: [7], icon: THROWING_BALL },
      jump: { label: 'Jump', keys: ['Space'], pad: [0], icon: JUMP_ACROSS },
      sprint: { label: 'Sprint', keys: ['ShiftLeft', 'ShiftRight'], pad: [10, 4], icon: SPRINT },
      super: { label: 'Super', keys: ['KeyE'], mouse: 2, pad: [6], icon: SNOWFLAKE_2 },
      scores: { label: 'Scores', keys: ['Tab'], pad: [8], icon: PODIUM },
    },
    look: 'always',
  },
  lesson,
  tips: [
    'Your body is your ammunition: each throw costs a little snow.',
    'Run through snow to pack it back on, or go home for a refill.',
    'Snowballs drop as they fly, so aim high and lead your target.',
    'Open presents for buffs, and keep out of the water.',
  ],
};

// Every number of Crown Chase that a designer might change.
import { amount, count, oneOf, perSide, type TuningOf } from '../../../src/engine/tuning.ts';

export const tuningTable = {
  countdownSeconds: amount(3, [0, 10], 'The wait before anyone may move.'),
  matchSeconds: amount(180, [5, 1800], 'The time from the start to the bell.', {
    label: 'Match length',
    offers: [
      [60, '1 min'],
      [120, '2 min'],
      [180, '3 min'],
      [300, '5 min'],
    ],
  }),
  winBy: oneOf(
    [
      ['score', 'Score'],
      ['time', 'Time held'],
    ],
    'What decides the winner.',
    'Winner by',
  ),
  frenzy: oneOf(
    [
      ['on', 'On'],
      ['off', 'Off'],
    ],
    'Whether everyone speeds up at the end.',
    'Frenzy',
  ),
  frenzySeconds: amount(60, [1, 600], 'How long that lasts, up to a third of the match.'),
  frenzySpeedFactor: amount(2, [1, 3], 'Her speed and her grip during it.'),

  ...perSide({
    firstPointsPerSecond: amount(3, [0, 100], 'What the holder scores at the start.'),
    lastPointsPerSecond: amount(6, [0, 100], 'What the holder scores at the end.'),
  }),
  bellPoints: amount(15, [0, 1000], 'The bonus for holding the crown at the bell.'),
  taskPoints: amount(5, [0, 1000], 'The bonus for a task.'),
  openTasks: count(3, [0, 5], 'How many tasks she has at a time.'),

  ...perSide({
    runMetresPerSecond: amount(4.8, [1, 20], 'The top speed of a hunter with good makeup.'),
    accelerationMetresPerSecond2: amount(42, [5, 300], 'How quickly a contestant starts, stops and changes direction.'),
  }),
  turnDegreesPerSecond: amount(900, [90, 3600], 'How quickly she turns to face where she is heading.'),
  gravityMetresPerSecond2: amount(24, [1, 100], 'How quickly she falls.'),
  jumpMetres: amount(1, [0, 3], 'How high she jumps. She can land on something 0.35 m higher still.'),
  ...perSide({
    jumpEverySeconds: amount(1.1, [0, 10], 'The least time from one jump to the next.'),
    holderSpeedFactor: amount(1.1, [0.5, 2], "The holder's speed against a hunter's."),
  }),

  ...perSide({
    duelSpeedFactor: amount(1.45, [1, 2], "In a match of two, the hunter's speed once a hold has lasted long."),
  }),
  duelGraceSeconds: amount(4, [0, 60], 'How long a hold lasts before that hunter starts to gain speed.'),
  duelRampSeconds: amount(7.5, [0.1, 60], 'How long she then takes to gain all of it.'),

  pickUpMetres: amount(0.25, [0.05, 2], 'How near the pedestal she must come to take the crown from it.'),
  swipeSeconds: amount(0.2, [0.02, 1], 'How long a swipe can hit.'),
  swipeReachMetres: amount(1.55, [0.9, 4], 'How far a swipe reaches, from middle to middle.'),
  swipeArcDegrees: amount(200, [30, 360], 'How wide a swipe is.'),
  ...perSide({
    lungeSpeedFactor: amount(1.6, [0, 3], 'Her speed during a swipe.'),
    missCooldownSeconds: amount(0.8, [0, 5], 'The wait after a miss before the next swipe.'),
  }),
  stumbleSeconds: amount(0.35, [0, 5], 'How long a miss slows her, so that lunging is no way to travel.'),
  ...perSide({
    stumbleSpeedFactor: amount(0.55, [0, 1], 'Her speed while she stumbles.'),
  }),
  stunSeconds: amount(0.5, [0, 5], 'How long the victim of a steal cannot act.'),
  safeSeconds: amount(1.5, [0, 10], 'How long a new holder cannot be robbed.'),

  trailSeconds: amount(4, [0, 12], 'How long a trail lasts.'),
  trailRadiusMetres: amount(0.6, [0.3, 2], 'Half the width of a trail.'),
  ...perSide({
    trailSpeedFactor: amount(0.5, [0.1, 1], "The speed of someone in another's trail."),
  }),

  ...perSide({
    makeupDrainPerSecond: amount(3, [0, 50], 'How quickly makeup runs, out of 100.'),
  }),
  lowMakeup: amount(30, [1, 100], 'Below this, sight closes in and she slows.'),
  ...perSide({
    bareSpeedFactor: amount(0.8, [0.1, 1], 'Her speed with no makeup left.'),
  }),
  lowSightMetres: amount(14, [1, 100], 'How far she sees as her makeup becomes low.'),
  bareSightMetres: amount(4.5, [1, 100], 'How far she sees with no makeup left.'),

  touchUpSeconds: amount(2.5, [0.1, 20], 'How long a vanity takes to restore her.'),
  matRadiusMetres: amount(0.95, [0.5, 2], 'The size of the mat that she stops on, in front of a vanity.'),
  stoppedMetresPerSecond: amount(2, [0.1, 20], 'A touch-up starts when she is on the mat and slower than this.'),
  vanityBarSeconds: amount(5, [0.5, 60], 'How long a vanity turns away its last user.'),
  shooMetresPerSecond: amount(2.5, [0.5, 20], 'How quickly it moves her off its mat.'),
};

export type Tuning = TuningOf<typeof tuningTable>;

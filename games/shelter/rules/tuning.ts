// Every number of Shelter that a designer might change.
import { amount, type TuningOf } from '../../../src/engine/tuning.ts';

const whole = { isWhole: true };

export const tuningTable = {
  timeLimit: amount(1200, [1, 7200], 'A run ends after this many seconds.'),
  takeOverSeconds: amount(3, [0, 30], 'The wait before a player who has died takes over someone else.'),
  group: {
    scavengers: amount(2, [0, 8], 'How many the players start with.', {
      ...whole,
      label: 'Scavengers',
      offers: [0, 1, 2, 3].map((count) => [count, `${count}`]),
    }),
    defenders: amount(1, [0, 8], 'How many the players start with.', {
      ...whole,
      label: 'Defenders',
      offers: [0, 1, 2].map((count) => [count, `${count}`]),
    }),
    leaders: amount(1, [0, 1], 'How many the players start with in escape.', whole),
    doctors: amount(1, [0, 4], 'How many the players start with in escape.', whole),
  },
  people: {
    metresPerSecond: amount(4.4, [1, 8], 'Running speed.'),
    carryingFactor: amount(0.6, [0.2, 1], 'The speed of someone with a load.'),
    takeSeconds: amount(1.5, [0, 10], 'What a companion needs to take a load from a shop.'),
    panicMetres: amount(2.6, [0, 10], 'A companion drops his plan and runs when a zombie is this near.'),
  },
  gun: {
    rounds: amount(5, [1, 30], 'What a gun holds.', whole),
    damage: amount(3, [0, 100], 'What a round deals.'),
    rangeMetres: amount(14, [2, 25], 'How far a round flies.'),
    shotSeconds: amount(0.3, [0.05, 5], 'The least time between two shots.'),
    reloadSeconds: amount(0.8, [0, 10], 'The time in a shelter that fills a gun.'),
    unpoweredFactor: amount(5, [1, 20], 'How many times as long that takes while the shield is down.'),
    defenderMetres: amount(9, [2, 25], 'A defender walks only until he is this near.'),
    defenderAimSeconds: amount(0.45, [0, 5], 'What he needs for each shot.'),
  },
  shield: {
    start: amount(30, [0, 1000], 'Its strength at the start.'),
    max: amount(50, [1, 1000], 'Its greatest strength.'),
    drainPerSecond: amount(0.4, [0, 50], 'What it loses by itself.'),
    perCan: amount(8, [0, 1000], 'What a can of fuel adds.'),
    perShot: amount(1, [0, 50], 'What it loses to each shot through it.'),
  },
  zombie: {
    health: amount(5, [1, 1000], 'Its health.'),
    firstMetresPerSecond: amount(1.3, [0.8, 8], 'Its speed when it has just risen.'),
    leastTopMetresPerSecond: amount(3.6, [0.8, 8], 'Each draws its own top speed from this up.'),
    mostTopMetresPerSecond: amount(6.4, [0.8, 8], 'The fastest top speed that it can draw.'),
    leastRampSeconds: amount(
      40,
      [1, 3600],
      'Each draws from this up how long it takes to get half way to its top speed.',
    ),
    mostRampSeconds: amount(120, [1, 3600], 'The longest time that it can draw.'),
    wanderFactor: amount(0.7, [0.5, 1], 'Its speed while it has no prey.'),
    smellMetres: amount(11, [0, 30], 'How near someone must be for it to go for him.'),
    biteSeconds: amount(0.2, [0, 5], 'How long it must stay within reach to bite or grab.'),
    drift: amount(0.5, [0, 1], "The chance that a wander leads towards the players' shelter."),
  },
  horde: {
    start: amount(4, [0, 20_000], 'The zombies on the map at the start, up to `horde.max`.', whole),
    max: amount(1000, [0, 20_000], 'The most alive at once.', whole),
    perPlayerFactor: amount(0.3, [0, 2], 'Each player after the first makes waves larger by this share.'),
  },
  classicWaves: {
    firstSeconds: amount(15, [0, 7200], 'When the first rises.'),
    everySeconds: amount(25, [1, 7200], 'The time between two.'),
    size: amount(3, [0, 1000], 'The zombies in the first.'),
    growth: amount(0.8, [0, 1000], 'How many more are in each one after.'),
  },
  escapeWaves: {
    firstSeconds: amount(50, [0, 7200], 'When the first rises.'),
    everySeconds: amount(30, [1, 7200], 'The time between two.'),
    size: amount(3, [0, 1000], 'The zombies in the first.'),
    growth: amount(1, [0, 1000], 'How many more are in each one after.'),
  },
  stores: {
    rounds: amount(25, [0, 10_000], "A shelter's rounds at the start of escape.", whole),
    meals: amount(5, [0, 10_000], 'Its meals.', whole),
    kits: amount(1, [0, 10_000], 'Its medicine kits.', whole),
    roundsPerBox: amount(20, [1, 1000], 'What a load of ammunition holds.', whole),
    mealsPerCrate: amount(6, [1, 1000], 'What a load of food holds.', whole),
    kitsPerBag: amount(3, [1, 1000], 'What a load of medicine holds.', whole),
  },
  food: {
    hungerPerSecond: amount(0.35, [0, 20], 'The fullness that everyone loses, out of 100.'),
    meal: amount(55, [1, 100], 'The fullness that a meal gives. People eat when they have room for one.'),
    weakBelow: amount(15, [0, 60], 'Below this fullness a person is weak.'),
    weakFactor: amount(0.75, [0.3, 1], 'The speed of someone who is weak.'),
    starvingPerSecond: amount(1.5, [0, 100], 'The health that he loses with an empty stomach, out of 100.'),
  },
  caution: {
    enoughShield: amount(22, [0, 1000], 'A scavenger stays in only when the shield has this much.'),
    tooManyZombies: amount(4, [1, 1000], 'And only when this many are outside.', whole),
    metres: amount(16, [1, 40], 'Within this of the gate.'),
  },
  siege: {
    leastSeconds: amount(12, [0, 600], 'A zombie stays for at least this long after its prey reaches safety.'),
    mostSeconds: amount(35, [0, 600], 'And at most this long.'),
  },
  gate: {
    openingSeconds: amount(1, [0, 10], 'How long someone must push at it.'),
    openSeconds: amount(1.2, [0.3, 30], 'How long it stays open after the last person is through.'),
  },
  grab: {
    damage: amount(12, [0, 100], 'The health that a grab takes at once.'),
    damagePerSecond: amount(9, [0, 100], 'What each zombie that holds on takes.'),
    shockSeconds: amount(1.2, [0, 60], 'How long someone who is grabbed cannot shoot.'),
  },
  despair: {
    perDeath: amount(38, [0, 100], 'What a death in the group adds for an average temper. At 100 he breaks.'),
    bearers: amount(5, [1, 100], 'A group with more companions than this shares that much among them.', whole),
    easingPerSecond: amount(0.12, [0, 20], 'What time in the shelter takes off.'),
    afterComfort: amount(45, [0, 99], 'What is left once a player has reached him.'),
    clearMetres: amount(4, [0, 20], 'He listens only when no zombie is this near.'),
  },
  rations: {
    drainFactor: amount(0.7, [0, 1], "The shield's drain while fuel is rationed."),
    gateFactor: amount(1.8, [1, 10], 'The time to open the gate while fuel is rationed.'),
    rounds: amount(3, [1, 30], 'What a gun is filled to while ammunition is rationed.', whole),
    mealFactor: amount(0.65, [0.1, 1], 'The fullness that half a meal gives, as a share of a whole one.'),
  },
  doctor: {
    woundedBelow: amount(75, [0, 100], 'He treats anyone with less health than this.'),
    healing: amount(60, [0, 100], 'The health that a kit gives.'),
    treatSeconds: amount(1.5, [0, 30], 'How long a treatment takes.'),
  },
  bus: {
    arrivesSeconds: amount(360, [0, 7200], 'When the bus reaches its stop.', {
      label: 'The bus comes after',
      mode: 'escape',
      offers: [4, 6, 8].map((minutes) => [minutes * 60, `${minutes} min`]),
    }),
    warningSeconds: amount(30, [0, 600], 'How long before that a player may call the group out.'),
    patienceSeconds: amount(45, [0, 7200], 'How long after it comes the group leaves without a call.'),
    roused: amount(8, [0, 1000], 'The zombies that its horn wakes near the stop.', whole),
    rousedRampSeconds: amount(10, [1, 3600], 'How long they take to get half way to their top speeds.'),
    pointsEach: amount(100, [0, 10_000], 'What a player who escapes scores for each person on the bus.', whole),
    leftBehindFactor: amount(0.5, [0, 1], 'The share of that for a player who does not.'),
  },
};

export type Tuning = TuningOf<typeof tuningTable>;

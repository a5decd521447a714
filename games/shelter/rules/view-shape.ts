// The wire format of a view, with the precision of each field.
import * as shape from '../../../src/engine/shape.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { CALL_OFFERS, USE_OFFERS } from './buttons.ts';
import { EVENT_KINDS, type GameEvent } from './events.ts';
import { SUPPLIES } from './map-file.ts';
import type { Likeness, Load, Plan, Shelter, Step } from './state.ts';
import { BODIES, FATES, RATIONED, ROLES, SPIRITS, TARGET_KINDS } from './state.ts';
import type { Own, PersonView, View, ZombieView } from './view.ts';
import { ACTIONS, GOALS, idsOf, REASONS, SHOUTS } from './words.ts';

const { angle, choice, flag, keyed, list, optional, smooth, stepped, struct, timed, whole } = shape;
const fine = smooth(0.001);
const maybe = optional(whole);
const supply = choice(SUPPLIES);
const SPOT = { x: stepped(0.1), z: stepped(0.1) };

const step = struct<Step>({ action: choice(idsOf(ACTIONS)), kind: choice(TARGET_KINDS), which: whole, ...SPOT });

const AGENT = {
  id: whole,
  x: smooth(0.02),
  z: smooth(0.02),
  facing: angle(64),
  seat: maybe,
  health: whole,
  hurtAt: whole,
  plan: optional(struct<Plan>({ goal: choice(idsOf(GOALS)), madeAt: whole, steps: list(step) })),
  step: whole,
  workingSince: whole,
  dropped: optional(choice(idsOf(REASONS))),
  droppedAt: whole,
};

const LIKENESS = { role: choice(ROLES), name: whole, look: whole, seat: maybe };

const figure = struct<PersonView>({
  ...AGENT,
  ...LIKENESS,
  fate: choice(FATES),
  home: maybe,
  rounds: whole,
  shotAt: whole,
  load: optional(supply),
  hasKit: flag,
  job: optional(supply),
  holders: whole,
  fullness: whole,
  despair: whole,
  spirit: choice(SPIRITS),
  shout: optional(choice(idsOf(SHOUTS))),
  shoutedAt: whole,
});

const own = struct<Own>({
  x: fine,
  y: fine,
  z: fine,
  vx: fine,
  vz: fine,
  body: choice(BODIES),
  id: whole,
  facing: angle(256),
  speed: stepped(0.001),
  rounds: whole,
  shotAt: whole,
  nextShotAt: whole,
  reloading: stepped(0.02),
  use: optional(choice(USE_OFFERS)),
  call: optional(choice(CALL_OFFERS)),
});

const shelter = struct<Shelter>({
  shield: smooth(0.01),
  ammo: whole,
  food: stepped(0.5),
  medicine: whole,
  cuts: list(choice(RATIONED)),
  gateProgress: stepped(0.02),
  gateOpenUntil: whole,
});

const event = struct<GameEvent>({
  id: whole,
  at: whole,
  kind: choice(EVENT_KINDS),
  ...SPOT,
  who: maybe,
  which: maybe,
  to: optional(struct<Spot>(SPOT)),
  supply: optional(supply),
  isNews: flag,
});

export const viewShape = struct<View>({
  tick: smooth(1),
  own: optional(own),
  players: list(struct<View['players'][number]>({ body: choice(BODIES), id: whole, kills: whole })),
  people: keyed(figure),
  zombies: keyed(
    struct<ZombieView>({
      ...AGENT,
      bornAt: whole,
      was: optional(struct<Likeness>(LIKENESS)),
      prey: maybe,
      held: maybe,
    }),
  ),
  shelters: list(shelter),
  shops: list(whole),
  loads: keyed(struct<Load>({ id: whole, supply, ...SPOT })),
  happenings: timed(event),
  home: whole,
  escorted: maybe,
  isLeaving: flag,
  waves: whole,
  overAt: maybe,
});

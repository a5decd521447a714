// Plays the visual effects of each event.
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import type { Camera } from '../camera.ts';
import type { Horde } from '../figures/horde.ts';
import type { People } from '../figures/people.ts';
import { predictionOf } from '../prediction.ts';
import type { Shelters } from '../town/shelters.ts';
import type { Effect, Effects } from './effects.ts';
import type { Tracers } from './gunfire.ts';

type Kind = GameEvent['kind'];

/** The effect to play at the event's position, and its height. */
const BURSTS: Partial<Record<Kind, readonly [Effect, number]>> = {
  shieldShot: ['zap', 1.1],
  kill: ['kill', 1.2],
  grab: ['grab', 1.4],
  freed: ['relief', 2],
  takeOver: ['possess', 1.2],
  took: ['pickUp', 1],
  dropped: ['thud', 0.3],
  delivered: ['deliver', 1.2],
  ranDry: ['thud', 0.6],
  reloaded: ['reload', 1.2],
  ate: ['crumbs', 1.4],
  healed: ['heal', 1.4],
  rations: ['order', 0],
  barged: ['crash', 1],
  joined: ['party', 2],
  moved: ['order', 0],
  refused: ['thud', 2.2],
  broke: ['sob', 1.8],
  comforted: ['relief', 2],
  returned: ['relief', 2],
  leaving: ['order', 0],
  boarded: ['party', 2.5],
};

const SHAKES: Partial<Record<Kind, number>> = { grab: 0.7, death: 1, shieldDown: 1, barged: 0.6, kill: 0.2 };
const FELT_METRES = 12;
const CHEERED: readonly Kind[] = ['freed', 'delivered', 'healed', 'joined', 'comforted', 'returned'];

export interface ReactionTargets {
  camera: Camera;
  effects: Effects;
  tracers: Tracers;
  people: People;
  horde: Horde;
  shelters: Shelters;
}

export function react(event: GameEvent, frame: Frame<View>, targets: ReactionTargets): void {
  const figures = frame.view.people;
  const { camera, effects, tracers, people, horde, shelters } = targets;
  const { kind, who, which, to, supply } = event;
  const own = who === undefined ? undefined : predictionOf(frame, 'person', who)?.own;
  const spot: Spot = own && kind !== 'kill' && kind !== 'shieldShot' ? own : event;
  const burst = BURSTS[kind];
  if (burst) effects.play(burst[0], spot, burst[1]);
  camera.shake((SHAKES[kind] ?? 0) * (1 - flatDistance(spot, camera.subject) / FELT_METRES));
  if (who !== undefined && CHEERED.includes(kind)) people.gladden(who);

  if (kind === 'shot' && to) {
    if (!own) tracers.fire(event, to);
    effects.play(which === undefined ? 'miss' : 'hit', to, 1.1);
  } else if (kind === 'kill') {
    horde.fell(
      which!,
      figures.find(({ id }) => id === who),
    );
  } else if (kind === 'death') {
    effects.play(which === undefined ? 'perish' : 'turn', event, 1.2);
  } else if (kind === 'shieldShot') {
    shelters.ripple(event);
  } else if (kind === 'delivered' && supply === 'fuel') {
    shelters.refuel(event);
  }
}

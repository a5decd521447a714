// In `escape` a bot goes round the town while it is still quiet, and brings everyone to the best shelter.
import { cached } from '../../../src/engine/cached.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { busTick } from '../rules/bus.ts';
import { TALK_METRES } from '../rules/buttons.ts';
import { wouldJoin } from '../rules/strangers.ts';
import type { Town } from '../rules/town.ts';
import type { PersonView } from '../rules/view.ts';
import { isInTown, nearest } from '../rules/world.ts';
import type { Urge } from './objectives.ts';
import type { Scene } from './perception.ts';

const MEETING_METRES = 14;
const ARRIVED_METRES = 5;

/** About as many as a shield burns before the bus comes. */
const CANS = 14;

/** By shelter: the walk to the bus, and the mean walk to the nearest cans of fuel. Less is better. */
export const drawbacksOf = cached(({ map, sites, flow }: Town): number[] =>
  sites.map(({ gate }) => {
    const cans = map.shops
      .filter(({ supply }) => supply === 'fuel')
      .flatMap((shop) => Array<number>(Math.min(shop.loads, CANS)).fill(flow.metres(shop, gate)))
      .sort((a, b) => a - b)
      .slice(0, CANS);
    return flow.metres(gate, map.busStop) + (2 * cans.reduce((sum, metres) => sum + metres, 0)) / CANS;
  }),
);

const isBetterOff = ({ home }: Pick<PersonView, 'home'>, { view, town }: Scene): boolean =>
  home !== undefined && !view.isLeaving && drawbacksOf(town)[home]! < drawbacksOf(town)[view.home]!;

const isWilling = (haunt: Haunt, scene: Scene): boolean => isBetterOff(haunt, scene) || wouldJoin(haunt, scene.view);

/** It moves in with a group that has a better shelter, and asks anyone else along. */
export const meet: Urge = (scene) => {
  const { view, own, skill, tuning } = scene;
  if (view.people.every(({ home }) => home === view.home)) return undefined;
  const canMove = skill.gatheringShare > 0 && view.tick < busTick(tuning) * 0.8;
  const isHost = (person: PersonView): boolean => canMove && isBetterOff(person, scene);
  const isWanted = (person: PersonView): boolean =>
    person.home !== view.home && isInTown(person) && (isHost(person) || wouldJoin(person, view));
  const to = nearest(view.people.filter(isWanted), own);
  if (!to || flatDistance(to, own) > MEETING_METRES) return undefined;
  const isNear = flatDistance(to, own) < TALK_METRES;
  return isHost(to) ? { to, metres: 2, call: isNear ? 'join' : undefined } : { to, metres: 2, use: 'invite' };
};

/** Where strangers live, and their shelter if they have one. */
type Haunt = Spot & Pick<PersonView, 'home'>;

const hauntsIn = ({ map }: Town): Haunt[] => [
  ...map.loners.map(({ x, z }) => ({ x, z, home: undefined })),
  ...map.shelters.flatMap(({ x, z, residents }, home) => (home > 0 && residents.length ? { x, z, home } : [])),
];

/** It goes to the nearest haunt that it has not been to. A group that would refuse is left until later. */
export function gather(): Urge {
  let left: Haunt[] | undefined;
  let goal: Haunt | undefined;
  return (scene) => {
    const { view, own, town, tuning, skill, isEscape } = scene;
    if (!isEscape || view.tick >= busTick(tuning) * skill.gatheringShare) return undefined;
    left ??= hauntsIn(town);
    if (goal && flatDistance(own, goal) < ARRIVED_METRES && town.flow.metres(own, goal) < ARRIVED_METRES) {
      if (isWilling(goal, scene)) left = left.filter((haunt) => haunt !== goal);
      goal = undefined;
    }
    goal ??= left
      .filter((haunt) => isWilling(haunt, scene))
      .sort((a, b) => town.flow.metres(own, a) - town.flow.metres(own, b))[0];
    return goal && { to: goal, metres: 2 };
  };
}

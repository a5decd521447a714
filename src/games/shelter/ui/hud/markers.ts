// Pointers at the edge of the screen: to people in trouble, to the other players, to home and to the bus.
import { playerName } from '../../../../kit/hud/announcer.ts';
import { element, setStyle, setText } from '../../../../kit/hud/elements.ts';
import { flatDistance, type Spot } from '../../../../sim/vector.ts';
import { bayOf } from '../../rules/loads.ts';
import type { Figure } from '../../rules/view.ts';
import type { Pixel } from '../sight.ts';
import { type Agent, isAlive, isBusDue, isPerson, isShieldLow, keyOfAgent, nameOf, type Scene } from './scene.ts';
import { badge, face, SIGNS, type Sign } from './signs.ts';
import { Pool, Slot } from './slot.ts';
import { moveTo, patchAround, type Space } from './space.ts';
import { troubleOf } from './thoughts.ts';

interface Mark {
  key: string;
  at: Spot;
  words: string;
  sign?: Sign;
  person?: Figure;
  isUrgent?: boolean;
  /** It hovers over its place when that is on the screen. Others hide then. */
  staysInView?: boolean;
}

const EDGE_EMS = 3.4;
const SIZE_EMS = 5;
/** A marker whose place at the edge is taken comes in towards the middle, by steps of this share of the way. */
const STEP_SHARE = 0.02;
const LEAST_SHARE = 0.3;

function fuelMark({ view, town, isEscape, sight }: Scene): Mark[] {
  const [at] = town.map.shops
    .filter(({ supply }, index) => supply === 'fuel' && (!isEscape || view.shops[index]! > 0))
    .sort((one, other) => flatDistance(one, sight.focus) - flatDistance(other, sight.focus));
  return at ? [{ key: 'fuel', at, words: 'Fuel', sign: SIGNS.fuel }] : [];
}

function marksOf(scene: Scene, studied: Agent | undefined): Mark[] {
  const { view, me, site, town } = scene;
  const marks: Mark[] = [];
  for (const person of scene.group) {
    if (person === me || !isAlive(person)) continue;
    const trouble = troubleOf(person, scene);
    const words = trouble?.word ?? (person.seat === undefined ? undefined : scene.occupants[person.seat]?.name);
    if (words)
      marks.push({ key: keyOfAgent(person), at: person, words, sign: trouble?.sign, person, isUrgent: !!trouble });
  }
  if (studied && !marks.some(({ person }) => person === studied)) {
    const person = isPerson(studied) ? studied : undefined;
    marks.push({ key: keyOfAgent(studied), at: studied, words: nameOf(studied, scene), sign: SIGNS.mind, person });
  }
  if (isBusDue(scene))
    marks.push({ key: 'bus', at: town.map.busStop, words: 'Bus', sign: SIGNS.bus, staysInView: !!me });
  if (view.isLeaving) return marks;
  if (me?.load) {
    const words = me.load === 'fuel' ? 'Generator' : 'Stores';
    marks.push({ key: 'home', at: bayOf(site, me.load), words, sign: SIGNS[me.load], staysInView: true });
  } else marks.push({ key: 'home', at: site, words: 'Home', sign: SIGNS.home });
  return me && !me.load && isShieldLow(scene) ? [...marks, ...fuelMark(scene)] : marks;
}

function placeAtEdge(target: Pixel, space: Space, { size: { width, height, em } }: Scene): Pixel {
  const [dx, dy] = [target.x - width / 2, target.y - height / 2];
  const reach = Math.min((width / 2 - EDGE_EMS * em) / Math.abs(dx), (height / 2 - EDGE_EMS * em) / Math.abs(dy));
  const along = (share: number): Pixel => ({ x: width / 2 + dx * reach * share, y: height / 2 + dy * reach * share });
  let share = 1;
  while (share > LEAST_SHARE && !space.isFree(patchAround(along(share), SIZE_EMS * em, SIZE_EMS * em)))
    share -= STEP_SHARE;
  return along(share);
}

class Marker {
  readonly arrow = element('i');
  readonly picture = new Slot('shelter-marker-picture');
  readonly words = playerName('');
  readonly metres = element('small');
  readonly element = element(
    'div',
    'hud-pointer shelter-marker',
    this.arrow,
    this.picture.element,
    element('span', 'shout', this.words, this.metres),
  );
}

export class Markers {
  private readonly pool = new Pool('shelter-markers', () => new Marker());
  readonly element = this.pool.element;

  show(scene: Scene, space: Space, studied: Agent | undefined): void {
    const { sight, size } = scene;
    for (const { key, at, words, sign, person, isUrgent = false, staysInView } of marksOf(scene, studied)) {
      const target = sight.project(at.x, 1.2, at.z);
      if (target.isOnScreen && !staysInView) continue;
      const marker = this.pool.take(key);
      const place = target.isOnScreen ? { x: target.x, y: target.y - 3 * size.em } : placeAtEdge(target, space, scene);
      const turn = Math.atan2(target.y - place.y, target.x - place.x);
      space.take(patchAround(place, SIZE_EMS * size.em * 0.8, SIZE_EMS * size.em * 0.8));
      marker.picture.show(`${words} ${sign?.colour}`, () => [
        ...(person ? [face(scene.portrait(person), person.role)] : []),
        ...(sign ? [badge(sign)] : []),
      ]);
      setText(marker.words, words);
      setText(marker.metres, target.isOnScreen ? '' : `${Math.round(flatDistance(at, sight.focus))} m`);
      setStyle(marker.arrow, 'rotate', `${turn.toFixed(2)}rad`);
      moveTo(marker.element, place);
      marker.element.dataset.pointer = key;
      marker.element.classList.toggle('urgent', isUrgent);
      marker.element.classList.toggle('downward', Math.sin(turn) > 0.5);
    }
    this.pool.sweep();
  }
}

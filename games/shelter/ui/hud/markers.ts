// Pointers at the edge of the screen: to people in trouble, to the other players, to home and to the bus.
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, moveTo, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { bayOf } from '../../rules/loads.ts';
import { SHELTER_RADIUS } from '../../rules/town.ts';
import type { PersonView } from '../../rules/view.ts';
import type { Pixel } from '../viewport.ts';
import { type Agent, isAlive, isBusDue, isPerson, isShieldLow, keyOfAgent, nameOf, type Scene } from './scene.ts';
import { glide, rectAround, type ScreenSpace } from './screen-space.ts';
import { badge, face, SIGNS, type Sign } from './signs.ts';
import { Pool, Slot } from './slot.ts';
import { troubleOf } from './thoughts.ts';

interface Mark {
  key: string;
  at: Spot;
  words: string;
  sign?: Sign;
  person?: PersonView;
  isUrgent?: boolean;
  /** It hovers over its target when that is on the screen. Other markers hide then. */
  staysInView?: boolean;
}

const EDGE_EMS = 3.4;
const SIZE_EMS = 4.4;
/** Where a marker may go when its place is taken, best first: round the edge in radians, and in towards the middle. */
const DETOURS = [0, 0.12, -0.12, 0.24, -0.24, 0.4, -0.4, 0.6, -0.6, 0.85, -0.85]
  .flatMap((turn) => [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4].map((share) => ({ turn, share })))
  .sort((one, other) => Math.abs(one.turn) - one.share - (Math.abs(other.turn) - other.share));

function fuelMark({ view, town, isEscape, viewport }: Scene): Mark[] {
  const [at] = town.map.shops
    .filter(({ supply }, index) => supply === 'fuel' && (!isEscape || view.shops[index]! > 0))
    .sort((one, other) => flatDistance(one, viewport.focus) - flatDistance(other, viewport.focus));
  return at ? [{ key: 'fuel', at, words: 'Fuel', sign: SIGNS.fuel }] : [];
}

function marksOf(scene: Scene, inspected: Agent | undefined): Mark[] {
  const { view, me, site, town } = scene;
  const marks: Mark[] = [];
  for (const person of scene.group) {
    if (person === me || !isAlive(person)) continue;
    const trouble = troubleOf(person, scene);
    const words = trouble?.word ?? (person.seat === undefined ? undefined : scene.occupants[person.seat]?.name);
    if (words)
      marks.push({ key: keyOfAgent(person), at: person, words, sign: trouble?.sign, person, isUrgent: !!trouble });
  }
  if (inspected && !marks.some(({ person }) => person === inspected)) {
    const person = isPerson(inspected) ? inspected : undefined;
    marks.push({
      key: keyOfAgent(inspected),
      at: inspected,
      words: nameOf(inspected, scene),
      sign: SIGNS.mind,
      person,
    });
  }
  if (isBusDue(scene))
    marks.push({ key: 'bus', at: town.map.busStop, words: 'Bus', sign: SIGNS.bus, staysInView: !!me });
  if (view.isLeaving) return marks;
  if (me?.load) {
    const words = me.load === 'fuel' ? 'Generator' : 'Stores';
    marks.push({ key: 'home', at: bayOf(site, me.load), words, sign: SIGNS[me.load], staysInView: true });
  } else if (flatDistance(site, scene.viewport.focus) > SHELTER_RADIUS * 2) {
    marks.push({ key: 'home', at: site, words: 'Home', sign: SIGNS.home });
  }
  return me && !me.load && isShieldLow(scene) ? [...marks, ...fuelMark(scene)] : marks;
}

function placeAtEdge(target: Pixel, space: ScreenSpace, { size: { width, height, em } }: Scene): Pixel {
  const bearing = Math.atan2(target.y - height / 2, target.x - width / 2);
  function placeOf({ turn, share }: (typeof DETOURS)[number]): Pixel {
    const [dx, dy] = [Math.cos(bearing + turn), Math.sin(bearing + turn)];
    const reach = Math.min((width / 2 - EDGE_EMS * em) / Math.abs(dx), (height / 2 - EDGE_EMS * em) / Math.abs(dy));
    return { x: width / 2 + dx * reach * share, y: height / 2 + dy * reach * share };
  }
  const free = DETOURS.find((detour) => space.isFree(rectAround(placeOf(detour), SIZE_EMS * em, SIZE_EMS * em)));
  return placeOf(free ?? DETOURS[0]!);
}

class Marker {
  place: Pixel | undefined;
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

  show(scene: Scene, space: ScreenSpace, inspected: Agent | undefined): void {
    const { viewport, size } = scene;
    for (const { key, at, words, sign, person, isUrgent = false, staysInView } of marksOf(scene, inspected)) {
      const target = viewport.project(at.x, 1.2, at.z);
      if (target.isOnScreen && !staysInView) continue;
      const marker = this.pool.take(key);
      const place = target.isOnScreen ? { x: target.x, y: target.y - 3 * size.em } : placeAtEdge(target, space, scene);
      const turn = Math.atan2(target.y - place.y, target.x - place.x);
      space.take(rectAround(place, SIZE_EMS * size.em, SIZE_EMS * size.em));
      marker.picture.show(`${words} ${sign?.colour}`, () => [
        ...(person ? [face(scene.portrait(person), person.role)] : []),
        ...(sign ? [badge(sign)] : []),
      ]);
      setText(marker.words, words);
      setText(marker.metres, target.isOnScreen ? '' : `${Math.round(flatDistance(at, viewport.focus))} m`);
      setStyle(marker.arrow, 'rotate', `${turn.toFixed(2)}rad`);
      marker.place = glide(target.isOnScreen ? undefined : marker.place, place, scene.seconds);
      moveTo(marker.element, marker.place);
      marker.element.dataset.pointer = key;
      marker.element.classList.toggle('urgent', isUrgent);
      marker.element.classList.toggle('downward', Math.sin(turn) > 0.5);
    }
    this.pool.sweep();
  }
}

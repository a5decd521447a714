// The map of the town, small in a corner or large in the middle: shelters, shops and their stock, the bus stop, the
// group, and the zombies that are in sight.
import type { Spot } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { Box } from '../../rules/ground/solids.ts';
import { SHELTER_RADIUS, type Town } from '../../rules/town.ts';
import type { PersonView } from '../../rules/view.ts';
import { isAlive, isBusDue, isOwn, keyOfAgent, nameOf, type Scene } from './scene.ts';
import { badge, face, ROLE_SIGNS, SIGNS } from './signs.ts';
import { type Parts, Pool, Slot } from './slot.ts';
import { troubleOf } from './thoughts.ts';

// The town from above, as its map file has it: water, roads, buildings, fences and trees.

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** A path that is styled by its class. Its units are metres. */
export function addLayer(drawing: SVGElement, className: string, data = ''): SVGElement {
  const layer = drawing.appendChild(document.createElementNS(NAMESPACE, 'path'));
  layer.setAttribute('class', className);
  layer.setAttribute('d', data);
  return layer;
}

/** With round ends to its stroke, each is a dot. */
const dots = (spots: readonly Spot[]): string => spots.map(({ x, z }) => `M${x.toFixed(0)} ${z.toFixed(0)}h0`).join('');

const lines = (all: readonly (Spot & { to: Spot })[]): string =>
  all.map(({ x, z, to }) => `M${x} ${z}L${to.x} ${to.z}`).join('');

const boxes = (all: readonly Box[]): string =>
  all.map(({ x, z, width, depth }) => `M${x - width / 2} ${z - depth / 2}h${width}v${depth}h${-width}z`).join('');

function drawTown({ map, buildings }: Town): SVGElement {
  const drawing = document.createElementNS(NAMESPACE, 'svg');
  drawing.setAttribute('viewBox', `${-map.width / 2} ${-map.depth / 2} ${map.width} ${map.depth}`);
  drawing.setAttribute('aria-hidden', 'true');
  addLayer(drawing, 'waters', boxes(map.waters));
  addLayer(drawing, 'trees', dots(map.props.filter(({ kind }) => kind === 'pine')));
  addLayer(drawing, 'roads', lines(map.roads));
  addLayer(drawing, 'fences', lines(map.fences));
  addLayer(drawing, 'buildings', boxes(buildings));
  return drawing;
}

/** The map is brought up to date this often. */
const EVERY_TICKS = 3;

const label = (...words: Parts): HTMLElement => element('span', 'shout', ...words);

export class TownMap {
  readonly element: HTMLElement;
  private readonly pins = new Pool('', () => new Slot(''));
  private readonly shields: SVGElement;
  private readonly zombies: SVGElement;
  private shown = '';

  constructor(town: Town, className: string) {
    const drawing = drawTown(town);
    this.shields = addLayer(drawing, 'shields');
    this.shields.setAttribute('stroke-width', String(SHELTER_RADIUS * 2));
    this.zombies = addLayer(drawing, 'zombies');
    this.element = element('div', `shelter-map ${className}`, drawing, this.pins.element);
    setStyle(this.element, '--aspect', String(town.map.width / town.map.depth));
  }

  show(scene: Scene): void {
    const { view, town, isEscape } = scene;
    const moment = `${Math.floor(view.tick / EVERY_TICKS)} ${scene.seat}`;
    if (moment === this.shown) return;
    this.shown = moment;
    this.shields.setAttribute('d', dots(town.sites.filter((_, index) => view.shelters[index]!.shield > 0)));
    this.zombies.setAttribute('d', dots(view.zombies));
    for (const [index, shop] of town.map.shops.entries()) {
      if (!isEscape && shop.supply !== 'fuel') continue;
      const left = isEscape ? view.shops[index]! : undefined;
      const words = left === 0 ? 'empty' : String(left ?? '');
      this.pin(`shop ${index}`, shop, left === 0 ? 'shop dry' : 'shop', words, scene, () => [
        badge(SIGNS[shop.supply]),
        label(words, element('span', '', left === 0 ? '' : ` ${shop.supply}`)),
      ]);
    }
    for (const [index, site] of town.sites.entries()) {
      const words = index === view.home ? 'Home' : site.name;
      const at = { x: site.x, z: site.z - SHELTER_RADIUS * 0.6 };
      this.pin(`site ${index}`, at, index === view.home ? 'site' : 'site other', words, scene, () => [
        badge(SIGNS.home),
        label(words),
      ]);
    }
    if (isEscape) {
      this.pin('bus', town.map.busStop, isBusDue(scene) ? 'bus urgent' : 'bus', '', scene, () => [
        badge(SIGNS.bus),
        label('Bus stop'),
      ]);
    }
    for (const person of view.people.filter(isAlive)) if (person !== scene.me) this.pinPerson(person, scene);
    if (view.own && (scene.me || view.zombies.some((zombie) => isOwn(zombie, scene)))) {
      this.pin('own', view.own, 'own', '', scene, () => [element('i'), label('YOU')]);
    }
    this.pins.sweep();
  }

  private pinPerson(person: PersonView, scene: Scene): void {
    const isFriend = person.home === scene.view.home;
    const trouble = isFriend ? troubleOf(person, scene) : undefined;
    const kind = trouble ? 'person urgent' : isFriend ? 'person' : 'person stranger';
    const pin = this.pin(keyOfAgent(person), person, kind, `${trouble?.word} ${person.role}`, scene, () =>
      trouble
        ? [badge(trouble.sign), label(playerName(nameOf(person, scene)), `: ${trouble.word.toLowerCase()}`)]
        : [element('i'), ...(isFriend ? [face(scene.portrait(person), person.role)] : [])],
    );
    setStyle(pin, '--colour', isFriend ? ROLE_SIGNS[person.role].colour : '#0000');
  }

  private pin(
    key: string,
    at: Spot,
    kind: string,
    says: string,
    { town: { map } }: Scene,
    fill: () => Parts,
  ): HTMLElement {
    const pin = this.pins.take(key);
    if (pin.show(`${kind} ${says}`, fill)) pin.element.className = `shelter-map-pin ${kind}`;
    setStyle(pin.element, 'left', `${((at.x / map.width + 0.5) * 100).toFixed(1)}%`);
    setStyle(pin.element, 'top', `${((at.z / map.depth + 0.5) * 100).toFixed(1)}%`);
    return pin.element;
  }
}

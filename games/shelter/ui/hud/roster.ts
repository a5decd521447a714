// The group: who each is, what he is doing and how he is, and who is dead or aboard.
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setShown, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import type { PersonView } from '../../rules/view.ts';
import { foodMeter, healthMeter, Meter } from './panels.ts';
import { type Agent, isAlive, keyOfAgent, nameOf, type Scene } from './scene.ts';
import { badge, face, ROLE_SIGNS, SIGNS, type Sign } from './signs.ts';
import { Pool, Slot } from './slot.ts';
import { thoughtOf, troubleOf } from './thoughts.ts';

/** With more of the living than this, the rows are thinner. */
const ROOMY_ROWS = 7;
const NEAR_BREAKING = 60;

const FATES = {
  eaten: { sign: SIGNS.grave, words: 'Eaten' },
  starved: { sign: SIGNS.grave, words: 'Starved' },
  escaped: { sign: SIGNS.bus, words: 'Aboard' },
};

function doingOf(person: PersonView, scene: Scene): { sign?: Sign; words: string } {
  if (person.fate !== 'alive') return FATES[person.fate];
  const trouble = troubleOf(person, scene);
  if (trouble) return { sign: trouble.sign, words: `${trouble.word}!` };
  if (person.seat === undefined) return thoughtOf(person) ?? { sign: SIGNS.wait, words: 'Thinking' };
  if (person.load) return { sign: SIGNS[person.load], words: `Carrying ${person.load}` };
  return { words: person.rounds === 1 ? '1 round' : `${person.rounds} rounds` };
}

class Row {
  private readonly picture = new Slot('shelter-row-picture');
  private readonly sign = new Slot('shelter-row-sign');
  private readonly name = playerName('');
  private readonly role = element('small');
  private readonly doing = element('span', 'shelter-doing');
  private readonly health = healthMeter();
  private readonly food = foodMeter();
  private readonly despair = new Meter('Despair', SIGNS.despair, '#c9a6ff');
  private readonly meters = element(
    'div',
    'shelter-row-meters',
    ...[this.health, this.food, this.despair].map((meter) => meter.element),
  );
  readonly element = element(
    'div',
    'shelter-row',
    this.picture.element,
    this.sign.element,
    element('div', 'shelter-row-words', element('span', '', this.name, this.role), this.doing),
    this.meters,
  );

  show(person: PersonView, scene: Scene, isInspected: boolean): void {
    const { sign, words } = doingOf(person, scene);
    const { role, fate } = person;
    this.picture.show(role, () => [face(scene.portrait(person), role)]);
    this.sign.show(sign?.path, () => [badge(sign!)]);
    setText(this.name, nameOf(person, scene));
    setText(this.role, ROLE_SIGNS[role].word);
    setText(this.doing, words);
    setStyle(this.role, 'color', ROLE_SIGNS[role].colour);
    setStyle(this.element, 'order', isAlive(person) ? '0' : fate === 'escaped' ? '1' : '2');
    setShown(this.meters, scene.isEscape && isAlive(person));
    this.health.show(person.health);
    this.food.show(person.fullness);
    this.despair.show(person.despair, person.despair >= NEAR_BREAKING);
    if (this.element.dataset.fate !== fate) Object.assign(this.element.dataset, { fate, agent: keyOfAgent(person) });
    this.element.classList.toggle('troubled', troubleOf(person, scene) !== undefined);
    this.element.classList.toggle('studied', isInspected);
  }
}

export class Roster {
  private readonly pool = new Pool('shelter-roster', () => new Row());
  readonly element = this.pool.element;

  show(scene: Scene, inspected: Agent | undefined): void {
    const others = scene.group.filter((person) => person !== scene.me);
    for (const person of others) this.pool.take(person.id).show(person, scene, person === inspected);
    this.pool.sweep();
    this.element.classList.toggle('crowded', others.filter(isAlive).length > ROOMY_ROWS);
  }
}

// A card for each member of the group who dies, and one that tells the player what happens to him next.
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import type { PersonView } from '../../rules/view.ts';
import { isAlive, nameOf, personOf, type Scene, secondsSince } from './scene.ts';
import { badge, face, ROLE_SIGNS, SIGNS } from './signs.ts';
import { type Parts, Slot } from './slot.ts';

const CARD_SECONDS = { alone: 5, queued: 2.5 };
const NEW_LIFE_SECONDS = 5;

const card = (picture: HTMLElement, heading: Parts, words: string): Parts => [
  picture,
  element('div', '', element('b', '', ...heading), element('span', '', words)),
];

function epitaphOf({ role, fate }: PersonView, { group }: Scene): string {
  const isLast = role !== 'player' && !group.some((other) => other.role === role && isAlive(other));
  const who = role === 'player' ? 'Your friend' : `Your ${isLast ? 'last ' : ''}${ROLE_SIGNS[role].word.toLowerCase()}`;
  return `${who} ${fate === 'starved' ? 'starved to death' : 'is one of them now'}.`;
}

export class DeathCards {
  private readonly slot = new Slot('shelter-card shelter-farewell', 'status');
  readonly element = this.slot.element;
  private living = new Set<number>();
  private readonly waiting: PersonView[] = [];
  private shownFor = 0;

  show(scene: Scene): void {
    const { group, seat, seconds } = scene;
    const { waiting } = this;
    for (const person of group) {
      const isDead = person.fate === 'eaten' || person.fate === 'starved';
      if (isDead && this.living.has(person.id) && (seat === undefined || person.seat !== seat)) waiting.push(person);
    }
    this.living = new Set(group.filter(isAlive).map(({ id }) => id));
    this.shownFor = waiting.length ? this.shownFor + seconds : 0;
    if (this.shownFor > CARD_SECONDS[waiting.length > 1 ? 'queued' : 'alone']) {
      waiting.shift();
      this.shownFor = 0;
    }
    const [lost] = waiting;
    this.slot.show(lost && String(lost.id), () =>
      card(
        face(scene.portrait(lost!), lost!.role),
        [playerName(nameOf(lost!, scene)), ' is gone'],
        epitaphOf(lost!, scene),
      ),
    );
  }
}

/** Between lives, at the start of a new one, as a zombie, and on the bus. */
export class StatusCard {
  private readonly slot = new Slot('shelter-card shelter-afterlife', 'status');
  readonly element = this.slot.element;
  private life: { body: string; id: number; since: number; before: number | undefined } | undefined;

  show(scene: Scene): void {
    const { own, tick } = scene.view;
    const { life } = this;
    if (own && (own.body !== life?.body || own.id !== life.id)) {
      // A player who joins in the middle of a run is also told who he is.
      const since = own.id === scene.seat && own.body === 'person' ? -Infinity : tick;
      this.life = { body: own.body, id: own.id, since, before: life?.body === 'person' ? life.id : undefined };
    }
    const story = own && this.storyOf(scene);
    this.slot.show(story && `${story.heading} ${story.words}`, () => {
      const { person, heading, words } = story!;
      return card(person ? face(scene.portrait(person), person.role) : badge(SIGNS.brains), [heading], words);
    });
  }

  private storyOf(scene: Scene): { person?: PersonView; heading: string; words: string } | undefined {
    const { view, group, me, config } = scene;
    const { body, id, since, before } = this.life!;
    const age = secondsSince(since, scene);
    const isOver = view.overAt !== undefined;
    if (body === 'zombie' && age >= NEW_LIFE_SECONDS) return undefined;
    if (body === 'zombie')
      return { heading: 'You are a zombie', words: `${scene.keyOf('shoot')} to bite, or leave your friends be.` };
    if (body === 'person') {
      const person = personOf(scene, id);
      if (person?.fate === 'escaped')
        return {
          person,
          heading: 'You made it!',
          words: isOver ? 'The bus is leaving.' : 'The bus waits for the other players.',
        };
      return me && age < NEW_LIFE_SECONDS
        ? { person, heading: `You are ${nameOf(me, scene)} now`, words: 'The group has one pair of hands fewer.' }
        : undefined;
    }
    const person = personOf(scene, before);
    const heading = !person ? 'You are down' : person.fate === 'starved' ? 'You starved' : 'You were eaten';
    const next = group.some((each) => isAlive(each) && each.seat === undefined) ? 'a companion' : 'a zombie';
    const left = Math.max(1, Math.ceil(config.tuning.takeOverSeconds - age));
    return { person, heading, words: isOver ? 'Nobody is left to carry on.' : `You take over ${next} in ${left}…` };
  }
}

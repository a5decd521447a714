// Chooses whom a spectator follows: the player in most danger. Only players qualify, since only their surroundings are
// sent.
import type { Seat } from '../../../src/engine/game.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { FollowTarget } from '../../../src/kit/follow-target.ts';
import type { Figure, Ghoul, View } from '../rules/view.ts';

const HOLD_SECONDS = 5;
const THREAT_METRES = 12;

type Sight = Pick<View, 'players' | 'people' | 'zombies'>;

/** Where a player's body is, if he has one in the town. */
export function bodyOf(
  { people, zombies }: Sight,
  { body, id }: Pick<View['players'][number], 'body' | 'id'>,
): Figure | Ghoul | undefined {
  if (body === 'zombie') return zombies.find((zombie) => zombie.id === id);
  return body === 'person' ? people.find((person) => person.id === id && person.fate === 'alive') : undefined;
}

const huntersOf = ({ id }: Figure, { zombies }: Sight): number => zombies.filter(({ prey }) => prey === id).length;

/** Those who hunt him count for more than a crowd that only stands outside the shield. */
function dangerTo(person: Figure, view: Sight): number {
  const crowd = view.zombies.reduce(
    (sum, each) => sum + Math.max(0, 1 - flatDistance(each, person) / THREAT_METRES),
    0,
  );
  return (
    Math.sqrt(crowd) + Math.min(huntersOf(person, view), 5) + (person.holders ? 8 : 0) + (100 - person.health) / 50
  );
}

export function remarkOn(body: Figure | Ghoul, view: Sight): string {
  if (!('fate' in body)) return 'is a zombie now';
  if (body.holders) return 'has been grabbed!';
  const hunters = huntersOf(body, view);
  if (hunters) return hunters > 1 ? 'has a pack in pursuit' : 'has a zombie in pursuit';
  return body.health < 50 ? 'is badly hurt' : 'is safe for now';
}

export class Director {
  private readonly spotlight = new FollowTarget<Seat>(HOLD_SECONDS, 1);

  get star(): Seat | undefined {
    return this.spotlight.target;
  }

  /** There is nobody to follow when no player has a body in the town. */
  follow(view: Sight, seconds: number): Spot | undefined {
    const bodies = view.players.map((player) => bodyOf(view, player));
    const dangers = new Map<Seat, number>();
    for (const [seat, body] of bodies.entries())
      if (body) dangers.set(seat, 'fate' in body ? dangerTo(body, view) : -2);
    return bodies[this.spotlight.choose(dangers, seconds) ?? -1];
  }
}

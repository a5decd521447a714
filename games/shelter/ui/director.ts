// Chooses whom a spectator follows: the player in most danger. Only players qualify, since only their surroundings are
// sent.
import type { Seat } from '../../../src/engine/game.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { FollowTarget } from '../../../src/kit/follow-target.ts';
import type { PersonView, View, ZombieView } from '../rules/view.ts';

const HOLD_SECONDS = 5;
const THREAT_METRES = 12;

type Agents = Pick<View, 'players' | 'people' | 'zombies'>;

/** Where a player's body is, if he has one in the town. */
export function bodyOf(
  { people, zombies }: Agents,
  { body, id }: Pick<View['players'][number], 'body' | 'id'>,
): PersonView | ZombieView | undefined {
  if (body === 'zombie') return zombies.find((zombie) => zombie.id === id);
  return body === 'person' ? people.find((person) => person.id === id && person.fate === 'alive') : undefined;
}

const huntersOf = ({ id }: PersonView, { zombies }: Agents): number => zombies.filter(({ prey }) => prey === id).length;

/** Those who hunt him count for more than a crowd that only stands outside the shield. */
function dangerTo(person: PersonView, view: Agents): number {
  const crowd = view.zombies.reduce(
    (sum, each) => sum + Math.max(0, 1 - flatDistance(each, person) / THREAT_METRES),
    0,
  );
  return (
    Math.sqrt(crowd) + Math.min(huntersOf(person, view), 5) + (person.holders ? 8 : 0) + (100 - person.health) / 50
  );
}

export function remarkOn(body: PersonView | ZombieView, view: Agents): string {
  if (!('fate' in body)) return 'is a zombie now';
  if (body.holders) return 'has been grabbed!';
  const hunters = huntersOf(body, view);
  if (hunters) return hunters > 1 ? 'has a pack in pursuit' : 'has a zombie in pursuit';
  return body.health < 50 ? 'is badly hurt' : 'is safe for now';
}

export class Director {
  private readonly follower = new FollowTarget<Seat>(HOLD_SECONDS, 1);

  get followedSeat(): Seat | undefined {
    return this.follower.target;
  }

  /** There is nobody to follow when no player has a body in the town. */
  follow(view: Agents, seconds: number): Spot | undefined {
    const bodies = view.players.map((player) => bodyOf(view, player));
    const dangers = new Map<Seat, number>();
    for (const [seat, body] of bodies.entries())
      if (body) dangers.set(seat, 'fate' in body ? dangerTo(body, view) : -2);
    return bodies[this.follower.choose(dangers, seconds) ?? -1];
  }
}

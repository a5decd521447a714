// The state of a fight after the events shown so far: both lines, wounds and weapon wear.
import { arm, type Grip, isHeld } from '../../rules/combat/arming.ts';
import type { EventOf, FightEvent } from '../../rules/combat/events.ts';
import { join, leave, type Queue, queueOf } from '../../rules/combat/queue.ts';
import { eachZombie, type Scenario, type Weapon } from '../../rules/combat/scenario.ts';

export interface Undead {
  formerName: string | undefined;
  health: number;
  fullHealth: number;
  maxAttack: number;
  /** The person that it was earlier in this fight. */
  person?: number;
}

export interface Held {
  weapon: Weapon;
  grip: Grip;
  usesLeft: number;
}

export class FightState {
  /** By their numbers in the events, front first. */
  readonly people: Queue<number>;
  readonly zombies: Queue<number>;
  readonly undead: Undead[];
  /** The latest duel, and whether it is still being fought. */
  duel: EventOf<'duel'> | undefined;
  isDuelling = false;
  winner: EventOf<'end'>['winner'] | undefined;
  private readonly blows: number[];

  constructor(readonly scenario: Scenario) {
    this.undead = eachZombie(scenario).map(({ formerName, health, maxAttack }) => ({
      ...{ formerName, health, maxAttack },
      fullHealth: health,
    }));
    this.people = queueOf([...scenario.people.keys()]);
    this.zombies = queueOf([...this.undead.keys()]);
    this.blows = scenario.people.map(() => 0);
  }

  /** Includes weapons that have worn out. */
  heldBy(person: number): Held[] {
    const holder = this.scenario.people[person]!;
    return arm(holder).flatMap((grip, at) => {
      const weapon = holder.weapons[at]!;
      return isHeld(grip) ? [{ weapon, grip, usesLeft: Math.max(0, weapon.uses - this.blows[person]!) }] : [];
    });
  }

  enter(event: FightEvent): void {
    const { people, zombies, undead, scenario } = this;
    if (event.kind === 'risen')
      Object.assign(undead[event.zombie]!, { health: event.health, fullHealth: event.health });
    else if (event.kind === 'duel') Object.assign(this, { duel: event, isDuelling: true });
    else if (event.kind === 'end') this.winner = event.winner;
    else if (event.kind === 'blow') {
      this.blows[event.person]!++;
      undead[event.zombie]!.health = event.health;
    } else if (event.kind === 'felled') this.moveUp(people, zombies);
    else if (event.kind === 'turned') {
      const { person, zombie, health, maxAttack } = event;
      this.moveUp(zombies, people);
      undead[zombie] = { formerName: scenario.people[person]!.name, health, fullHealth: health, maxAttack, person };
      join(zombies, zombie);
    }
  }

  private moveUp(winners: Queue<number>, losers: Queue<number>): void {
    this.isDuelling = false;
    leave(losers);
    if (this.scenario.rules.winner === 'back') join(winners, leave(winners));
  }
}

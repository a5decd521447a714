// A fight's events in words, for the terminal and for the log beside the stage.
import { printable } from '../../../src/engine/files/fault.ts';
import type { Grip, Hindrance } from '../rules/combat/arming.ts';
import type { EventOf, FightEvent } from '../rules/combat/events.ts';
import { fight } from '../rules/combat/fight.ts';
import { eachZombie, type Person, type Scenario, zombieCount } from '../rules/combat/scenario.ts';

const GRIPS: Record<Grip, string> = { left: 'the left hand', right: 'the right hand', both: 'both hands' };

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

const sides = (people: number, zombies: number): string =>
  `${counted(people, 'person', 'people')} against ${counted(zombies, 'zombie')}`;

export function hindranceText({ leftStrength, rightStrength }: Person, required: number, reason: Hindrance): string {
  const needs = `it needs strength ${required}, and`;
  return {
    'hands-full': 'both hands are full',
    'left-too-weak': `${needs} the only empty hand, the left, has ${leftStrength}`,
    'right-too-weak': `${needs} the only empty hand, the right, has ${rightStrength}`,
    'both-too-weak': `${needs} both hands together have ${leftStrength + rightStrength}`,
  }[reason];
}

/** Fighters with the same name are numbered, so that they can be told apart. */
function namer(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${printable(name)} (${count})` : printable(name);
  };
}

/** Returns a function that turns each event of one fight into lines of text. It must get every event, in order. */
export function narrator(scenario: Scenario): (event: FightEvent) => string[] {
  const named = namer();
  const people = scenario.people.map(({ name }) => named(name));
  const horde = eachZombie(scenario);
  const zombies = horde.map(({ formerName }, at) => `Zombie ${formerName ? named(formerName) : at + 1}`);
  const grips = scenario.people.map((): Grip[] => []);
  const weaponOf = (person: number, weapon: number) => scenario.people[person]!.weapons[weapon]!;
  const typeOf = (person: number, weapon: number): string => printable(weaponOf(person, weapon).type);

  function meeting({ number, person, zombie, health, maxAttack, held }: EventOf<'duel'>): string[] {
    const { evasion, leftStrength, rightStrength } = scenario.people[person]!;
    const weapons = held.map(({ weapon, usesLeft }) => {
      const wear = usesLeft ? `+${weaponOf(person, weapon).damageBonus}, ${counted(usesLeft, 'use')} left` : 'worn out';
      return `${typeOf(person, weapon)} in ${GRIPS[grips[person]![weapon]!]} (${wear})`;
    });
    return [
      '',
      `Duel ${number}: ${people[person]} meets ${zombies[zombie]}.`,
      `  ${people[person]}: evasion ${evasion}, strength ${leftStrength} left and ${rightStrength} right, ${weapons.join(', ') || 'unarmed'}.`,
      `  ${zombies[zombie]}: health ${health}, max attack ${maxAttack}.`,
    ];
  }

  function blow({ person, zombie, damage, weapons, health }: EventOf<'blow'>): string {
    const { leftStrength, rightStrength } = scenario.people[person]!;
    const bonuses = weapons.map((weapon) => ` + ${typeOf(person, weapon)} ${weaponOf(person, weapon).damageBonus}`);
    const sum = `hands ${leftStrength + rightStrength}${bonuses.join('')}`;
    return `  ${people[person]} hits for ${damage} (${sum}). ${zombies[zombie]} has ${health} health left.`;
  }

  const ending = (end: EventOf<'end'>): string[] => [
    '',
    `The ${end.winner} win. Still standing:`,
    ...end.people.map((person) => `  ${people[person]}`),
    ...end.zombies.map(({ zombie, health }) => `  ${zombies[zombie]}, with health ${health}`),
  ];

  return (event) => {
    switch (event.kind) {
      case 'armed': {
        const { person, weapon, grip } = event;
        const { damageBonus, uses } = weaponOf(person, weapon);
        grips[person]![weapon] = grip;
        return [
          `${people[person]} takes the ${typeOf(person, weapon)} in ${GRIPS[grip]} (+${damageBonus}, ${counted(uses, 'use')}).`,
        ];
      }
      case 'left-behind': {
        const { person, weapon, reason } = event;
        const why = hindranceText(scenario.people[person]!, weaponOf(person, weapon).strengthRequired, reason);
        return [`${people[person]} leaves the ${typeOf(person, weapon)} behind: ${why}.`];
      }
      case 'risen':
        return [
          `${zombies[event.zombie]} rises with health ${event.health}, of a possible ${horde[event.zombie]!.health}.`,
        ];
      case 'duel':
        return meeting(event);
      case 'roll': {
        const result = `${people[event.person]} ${event.isBite ? 'is bitten!' : 'dodges.'}`;
        return [`  ${zombies[event.zombie]} rolls ${event.roll} against evasion ${event.evasion}. ${result}`];
      }
      case 'blow':
        return [blow(event)];
      case 'worn-out':
        return [`  ${people[event.person]}'s ${typeOf(event.person, event.weapon)} wears out.`];
      case 'felled':
        return [`  ${zombies[event.zombie]} falls.`];
      case 'turned': {
        const { person, zombie, health, maxAttack } = event;
        zombies[zombie] = `Zombie ${people[person]}`;
        const lost = grips[person]!.flatMap((_, weapon) => `the ${typeOf(person, weapon)}`).join(' and ');
        const joins = `joins the back of the horde as ${zombies[zombie]} (health ${health}, max attack ${maxAttack})`;
        return [`  ${people[person]} ${lost && `drops ${lost}, `}turns, and ${joins}.`];
      }
      case 'count':
        return event.people && event.zombies ? [`  That leaves ${sides(event.people, event.zombies)}.`] : [];
      case 'end':
        return ending(event);
    }
  };
}

/** One fight, a line at a time. */
export function* story(scenario: Scenario, seed: number): Generator<string> {
  const { firstStrike, winner } = scenario.rules;
  yield `${sides(scenario.people.length, zombieCount(scenario))}, with seed ${seed}.`;
  yield `The ${firstStrike} strikes first, and the winner ${winner === 'back' ? 'goes to the back' : 'stays at the front'}.`;
  yield '';
  const tell = narrator(scenario);
  for (const event of fight(scenario, seed)) yield* tell(event);
}

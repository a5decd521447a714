// The cards of the two duellists, and the die between them.
import type { JSX } from 'preact';
import type { EventOf } from '../../rules/combat/events.ts';
import { GRIP_NAMES, Picture, Stat } from '../parts.tsx';
import type { Pictures } from '../scene/thumbnails.ts';
import { undeadLook } from './looks.ts';
import type { OverlayState } from './overlay-state.ts';

interface Props {
  overlay: OverlayState;
  pictures: Pictures;
}

export function PersonCard({ overlay: { timeline, looks, die }, pictures }: Props): JSX.Element {
  const { fightState } = timeline;
  const person = fightState.duel?.person ?? 0;
  const { name, evasion, leftStrength, rightStrength } = fightState.scenario.people[person]!;
  const held = fightState.heldBy(person);
  const isBitten = die?.hasLanded && die.roll.isBite;
  return (
    <section class="panel za-fighter" aria-label="The person in front">
      <Picture kind="face" of={pictures.face(looks.person(person, false), isBitten ? 'hurt' : 'determined')} />
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p>
        <Stat icon="evasion" label="Evasion" value={evasion} />
        <Stat icon="hand" label="Strength of the left and right hands" value={`${leftStrength}+${rightStrength}`} />
      </p>
      <ul>
        {held.map(({ weapon, grip, usesLeft }) => (
          <li key={grip} class={usesLeft ? '' : 'za-spent'}>
            <Picture kind="weapon" of={pictures.weapon(weapon.type)} />
            <small>{GRIP_NAMES[grip]}</small>
            <bdi>{weapon.type}</bdi>
            <b>{usesLeft ? `+${weapon.damageBonus}` : 'spent'}</b>
            {usesLeft > 0 && <small>{usesLeft} left</small>}
          </li>
        ))}
        {!held.length && <li>Bare hands</li>}
      </ul>
    </section>
  );
}

export function ZombieCard({ overlay: { timeline, looks }, pictures }: Props): JSX.Element {
  const { fightState } = timeline;
  const zombie = fightState.duel?.zombie ?? 0;
  const { formerName, health, fullHealth, maxAttack } = fightState.undead[zombie]!;
  return (
    <section class="panel za-fighter za-dead" aria-label="The zombie in front">
      <Picture kind="face" of={pictures.face(undeadLook(looks, fightState, zombie))} />
      <h3>
        Zombie <bdi>{formerName || zombie + 1}</bdi>
      </h3>
      <p>
        <Stat icon="health" label="Health" value={health} />
        <Stat icon="die" label="Max attack" value={`1–${maxAttack}`} />
      </p>
      <div key={zombie} class="za-health" style={{ '--share': health / fullHealth }} />
    </section>
  );
}

export function Die({ roll, hasLanded }: { roll: EventOf<'roll'>; hasLanded: boolean }): JSX.Element {
  const { roll: rolled, maxAttack, evasion, isBite } = roll;
  const shares = { '--safe': Math.min(1, evasion / maxAttack), '--roll': (rolled - 0.5) / maxAttack };
  return (
    <div class={`za-roll ${hasLanded ? (isBite ? 'za-bitten' : 'za-dodged') : 'za-rolling'}`} aria-hidden="true">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path class="za-die" d="M0-46 40-23V23L0 46-40 23V-23Z" />
        <path
          class="za-facets"
          d="M0-33 31 20H-31ZM0-46V-33L40-23 31 20 40 23M31 20 0 46-31 20-40 23M-31 20-40-23 0-33"
        />
        <text y="13" font-size={rolled > 99 ? 26 : 40}>
          {hasLanded ? rolled : '?'}
        </text>
      </svg>
      <div class="za-gauge" style={shares}>
        <i />
      </div>
      <p>
        {hasLanded
          ? `${rolled} ${isBite ? '>' : '≤'} ${evasion}: ${isBite ? 'bitten!' : 'dodged'}`
          : `Over ${evasion} bites`}
      </p>
    </div>
  );
}

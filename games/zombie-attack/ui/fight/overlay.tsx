// The DOM parts of the fight viewer: the count, the duel, the controls and the log.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { EventOf } from '../../rules/combat/events.ts';
import { lengthOf } from '../../rules/combat/queue.ts';
import { GRIP_NAMES, Icon, Picture, Stat } from '../parts.tsx';
import { nextSpeed, preferences } from '../preferences.ts';
import type { Pictures } from '../scene/thumbnails.ts';
import type { FightViewer } from './fight-viewer.ts';
import { undeadLook } from './looks.ts';
import type { OverlayState } from './overlay-state.ts';
import type { Timeline } from './timeline.ts';

// The cards of the two duellists, and the die between them.

interface Props {
  overlay: OverlayState;
  pictures: Pictures;
}

function PersonCard({ overlay: { timeline, looks, die }, pictures }: Props): JSX.Element {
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

function ZombieCard({ overlay: { timeline, looks }, pictures }: Props): JSX.Element {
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

function Die({ roll, hasLanded }: { roll: EventOf<'roll'>; hasLanded: boolean }): JSX.Element {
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

const toneOf = (line: string): string => {
  if (!line.startsWith(' ')) return /^Duel \d|^The \w+ win/.test(line) ? 'za-heading' : '';
  return /is bitten!$| turns, and joins /.test(line) ? 'za-bad' : '';
};

function Log({ timeline, told }: { timeline: Timeline; told: number }): JSX.Element {
  const { log } = timeline;
  const first = told - log.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <div class="za-log" role="log" aria-live="off" aria-label="The fight in words" tabIndex={0}>
      <div>
        {first > 0 && <p>({first} earlier lines are not kept.)</p>}
        {log.map(
          (line, at) =>
            line && (
              <p key={first + at} class={toneOf(line)}>
                {line}
              </p>
            ),
        )}
      </div>
    </div>
  );
}

export function Overlay({ fightViewer }: { fightViewer: FightViewer }): JSX.Element | null {
  const isLogOpen = useSignal(false);
  const overlay = fightViewer.overlay.value;
  if (!overlay) return null;
  const { timeline, die, pops } = overlay;
  const { people, zombies, duel, winner } = timeline.fightState;
  const { speed } = preferences.value;
  const transport = fightViewer.transport.value;
  const isRunning = transport === 'playing' || transport === 'skipping';
  const control = (label: string, icon: 'play' | 'pause' | 'step' | 'skip', act: () => void): JSX.Element => (
    <button
      type="button"
      class="za-button"
      aria-label={label}
      title={label}
      disabled={transport === 'ended'}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="za-over-street" style={{ '--speed': speed }}>
        {!winner && (
          <div class="za-duel">
            <PersonCard overlay={overlay} pictures={fightViewer.pictures} />
            <p class="za-count">
              <small>Duel {duel?.number ?? 1}</small>
              <Stat icon="person" label="People" value={lengthOf(people)} />
              <Stat icon="zombie" label="Zombies" value={lengthOf(zombies)} />
            </p>
            <ZombieCard overlay={overlay} pictures={fightViewer.pictures} />
          </div>
        )}
        {die && <Die key={die.key} roll={die.roll} hasLanded={die.hasLanded} />}
        {pops.map(({ key, kind, text }) => (
          <p key={`pop ${key}`} class={`shout za-pop za-pop-${kind}`} data-keeps-time aria-hidden="true">
            {text}
          </p>
        ))}
        {winner && (
          <p class={`shout za-verdict za-${winner}`}>{winner === 'people' ? 'The line holds!' : 'Overrun!'}</p>
        )}
      </div>
      <div class={`za-side ${isLogOpen.value ? 'za-open' : ''}`}>
        <fieldset class="za-transport" aria-label="Playback">
          {isRunning
            ? control('Pause', 'pause', () => fightViewer.pause())
            : control('Play', 'play', () => fightViewer.play())}
          {control('Next roll', 'step', () => fightViewer.step())}
          {control('Skip to the end', 'skip', () => fightViewer.skip())}
          <button type="button" class="za-button za-speed" title="Speed" onClick={nextSpeed}>
            <span class="unseen">Speed: </span>
            {speed === 0.5 ? '½' : speed}×
          </button>
          <button
            type="button"
            class="za-button za-fold"
            aria-expanded={isLogOpen.value}
            onClick={() => {
              isLogOpen.value = !isLogOpen.value;
            }}
          >
            Log
          </button>
        </fieldset>
        <Log timeline={timeline} told={timeline.told} />
      </div>
    </>
  );
}

// Adaptive music: the theme gains speed and instruments with the danger, pauses for a lament, and yields to an ending.
import { clamp } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { createSequencer, jingle, type Levels } from '../../../../src/kit/audio/sequencer.ts';
import { delayed, lengthOf, scaled } from '../../../../src/kit/audio/tone.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import type { Config } from '../../rules/state.ts';
import { SHELTER_RADIUS, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import { GOT_OUT, LAMENT, OVERRUN, type Part, THEME } from './theme.ts';

export interface Music {
  /** `isMourning` is true on the frame on which a friend dies. */
  update(frame: Frame<View>, danger: number, isMourning: boolean): void;
  stop(): void;
}

/** The intensity rises quickly and falls slowly. */
const RISE_A_SECOND = 0.9;
const FALL_A_SECOND = 0.09;
const QUICKENING = 0.36;

/** Delayed, so that the scream or the last shot finishes first. */
const [lament, gotOut, overrun] = [LAMENT, GOT_OUT, OVERRUN].map((tune) => delayed(scaled(jingle(tune), 1.4), 0.4));
/** The theme comes back as the last note dies. */
const LAMENT_SECONDS = lengthOf(lament!) - 1;

function levelsAt(tension: number, isLeaving: boolean): Required<Levels<Part>> {
  const [uneasy, hunted, desperate] = [ease(tension, 0.1, 0.3), ease(tension, 0.35, 0.55), ease(tension, 0.62, 0.8)];
  return {
    musicBox: 1 - hunted,
    piano: 1 - hunted,
    slowBass: 1 - hunted,
    brush: 1 - desperate,
    pulse: 1 - uneasy,
    guitar: uneasy,
    kick: uneasy * (0.6 + hunted * 0.4),
    theremin: hunted,
    bass: hunted,
    snare: hunted,
    strings: desperate,
    hiHat: desperate,
    horn: desperate,
    toms: desperate,
    cymbal: desperate,
    bugle: isLeaving ? 1 : 0,
  };
}

export function createMusic(mixer: Mixer): Music {
  const theme = createSequencer(mixer, THEME);
  const solo = mixer.channel('music');
  let tension = 0;
  let mourningSeconds = 0;
  /** Someone who joins after the end hears no ending. */
  let isEndingDue = false;

  function stop(): void {
    theme.pause();
    solo.silence();
    mourningSeconds = 0;
  }

  function end({ people }: View): void {
    if (!isEndingDue) return;
    isEndingDue = false;
    stop();
    solo.play(people.some(({ fate }) => fate === 'escaped') ? gotOut! : overrun!);
  }

  function play({ view, seconds }: Frame<View>, danger: number, isMourning: boolean): void {
    isEndingDue = true;
    tension += clamp(danger - tension, -FALL_A_SECOND * seconds, RISE_A_SECOND * seconds);
    mourningSeconds -= seconds;
    if (isMourning && mourningSeconds <= 0) {
      mourningSeconds = LAMENT_SECONDS;
      solo.play(lament!);
    }
    if (mourningSeconds > 0) theme.pause();
    else theme.play(1 + QUICKENING * tension, levelsAt(tension, view.isLeaving));
  }

  return {
    update(frame, danger, isMourning): void {
      const { phase, view } = frame;
      if (phase === 'paused' || phase === 'gathering') stop();
      else if (phase === 'over' || view.overAt !== undefined) end(view);
      else play(frame, danger, isMourning);
    },
    stop,
  };
}

const FELT_METRES = 22;
/** The maximum danger from each cause alone. */
const WORST = { outside: 0.2, siege: 0.3, zombies: 0.9, shield: 0.62, friendHeld: 0.85, held: 1, leaving: 0.85 };
/** A shield adds danger below this fraction of its maximum strength. */
const WORRYING = 0.4;
/** The lesser causes add this fraction of their value to the worst. */
const PILING = 0.2;

/** How bad things are for the listener and his group, from 0 to 1. */
export function dangerOf(view: View, ear: Spot, config: Config): number {
  const { own, people, shelters, zombies, home } = view;
  const cover = townOf(config).sites.find(
    (site, index) => shelters[index]!.shield > 0 && flatDistance(site, ear) < SHELTER_RADIUS,
  );
  let [loose, keptOut] = [0, 0];
  for (const zombie of zombies) {
    const nearness = Math.max(0, 1 - flatDistance(zombie, ear) / FELT_METRES) ** 2;
    if (cover && flatDistance(zombie, cover) > SHELTER_RADIUS) keptOut += nearness;
    else loose += nearness;
  }
  const held = people.filter((person) => person.holders && person.home === home);
  const isHeld = own?.body === 'person' && held.some(({ id }) => id === own.id);
  const [worst = 0, ...rest] = [
    cover ? 0 : WORST.outside,
    WORST.siege * (1 - Math.exp(-keptOut)),
    WORST.zombies * (1 - Math.exp(-loose * 1.4)),
    WORST.shield * ease(shelters[home]!.shield / config.tuning.shield.max, WORRYING, 0),
    isHeld ? WORST.held : held.length ? WORST.friendHeld : 0,
    view.isLeaving ? WORST.leaving : 0,
  ].sort((one, other) => other - one);
  return Math.min(
    1,
    rest.reduce((sum, trouble) => sum + trouble * PILING, worst),
  );
}

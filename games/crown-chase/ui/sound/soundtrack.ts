// Crown Chase's audio: the music, which speeds up towards the bell, and each frame's effects, with the voices and
// audience reactions that go with them.
import { clamp } from '../../../../src/engine/maths.ts';
import { startTick, ticksIn } from '../../../../src/engine/ticks.ts';
import { pointOf } from '../../../../src/engine/vector.ts';
import { varied } from '../../../../src/kit/audio/effects.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { heardFrom, type Listener } from '../../../../src/kit/audio/position.ts';
import { createSequencer } from '../../../../src/kit/audio/sequencer.ts';
import { delayed } from '../../../../src/kit/audio/tone.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { bellTick } from '../../rules/clock.ts';
import { frenzyTick } from '../../rules/frenzy.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { CEREMONY } from '../ceremony/ceremony.ts';
import { lookOf } from '../characters/looks.ts';
import { audienceNear, REACTIONS, type Reaction } from './audience.ts';
import { type Cry, cryOf } from './cries.ts';
import { type Cue, LAST_SECONDS, watchCues } from './cues.ts';
import { MENU_TUNE } from './menu-tune.ts';
import { effectOf, type SoundName } from './sounds.ts';
import { THEME } from './theme.ts';

export interface Soundtrack {
  /** `cameraYaw` is the direction that the camera looks along. */
  update(frame: Frame<View>, cameraYaw: number): void;
  dispose(): void;
}

/** The fractions by which the tempo rises over the match, in the frenzy, and in the last seconds. */
const CREEP = 0.14;
const FRENZY = 0.16;
const SPURT = 0.12;

/** Each waits this many seconds, so that thief and victim do not talk over each other. */
const CRIES: Partial<Record<SoundName, [cry: Cry, gain: number, wait: number]>> = {
  jump: ['hup', 0.55, 0],
  swipe: ['grunt', 0.7, 0],
  stun: ['wail', 0.9, 0],
  crownWon: ['cheer', 1, 0.4],
  crownTaken: ['cheer', 1, 0.4],
  touchedUp: ['coo', 0.8, 0.2],
  lowMakeup: ['roar', 1, 0.3],
  turned: ['roar', 1, 0],
  winnersFanfare: ['cheer', 1, CEREMONY.crowns],
  runnersUpFanfare: ['cheer', 1, CEREMONY.crowns],
};

const ANSWERS: Partial<Record<SoundName, Reaction>> = {
  go: 'cheer',
  crownWon: 'cheer',
  crownTaken: 'cheer',
  crownLost: 'gasp',
  frenzy: 'cheer',
  bell: 'ovation',
};
const MIN_AUDIENCE_GAIN = 0.45;
const AUDIENCE_METRES = { range: 80, near: 9 };

function speedAt(tick: number, tuning: Tuning): number {
  const gone = clamp((tick - startTick(tuning)) / ticksIn(tuning.matchSeconds), 0, 1);
  const since = (then: number): number => clamp((tick - then) / ticksIn(2), 0, 1);
  const spurt = since(bellTick(tuning) - ticksIn(LAST_SECONDS));
  return 1 + CREEP * gone * gone + FRENZY * since(frenzyTick(tuning)) + SPURT * spurt;
}

export function createSoundtrack(mixer: Mixer, { map, tuning }: Config): Soundtrack {
  const theme = createSequencer(mixer, THEME);
  const menu = createSequencer(mixer, MENU_TUNE);
  const effects = mixer.channel('effects');
  const cuesOf = watchCues(tuning);

  /** A spectator listens from the crown. */
  function listenerOf({ own, rivals, crown }: View, yaw: number): Listener {
    return { ...pointOf(own ?? rivals.find(({ id }) => id === crown.holder) ?? stageOf(map).pedestal), yaw };
  }

  function play({ name, from, seat, gain = 1 }: Cue, listener: Listener, { view, outcome }: Frame<View>): void {
    const { sound, semitones, minGain = 0 } = effectOf(name);
    const heard = from ? heardFrom(listener, from) : { gain: 1, pan: 0 };
    const placed = { pan: heard.pan, gain: gain * Math.max(heard.gain, minGain) };
    effects.play(sound, varied(semitones, placed));
    const [cry, loudness = 1, wait = 0] = CRIES[name] ?? [];
    if (!cry || seat === undefined) return;
    const isMonster = cry === 'roar' || (!outcome && view.cards[seat]!.makeup < tuning.lowMakeup);
    const voice = delayed(cryOf(lookOf(view, seat).voice, cry, isMonster), wait);
    effects.play(voice, varied(0.7, { ...placed, gain: placed.gain * loudness }));
  }

  function react(reaction: Reaction | undefined, listener: Listener): void {
    const seats = reaction && audienceNear(listener, map);
    if (!seats) return;
    const { gain, pan } = heardFrom(listener, seats, AUDIENCE_METRES.range, AUDIENCE_METRES.near);
    effects.play(REACTIONS[reaction], varied(1.5, { gain: Math.max(gain, MIN_AUDIENCE_GAIN), pan: pan * 0.6 }));
  }

  return {
    update(frame, cameraYaw): void {
      const { view, phase, ownTick } = frame;
      const hasStarted = (view.own ? ownTick : view.tick) >= startTick(tuning);
      if (phase === 'playing' && hasStarted && view.tick < bellTick(tuning)) theme.play(speedAt(view.tick, tuning));
      else theme.pause();
      if (phase === 'gathering') menu.play();
      else menu.pause();
      if (phase === 'paused') effects.silence();
      const listener = listenerOf(view, cameraYaw);
      for (const cue of cuesOf(frame)) {
        play(cue, listener, frame);
        react(ANSWERS[cue.name], listener);
      }
    },
    dispose(): void {
      theme.pause();
      menu.pause();
      effects.silence();
    },
  };
}

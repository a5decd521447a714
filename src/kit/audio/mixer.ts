// The tab's one way to the speakers. A sound that cannot be heard now is dropped, so there is never a backlog.
import { type Bus, buildMixBus, type MixBus } from './mix-bus.ts';
import type { Sound } from './tone.ts';
import { type Playing, startVoice, type Voice } from './voice.ts';

/** Sounds that are silenced together. It holds nothing once they end, so it needs no closing. */
export interface Channel {
  play(sound: Sound, playing?: Playing): void;
  /** Silences all that it is playing or is about to. */
  hush(): void;
}

export interface Mixer {
  /** In seconds. Undefined while nothing can be heard: before the first tap, in a hidden tab, without Web Audio. */
  now(): number | undefined;
  channel(bus: Bus): Channel;
}

/** On each bus. More would only be noise, and would starve a phone. */
const MAX_VOICES = 64;

/** Browsers differ in which of these lets sound start, and a phone call can take the permission away again. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];

/** Several panes often make the same sound at once. */
const BESIDE_GAIN = 0.6;

/** For a second pane on the screen: the first has the music. */
export const besideOf = (mixer: Mixer): Mixer => ({
  now: mixer.now,
  channel(bus): Channel {
    const { play, hush } = mixer.channel(bus);
    const share = bus === 'music' ? 0 : BESIDE_GAIN;
    return { hush, play: (sound, playing) => play(sound, { ...playing, gain: (playing?.gain ?? 1) * share }) };
  },
});

/** Tests pass an offline context, which is never locked. */
export function createMixer(offline?: OfflineAudioContext): Mixer {
  let live: AudioContext | undefined;
  let mixBus: MixBus | undefined = offline && buildMixBus(offline);
  let voices: (Voice & { bus: Bus; channel: Channel })[] = [];

  function now(): number | undefined {
    if (offline) return offline.currentTime;
    return live?.state === 'running' && !document.hidden ? live.currentTime : undefined;
  }

  async function wake(): Promise<void> {
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      live ??= new AudioContext();
      mixBus ??= buildMixBus(live);
      if (live.state !== 'running') await live.resume();
    } catch {
      // The arcade goes on in silence.
    }
  }

  function onVisibilityChange(): void {
    if (!live) return;
    if (document.hidden) {
      for (const voice of voices) voice.hush();
      live.suspend().catch(() => undefined);
    } else live.resume().catch(() => undefined);
  }

  function channel(bus: Bus): Channel {
    const self: Channel = {
      play(sound, playing = {}): void {
        const time = now();
        if (time === undefined || !mixBus || !sound.length || playing.gain === 0) return;
        voices = voices.filter(({ endsAt }) => endsAt > time);
        if (voices.filter((voice) => voice.bus === bus).length >= MAX_VOICES) return;
        voices.push({ ...startVoice(sound, mixBus[bus], playing), bus, channel: self });
      },
      hush(): void {
        for (const voice of voices) if (voice.channel === self) voice.hush();
        voices = voices.filter((voice) => voice.channel !== self);
      },
    };
    return self;
  }

  if (!offline) {
    for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
    document.addEventListener('visibilitychange', onVisibilityChange);
  }
  return { now, channel };
}

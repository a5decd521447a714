// The tab's one audio output. A sound that cannot be played now is dropped, so sounds never queue.
import { type Bus, buildMixBus, type MixBus } from './mix-bus.ts';
import type { Sound } from './tone.ts';
import { type Playing, startVoice, type Voice } from './voice.ts';

/** Sounds that are silenced together. It holds nothing once they end, so it needs no closing. */
export interface Channel {
  play(sound: Sound, playing?: Playing): void;
  /** Silences all that it is playing or is about to. */
  silence(): void;
}

export interface Mixer {
  /** In seconds. Undefined while nothing can be heard: before the first tap, in a hidden tab, without Web Audio. */
  now(): number | undefined;
  channel(bus: Bus): Channel;
}

/** For each bus. More would not be heard apart, and would overload a phone. */
const MAX_VOICES = 64;

/** Browsers differ in which of these lets sound start, and a phone call can take the permission away again. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];

/** Several panes often make the same sound at once. */
const BESIDE_GAIN = 0.6;

/** The mixer for a second pane on a split screen. Only the first pane plays music. */
export const withoutMusic = (mixer: Mixer): Mixer => ({
  now: mixer.now,
  channel(bus): Channel {
    const { play, silence } = mixer.channel(bus);
    const share = bus === 'music' ? 0 : BESIDE_GAIN;
    return { silence, play: (sound, playing) => play(sound, { ...playing, gain: (playing?.gain ?? 1) * share }) };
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
      // Otherwise an iPhone on silent plays nothing.
      if (!live && 'audioSession' in navigator) Object.assign(navigator.audioSession!, { type: 'playback' });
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
      for (const voice of voices) voice.silence();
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
      silence(): void {
        for (const voice of voices) if (voice.channel === self) voice.silence();
        voices = voices.filter((voice) => voice.channel !== self);
      },
    };
    return self;
  }

  if (!offline && globalThis.document) {
    for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
    document.addEventListener('visibilitychange', onVisibilityChange);
  }
  return { now, channel };
}

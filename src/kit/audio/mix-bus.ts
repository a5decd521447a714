// The fixed part of the audio graph: a fader for music and one for effects, a short reverb, and a limiter.
import { clamp } from '../../engine/maths.ts';
import { preferences } from '../preferences.ts';

export type Bus = 'music' | 'effects';

export type MixBus = Record<Bus, GainNode>;

const ROOM_SECONDS = 0.9;
const ROOM_GAIN = 0.3;
const FADER_SECONDS = 0.02;
/** A compressor makes up the gain that it takes away, which leaves too little room above a pile of sounds. */
const TRIM = 0.8;

/** Loudness is heard on a logarithmic scale, so the lower half of a slider needs finer steps. */
const gainOf = (volume: number): number => clamp(volume, 0, 1) ** 2;

function roomEcho(context: BaseAudioContext): ConvolverNode {
  const buffer = context.createBuffer(2, Math.round(context.sampleRate * ROOM_SECONDS), context.sampleRate);
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    let dulled = 0;
    for (let at = 0; at < samples.length; at++) {
      dulled += (Math.random() * 2 - 1 - dulled) * 0.35;
      samples[at] = dulled * (1 - at / samples.length) ** 4;
    }
  }
  return new ConvolverNode(context, { buffer });
}

export function buildMixBus(context: BaseAudioContext): MixBus {
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0, release: 0.15 });
  limiter.connect(new GainNode(context, { gain: TRIM })).connect(context.destination);
  // Bass gets no reverb, which would make it muddy.
  const room = new BiquadFilterNode(context, { type: 'highpass', frequency: 350 });
  room
    .connect(roomEcho(context))
    .connect(new GainNode(context, { gain: ROOM_GAIN }))
    .connect(limiter);

  function fader(volume: 'musicVolume' | 'effectsVolume'): GainNode {
    const node = new GainNode(context, { gain: gainOf(preferences.peek()[volume]) });
    node.connect(limiter);
    node.connect(room);
    preferences.subscribe((chosen) => {
      node.gain.setTargetAtTime(gainOf(chosen[volume]), context.currentTime, FADER_SECONDS);
    });
    return node;
  }

  return { music: fader('musicVolume'), effects: fader('effectsVolume') };
}

// One sound turned into Web Audio nodes, which are all disconnected when it ends.
import { cached } from '../../engine/cached.ts';
import { lengthOf, QUICKEST_ATTACK_SECONDS, type Sound, secondsOf, type Tone } from './tone.ts';

export interface Playing {
  /** On the mixer's clock. Without it the sound starts now. */
  at?: number;
  gain?: number;
  /** From -1 on the left to 1 on the right. */
  pan?: number;
  /** A factor on every frequency. */
  pitch?: number;
}

export interface Voice {
  endsAt: number;
  /** Fades it out at once, even if it has yet to start. */
  silence(): void;
}

/** A tone stops when it has fallen to this share of its gain. */
const FAINT = 0.004;
const HUSH_SECONDS = 0.06;
const NOISE_SECONDS = 2;

const noiseOf = cached((context: BaseAudioContext) => {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
});

/** Returns its nodes, the first of which is its source. */
function startTone(tone: Tone, output: AudioNode, start: number, pitch: number): AudioNode[] {
  const { context } = output;
  const { wave, attack = QUICKEST_ATTACK_SECONDS, hold = 0, filter, vibrato } = tone;
  const end = start + secondsOf(tone);
  const playable = (hz: number): number => Math.min(hz * pitch, context.sampleRate * 0.45);
  const slide = (frequency: AudioParam, { hz = 440, toHz }: { hz?: number; toHz?: number }): void => {
    frequency.value = playable(hz);
    if (toHz) frequency.setValueAtTime(playable(hz), start).exponentialRampToValueAtTime(playable(toHz), end);
  };

  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  if (source instanceof OscillatorNode) {
    slide(source.frequency, tone);
    source.start(start);
  } else source.start(start, Math.random() * NOISE_SECONDS);
  source.stop(end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.gain, start + attack)
    .setValueAtTime(tone.gain, start + attack + hold)
    .exponentialRampToValueAtTime(tone.gain * FAINT, end);
  envelope.connect(output);
  const nodes: AudioNode[] = [source, envelope];

  if (filter) {
    const node = new BiquadFilterNode(context, { type: filter.type, Q: filter.q ?? 1 });
    slide(node.frequency, filter);
    source.connect(node).connect(envelope);
    nodes.push(node);
  } else source.connect(envelope);

  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: vibrato.hz });
    const depth = new GainNode(context, { gain: vibrato.cents });
    wobble.connect(depth).connect(source.detune);
    wobble.start(start);
    wobble.stop(end);
    nodes.push(wobble, depth);
  }
  return nodes;
}

export function startVoice(sound: Sound, bus: AudioNode, { at = 0, gain = 1, pan = 0, pitch = 1 }: Playing): Voice {
  const { context } = bus;
  const start = Math.max(at, context.currentTime);
  const level = new GainNode(context, { gain });
  const panner = new StereoPannerNode(context, { pan });
  level.connect(panner).connect(bus);

  const tones = sound.map((tone) => startTone(tone, level, start + (tone.delay ?? 0), pitch));
  let sounding = tones.length;
  for (const nodes of tones) {
    const onEnded = (): void => {
      for (const node of --sounding ? nodes : [...nodes, level, panner]) node.disconnect();
    };
    nodes[0]!.addEventListener('ended', onEnded, { once: true });
  }

  return {
    endsAt: start + lengthOf(sound),
    silence(): void {
      level.gain.setTargetAtTime(0, context.currentTime, HUSH_SECONDS / 5);
    },
  };
}

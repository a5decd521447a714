// Names of notes and chords. A pitch is a MIDI number: 60 is middle C, and each step is a semitone.

const LETTERS = 'C D EF G A B';

/** Semitones above the root. */
const CHORD_KINDS: Record<string, readonly number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

export interface Chord {
  /** Semitones above C. */
  root: number;
  intervals: readonly number[];
}

function split(name: string): { semitone: number; rest: string } | undefined {
  const [, letter, sign, rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  return letter ? { semitone: LETTERS.indexOf(letter) + (sign === '#' ? 1 : sign ? -1 : 0), rest } : undefined;
}

export function pitchOf(name: string): number {
  const parts = split(name);
  if (!parts || !/^\d$/.test(parts.rest)) throw new Error(`"${name}" is not a note, such as C4 or F#5.`);
  return parts.semitone + 12 * (Number(parts.rest) + 1);
}

export function chordOf(name: string): Chord {
  const parts = split(name);
  const intervals = parts && CHORD_KINDS[parts.rest];
  if (!parts || !intervals) throw new Error(`"${name}" is not a chord, such as C, Am, G7, Dm7 or Fmaj7.`);
  return { root: parts.semitone, intervals };
}

export const hzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** The same note, in the octave that starts at `lowest`. */
export const inOctaveFrom = (lowest: number, semitone: number): number =>
  lowest + ((((semitone - lowest) % 12) + 12) % 12);

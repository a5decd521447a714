// Tunes as data that a musician can read, and the notes that they stand for.
//
// A line is bars of four beats, parted by `|`. The signs in a bar share its time equally:
//   C5 F#4   a note               1 3 5 7 8   that note of the chord (8 is the octave)
//   *        the whole chord      x o         a hard and a soft drum hit
//   -        hold the last sign   .           a rest
// A line with fewer bars than its section's chords is repeated.
import type { Instrument } from './instruments.ts';
import { type Chord, chordOf, inOctaveFrom, pitchOf } from './pitch.ts';

export interface Player {
  instrument: Instrument;
  gain: number;
  pan?: number;
  /** Chords and their roots are played in the octave from this note up. */
  lowest?: string;
}

export interface Section<Name extends string = string> {
  /** Such as `Am | Dm7 E7`. They set the section's length. */
  chords: string;
  lines: Partial<Record<Name, string>>;
}

export interface Tune<Name extends string = string> {
  beatsPerMinute: number;
  band: Record<Name, Player>;
  /** In playing order. */
  sections: readonly Section<Name>[];
}

/** A tune of one section, such as a fanfare. */
export function shortTune<Name extends string>(
  beatsPerMinute: number,
  band: Record<Name, Player>,
  chords: string,
  lines: Section<NoInfer<Name>>['lines'],
): Tune<Name> {
  return { beatsPerMinute, band, sections: [{ chords, lines }] };
}

export interface Note {
  /** The name of its instrument. */
  name: string;
  player: Player;
  beat: number;
  beats: number;
  /** A drum hit has one, which its instrument ignores. */
  pitches: number[];
  force: number;
}

export interface Score {
  /** Earliest first. */
  notes: Note[];
  beats: number;
}

export const BEATS_PER_BAR = 4;
const SOFT_HIT = 0.45;

const barsOf = (line: string): string[][] => line.split('|').map((bar) => bar.trim().split(/\s+/));

function pitchesOf(sign: string, { root, intervals }: Chord, lowest: number): number[] {
  if (sign === 'x' || sign === 'o') return [lowest];
  if (sign === '*') return intervals.map((interval) => inOctaveFrom(lowest, root + interval));
  if (!/^[13578]$/.test(sign)) return [pitchOf(sign)];
  // A chord of three notes has no seventh, and gives its octave.
  return [inOctaveFrom(lowest, root) + (intervals[(Number(sign) - 1) / 2] ?? 12)];
}

function notesOf(line: string, name: string, player: Player, chords: Chord[][], firstBeat: number): Note[] {
  const bars = barsOf(line);
  if (chords.length % bars.length) throw new Error(`${bars.length} bars do not fit into ${chords.length}: ${line}`);
  const lowest = pitchOf(player.lowest ?? 'G3');
  const notes: Note[] = [];
  let sounding: Note | undefined;
  chords.forEach((harmony, bar) => {
    const signs = bars[bar % bars.length]!;
    const beats = BEATS_PER_BAR / signs.length;
    signs.forEach((sign, at) => {
      if (sign === '.') sounding = undefined;
      else if (sign !== '-') {
        const pitches = pitchesOf(sign, harmony[Math.floor((at * harmony.length) / signs.length)]!, lowest);
        const beat = firstBeat + bar * BEATS_PER_BAR + at * beats;
        sounding = { name, player, beat, beats, pitches, force: sign === 'o' ? SOFT_HIT : 1 };
        notes.push(sounding);
      } else if (sounding) sounding.beats += beats;
    });
  });
  return notes;
}

export function scoreOf({ band, sections }: Tune): Score {
  const notes: Note[] = [];
  let beats = 0;
  for (const section of sections) {
    const chords = barsOf(section.chords).map((bar) => bar.map(chordOf));
    for (const [name, line] of Object.entries(section.lines)) {
      if (line) notes.push(...notesOf(line, name, band[name]!, chords, beats));
    }
    beats += chords.length * BEATS_PER_BAR;
  }
  return { notes: notes.sort((a, b) => a.beat - b.beat), beats };
}

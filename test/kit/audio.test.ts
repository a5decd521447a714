import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { RUNNERS_UP_FANFARE, THEME, WINNERS_FANFARE } from '../../games/crown-chase/ui/sound/theme.ts';
import { kick, piano } from '../../src/kit/audio/instruments.ts';
import { LOBBY_TUNE } from '../../src/kit/audio/lobby-tune.ts';
import { pitchOf } from '../../src/kit/audio/pitch.ts';
import { heardFrom } from '../../src/kit/audio/position.ts';
import { createSequencer } from '../../src/kit/audio/sequencer.ts';
import { BEATS_PER_BAR, scoreOf, type Tune } from '../../src/kit/audio/tune.ts';

const solo = (chords: string, line: string, instrument = piano): Tune => ({
  beatsPerMinute: 120,
  band: { solo: { instrument, gain: 1, lowest: 'C4' } },
  sections: [{ chords, lines: { solo: line } }],
});

describe('a written tune', () => {
  test('has notes, holds, rests, and chords that follow the harmony', () => {
    const { notes } = scoreOf(solo('C | F G', 'A4 - . 3 | * 8'));
    expect(notes.map(({ beat, beats, pitches }) => [beat, beats, pitches])).toEqual([
      [0, 2, [69]],
      [3, 1, [64]],
      [4, 2, [65, 69, 60]],
      [6, 2, [79]],
    ]);
  });

  test('says what is wrong with it', () => {
    expect(() => scoreOf(solo('C', 'H4'))).toThrow('"H4" is not a note');
    expect(() => scoreOf(solo('Cx', 'C4'))).toThrow('"Cx" is not a chord');
    expect(() => scoreOf(solo('C | F | G', '1 | 1'))).toThrow('2 bars do not fit into 3');
  });

  test.for<[string, Tune, string]>([
    ['the theme', THEME, 'A B C D E F G G#'],
    ["the winner's fanfare", WINNERS_FANFARE, 'C D E F G A B'],
    ["the runners-up's fanfare", RUNNERS_UP_FANFARE, 'C D E F G A B'],
    ["the lobby's loop", LOBBY_TUNE, 'F G A Bb C D E'],
  ])('such as %s stays in key', ([, tune, key]) => {
    const scale = key.split(' ').map((note) => pitchOf(`${note}4`) % 12);
    const played = scoreOf(tune).notes.flatMap(({ pitches }) => pitches);
    expect(played.filter((pitch) => !scale.includes(pitch % 12))).toEqual([]);
  });

  test('such as the theme lasts at least 32 bars', () => {
    expect(scoreOf(THEME).beats / BEATS_PER_BAR).toBeGreaterThanOrEqual(32);
  });
});

describe('music', () => {
  beforeEach(() => void vi.useFakeTimers({ now: 0 }));
  afterEach(() => void vi.useRealTimers());

  function metronome() {
    const heard = { isUnlocked: true, hits: [] as number[] };
    const sequencer = createSequencer(
      {
        now: () => (heard.isUnlocked ? Date.now() / 1000 : undefined),
        channel: () => ({ play: (_, playing) => void heard.hits.push(playing!.at!), silence: vi.fn() }),
      },
      solo('C', 'x x x x', kick),
    );
    const gaps = () => heard.hits.slice(1).map((at, before) => Number((at - heard.hits[before]!).toFixed(3)));
    return { heard, sequencer, gaps };
  }

  test('keeps time round the loop, and speeds up without a stumble', () => {
    const { sequencer, gaps } = metronome();
    sequencer.play();
    vi.advanceTimersByTime(2000);
    sequencer.play(2);
    vi.advanceTimersByTime(1000);
    expect(gaps()).toEqual([0.5, 0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 0.25]);
  });

  test('has no burst of notes after the first tap, or after a stall', () => {
    const { heard, sequencer } = metronome();
    heard.isUnlocked = false;
    sequencer.play();
    vi.advanceTimersByTime(5000);
    heard.isUnlocked = true;
    vi.advanceTimersByTime(50);
    vi.setSystemTime(20_000);
    vi.advanceTimersByTime(50);
    expect(heard.hits.map(Math.floor)).toEqual([5, 20]);
  });

  test('leaves no timer behind when it stops', () => {
    const { sequencer } = metronome();
    sequencer.play();
    sequencer.play();
    sequencer.pause();
    expect(vi.getTimerCount()).toBe(0);
  });
});

test('a sound changes ears as the listener turns, and is gone when out of range', () => {
  const hear = (yaw: number, x: number) => heardFrom({ x: 0, y: 0, z: 0, yaw }, { x, y: 0, z: 0 });
  expect(hear(Math.PI, 5).pan).toBeGreaterThan(0.5);
  expect(hear(0, 5).pan).toBeLessThan(-0.5);
  expect(hear(Math.PI / 2, 5).pan).toBeCloseTo(0);
  expect(hear(0, 0).gain).toBeCloseTo(1, 1);
  expect(hear(0, 50).gain).toBe(0);
});

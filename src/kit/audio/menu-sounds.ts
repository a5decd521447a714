// What the pages sound like between games.
import { glide, run, varied } from './effects.ts';
import { brass, chime } from './instruments.ts';
import { LOBBY_TUNE } from './lobby-tune.ts';
import type { Mixer } from './mixer.ts';
import { createSequencer } from './sequencer.ts';
import type { Sound } from './tone.ts';

export type MenuSound = 'tap' | 'join' | 'leave' | 'error' | 'fanfare';

const SOUNDS: Record<MenuSound, Sound> = {
  tap: glide(520, 900, 0.07, 0.25),
  join: run(chime, 'F5 A5 C6', 0.07, 0.25),
  leave: run(chime, 'C5 F4', 0.12, 0.22),
  error: run(brass, 'Bb3 E3', 0.11, 0.22, 0.2),
  fanfare: run(brass, 'F4 A4 C5 F5 C5 F5 A5', 0.16, 0.24, 0.3),
};

export function playMenuSound(mixer: Mixer, name: MenuSound): void {
  mixer.channel('effects').play(SOUNDS[name], varied(name === 'tap' ? 1.5 : 0.1));
}

/** Returns a function that stops it. Started before the first tap, it begins with that tap. */
export function startLobbyMusic(mixer: Mixer): () => void {
  const sequencer = createSequencer(mixer, LOBBY_TUNE);
  sequencer.play();
  return sequencer.pause;
}

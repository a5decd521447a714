// The props that the arcade passes to a page that is loaded on demand, such as a game's own.
import type { Mixer } from './audio/mixer.ts';

export interface PageProps {
  mixer: Mixer;
  /** The parts of the address, such as `['sandbox', ID]`. It is a new list after every move. */
  path: readonly string[];
  goTo(path: string): void;
  /** Changes the address without a move. */
  replaceAddress(path: string): void;
  followLink(event: MouseEvent): void;
}

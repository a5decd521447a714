// What the arcade hands to a page that a game brings with it.
import type { Mixer } from './audio/mixer.ts';

export interface WorkshopProps {
  mixer: Mixer;
  /** The parts of the address, such as `['sandbox', ID]`. It is a new list after every move. */
  path: readonly string[];
  goTo(path: string): void;
  /** Changes the address without a move. */
  replaceAddress(path: string): void;
  followLink(event: MouseEvent): void;
}

// The state that the parts of the phone's screen share.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { PlayState } from '../play/ui-state.ts';

export interface PhoneState extends PlayState {
  /** It is his turn, and the television has no dice left to show. */
  isOpen: ReadonlySignal<boolean>;
  /** The next arrow pulls a block. */
  isPulling: Signal<boolean>;
}

export interface PhoneProps {
  ui: PhoneState;
}

// What a game asks of the input devices.

export interface ButtonBinding {
  /** Help leaves out a button whose label is empty. */
  label: string;
  /** Values of `KeyboardEvent.code`, which name positions. The first is the one shown in help. */
  keys: string[];
  /** A value of `MouseEvent.button`. */
  mouse?: number;
  /** Indexes in the standard pad layout. The first is the one shown in help. */
  pad: number[];
  /** SVG path data on a 512 grid, for the touch button. */
  icon?: string;
  /** A thumb has another way to do this. */
  hasNoTouchButton?: boolean;
  /** It works the screen and not the character, so its presses count in a pause and for a spectator too. */
  isForWatching?: boolean;
}

export interface ControlScheme {
  /** The id that a player's remapped controls are kept under. */
  game?: string;
  /** The first is the main action, and gets the biggest touch button. */
  buttons: Record<string, ButtonBinding>;
  /** Where it is optional, play never waits for the mouse to be captured. */
  look: 'never' | 'optional' | 'always';
  /** A free mouse aims, and so does a pad's right stick. */
  isPointing?: boolean;
}

export type Device = 'keyboard' | 'touch' | 'pad';

/** Which of this computer's input devices belong to one player. */
export interface DeviceAssignment {
  /** The keyboard, the mouse and the touch screen, which go together. */
  hasKeyboard: boolean;
  hasPad(index: number): boolean;
}

export const EVERYTHING: DeviceAssignment = { hasKeyboard: true, hasPad: () => true };

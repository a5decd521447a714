// What a game asks of the input devices.

export interface ButtonBinding {
  label: string;
  /** Values of `KeyboardEvent.code`, which name positions. The first is the one shown in help. */
  keys: string[];
  /** A value of `MouseEvent.button`. */
  mouse?: number;
  /** Indexes in the standard pad layout. The first is the one shown in help. */
  pad: number[];
  /** SVG path data on a 512 grid, for the touch button. */
  icon?: string;
}

export interface ControlScheme {
  /** The first is the main action, and gets the biggest touch button. */
  buttons: Record<string, ButtonBinding>;
  look: 'never' | 'optional' | 'always';
}

export type Device = 'keyboard' | 'touch' | 'pad';

export const buttonsWhere = (scheme: ControlScheme, isBound: (binding: ButtonBinding) => boolean): string[] =>
  Object.entries(scheme.buttons)
    .filter(([, binding]) => isBound(binding))
    .map(([name]) => name);

// What passes between a television and a phone that is a player's controller.

export interface ControllerState {
  /** To the right and forward, with a length of at most 1. */
  move: [x: number, y: number];
  /** In radians since the last message. Right and up are positive. */
  look: [yaw: number, pitch: number];
  /** The buttons that are held, and those that were pressed since the last message. */
  down: string[];
  pressed: string[];
}

export interface Gauge {
  label: string;
  /** How full it is, from 0 to 1. */
  share: number;
  /** A number or a few words, beside the label. */
  text: string;
  isLow: boolean;
}

/** What the phone shows: the player's own figures, and what his buttons would do. */
export interface Readout {
  /** At most four of each. A longer text than 80 characters is cut. */
  gauges: Gauge[];
  notes: string[];
  /** By button: what it would do now, or `false` while it would do nothing. The others keep their labels. */
  buttons: Record<string, string | false>;
  /** The tick of the last thing that he should feel. The phone buzzes when it rises. */
  buzzAt: number;
}

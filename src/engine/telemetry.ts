// A game's telemetry for the lab: where things happen, how long a match was, and how the lead changed.
import type { Spot } from './vector.ts';

/** Something on a level, seen from above. `yaw` is a solid's. */
export interface Landmark extends Spot {
  kind: 'wall' | 'prop' | 'area' | 'water' | 'goal';
  width: number;
  depth: number;
  yaw?: number;
  isRound?: boolean;
  /** A letter or two. */
  label?: string;
}

/** A level, centred on the origin. */
export interface Ground {
  width: number;
  depth: number;
  /** The side of a square, where the level is made of them. */
  cell?: number;
  landmarks: Landmark[];
  /** What its labels stand for. */
  key: string;
}

/** In place of a level: rounds, which are marked at an `x` from 1. */
export interface Rounds {
  name: string;
  rounds: number;
}

export interface Findings {
  /** In the game's `lengthUnit`. */
  length: number;
  /** By side, in the game's `scoreUnit`. */
  scores?: number[];
  leadChanges?: number;
  /** The side that moved first, where that is drawn by lot. */
  firstMover?: number;
}

/** Counts something at a spot, in the heat map with this index. */
export type Mark = (layer: number, spot: Spot, times?: number) => void;

/** It only reads the state. */
export interface TelemetryCollector {
  /** Called after every tick, or after each turn of a bot, so it must be quick. */
  look(): void;
  findings(): Findings;
}

export interface Telemetry<State, Config> {
  lengthUnit: 'seconds' | 'turns' | 'nights';
  /** What a side's score counts, where that needs saying. */
  scoreUnit?: string;
  /** About as many default matches as two cores play in half a minute. */
  quickMatches: number;
  /** The titles of the heat maps. */
  layers: readonly string[];
  ground(config: Config): Ground | Rounds;
  /** `state` is that of a match about to begin. */
  watch(state: State, config: Config, mark: Mark): TelemetryCollector;
}

export interface Lead {
  side: number | undefined;
  changes: number;
}

/** A tie leaves the lead where it was, and taking it first is no change. */
export function followLead(lead: Lead, scores: readonly number[]): void {
  const best = Math.max(...scores);
  const side = scores.indexOf(best);
  if (side === lead.side || scores.lastIndexOf(best) !== side) return;
  if (lead.side !== undefined) lead.changes++;
  lead.side = side;
}

export const landmarkOf = (
  kind: Landmark['kind'],
  { x, z, width, depth, yaw, form }: Spot & { width: number; depth: number; yaw?: number; form?: string },
  label?: string,
): Landmark => ({
  kind,
  x,
  z,
  width,
  depth: form === 'cylinder' ? width : depth,
  yaw,
  isRound: form === 'cylinder',
  label,
});

export const discOf = (kind: Landmark['kind'], { x, z }: Spot, width: number, label?: string): Landmark =>
  landmarkOf(kind, { x, z, width, depth: width, form: 'cylinder' }, label);

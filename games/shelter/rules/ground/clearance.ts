// A distance field: how far each point is from the nearest solid or edge, computed once for a town. It makes wall
// collision cost the same however many walls there are.
import { clamp, hypot } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import { boundsOf, metresFrom, type Solid } from './solids.ts';

/** Fine enough that a fence cannot fall between samples. */
const SAMPLES_PER_METRE = 4;

/** Anything further counts as this far. */
const MAX_METRES = 4;

export class Clearance {
  private readonly across: number;
  /** By square metre, its minimum sample in whole decimetres. It is small enough to stay in the CPU cache. */
  private readonly min: Uint8Array;

  constructor(
    readonly width: number,
    readonly depth: number,
    private readonly samples: Float32Array,
  ) {
    this.across = width * SAMPLES_PER_METRE + 1;
    this.min = new Uint8Array(width * depth).map((_, cell) => {
      const corner = (Math.floor(cell / width) * this.across + (cell % width)) * SAMPLES_PER_METRE;
      let min = MAX_METRES;
      for (let row = 0; row <= SAMPLES_PER_METRE; row++) {
        for (let column = 0; column <= SAMPLES_PER_METRE; column++) {
          min = Math.min(min, samples[corner + row * this.across + column]!);
        }
      }
      return Math.max(0, min) * 10;
    });
  }

  /** A lower bound on `at` for open ground, and quicker. */
  atLeast(x: number, z: number): number {
    const { width, depth } = this;
    const u = x + width / 2;
    const v = z + depth / 2;
    return u > 0 && v > 0 && u < width && v < depth ? this.min[(v | 0) * width + (u | 0)]! * 0.1 : 0;
  }

  at(x: number, z: number): number {
    const { samples, across } = this;
    const u = clamp(x + this.width / 2, 0, this.width - 0.001) * SAMPLES_PER_METRE;
    const v = clamp(z + this.depth / 2, 0, this.depth - 0.001) * SAMPLES_PER_METRE;
    const column = u | 0;
    const row = v | 0;
    const index = row * across + column;
    const north = samples[index]! + (samples[index + 1]! - samples[index]!) * (u - column);
    const south = samples[index + across]! + (samples[index + across + 1]! - samples[index + across]!) * (u - column);
    return north + (south - north) * (v - row);
  }

  /** Moves a body straight out of whatever it is nearer to than `radius`. In a corner that takes more than one push. */
  pushOut(body: Spot, radius: number): void {
    for (let pushes = 0; pushes < 3; pushes++) {
      const { x, z } = body;
      const depth = radius - this.at(x, z);
      if (depth < 0.005) return;
      const dx = this.at(x + 0.1, z) - this.at(x - 0.1, z);
      const dz = this.at(x, z + 0.1) - this.at(x, z - 0.1);
      const slope = hypot(dx, dz) || 1;
      body.x = clamp(x + (dx / slope) * depth, -this.width / 2, this.width / 2);
      body.z = clamp(z + (dz / slope) * depth, -this.depth / 2, this.depth / 2);
    }
  }

  /** Whether a body could walk the straight line, give or take a graze. */
  isClear(from: Spot, to: Spot): boolean {
    const { x, z } = from;
    const dx = to.x - x;
    const dz = to.z - z;
    const metres = hypot(dx, dz);
    for (let along = 0.3; along < metres; ) {
      const share = along / metres;
      // In the open the coarse bound will do, and it is in the cache.
      const atLeast = this.atLeast(x + dx * share, z + dz * share);
      const room = atLeast >= 1 ? atLeast : this.at(x + dx * share, z + dz * share);
      if (room < 0.3) return false;
      along += Math.max(0.3, room - 0.3);
    }
    return true;
  }
}

export function buildClearance(width: number, depth: number, solids: readonly Solid[]): Clearance {
  const [across, down] = [width * SAMPLES_PER_METRE + 1, depth * SAMPLES_PER_METRE + 1];
  const samples = new Float32Array(across * down);
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const fromEdge = Math.min(row, column, down - 1 - row, across - 1 - column) / SAMPLES_PER_METRE;
      samples[row * across + column] = Math.min(fromEdge, MAX_METRES);
    }
  }
  const sampleAt = (metres: number, extent: number): number =>
    Math.round(clamp(metres + extent / 2, 0, extent) * SAMPLES_PER_METRE);
  for (const solid of solids) {
    const bounds = boundsOf(solid);
    const [reachX, reachZ] = [bounds.width / 2 + MAX_METRES, bounds.depth / 2 + MAX_METRES];
    const [west, east] = [sampleAt(bounds.x - reachX, width), sampleAt(bounds.x + reachX, width)];
    for (let row = sampleAt(bounds.z - reachZ, depth); row <= sampleAt(bounds.z + reachZ, depth); row++) {
      for (let column = west; column <= east; column++) {
        const metres = metresFrom(solid, column / SAMPLES_PER_METRE - width / 2, row / SAMPLES_PER_METRE - depth / 2);
        samples[row * across + column] = Math.min(samples[row * across + column]!, metres);
      }
    }
  }
  return new Clearance(width, depth, samples);
}

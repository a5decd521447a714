// Sends the GPU only the part of a buffer that has been written to since it was last drawn.
import { type BufferAttribute, DynamicDrawUsage, type InterleavedBuffer } from 'three';

export class Upload {
  private readonly range = { start: 0, count: 0 };

  constructor(private readonly buffer: BufferAttribute | InterleavedBuffer) {
    buffer.setUsage(DynamicDrawUsage);
  }

  /** In numbers, and not bytes. */
  extend(from: number, to: number): void {
    const { range, buffer } = this;
    // A range of no length would send the whole buffer.
    if (to <= from) return;
    // three.js empties the list when it has sent them.
    const isWaiting = buffer.updateRanges.length > 0;
    const end = isWaiting ? Math.max(to, range.start + range.count) : to;
    range.start = isWaiting ? Math.min(from, range.start) : from;
    range.count = end - range.start;
    if (!isWaiting) buffer.updateRanges.push(range);
    buffer.needsUpdate = true;
  }
}

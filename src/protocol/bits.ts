// Bit-level writing and reading. Numbers use Exp-Golomb codes: 0 takes one bit, and each doubling two more.

/** The bytes are not a message that this version sends. */
export class WireError extends Error {}

/** Messages are cut one after another from a slab this large, since a buffer for each costs more than its coding. */
const SLAB_BYTES = 8192;

export class BitWriter {
  private slab = new ArrayBuffer(SLAB_BYTES);
  private bytes = new Uint8Array(this.slab);
  private start = 0;
  private length = 0;
  private held = 0;
  private heldCount = 0;

  /** `count` is at most 24. */
  bits(value: number, count: number): void {
    if (this.length + 4 > this.bytes.length) this.grow();
    const held = (this.held << count) | value;
    let heldCount = this.heldCount + count;
    while (heldCount >= 8) {
      heldCount -= 8;
      this.bytes[this.length++] = held >>> heldCount;
    }
    this.held = held & 0xff;
    this.heldCount = heldCount;
  }

  flag(value: boolean): void {
    this.bits(value ? 1 : 0, 1);
  }

  /** Below 2^31 - 1. */
  unsigned(value: number): void {
    const code = value + 1;
    const width = 32 - Math.clz32(code);
    if (width <= 12) {
      this.bits(code, width * 2 - 1);
      return;
    }
    this.bits(0, 11);
    this.bits(0, width - 12);
    this.bits(code >>> 12, width - 12);
    this.bits(code & 0xfff, 12);
  }

  signed(value: number): void {
    this.unsigned(value > 0 ? value * 2 - 1 : value * -2);
  }

  /** How many bits have been written. */
  get size(): number {
    return (this.length - this.start) * 8 + this.heldCount;
  }

  /** Writes the first `size` bits of what another writer finished. */
  append(bytes: Uint8Array, size: number): void {
    const whole = size >>> 3;
    let index = 0;
    for (; index + 2 < whole; index += 3)
      this.bits((bytes[index]! << 16) | (bytes[index + 1]! << 8) | bytes[index + 2]!, 24);
    for (; index < whole; index++) this.bits(bytes[index]!, 8);
    if (size & 7) this.bits(bytes[whole]! >>> (8 - (size & 7)), size & 7);
  }

  /** Returns what was written, padded to a whole byte, and starts afresh. */
  finish(): Uint8Array {
    if (this.heldCount) this.bits(0, 8 - this.heldCount);
    const message = new Uint8Array(this.slab, this.start, this.length - this.start);
    this.start = this.length;
    return message;
  }

  private grow(): void {
    const unfinished = this.bytes.subarray(this.start, this.length);
    this.slab = new ArrayBuffer(SLAB_BYTES + unfinished.length * 2);
    this.bytes = new Uint8Array(this.slab);
    this.bytes.set(unfinished);
    this.start = 0;
    this.length = unfinished.length;
  }
}

/** In all the lists of one message. A few bits can ask for any number of them. */
const MAX_ITEMS = 40_000;

export class BitReader {
  private items = 0;

  /** `position` is in bits. */
  constructor(
    private readonly bytes: Uint8Array,
    private position = 0,
  ) {}

  /** Call it before making room for the items of a list. Returns `count`. */
  allow(count: number): number {
    this.items += count;
    if (count < 0 || this.items > MAX_ITEMS) throw new WireError('A list in the message has an impossible length.');
    return count;
  }

  flag(): boolean {
    const byte = this.bytes[this.position >>> 3];
    if (byte === undefined) throw new WireError('The message is cut off.');
    return ((byte << (this.position++ & 7)) & 0x80) !== 0;
  }

  bits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++) value = (value << 1) | (this.flag() ? 1 : 0);
    return value;
  }

  unsigned(): number {
    let zeros = 0;
    while (!this.flag()) if (++zeros > 30) throw new WireError('A number in the message is too large.');
    return ((1 << zeros) | this.bits(zeros)) - 1;
  }

  signed(): number {
    const code = this.unsigned();
    return code & 1 ? (code + 1) / 2 : 0 - code / 2;
  }
}

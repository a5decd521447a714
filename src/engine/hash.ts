// A fingerprint of plain data, down to the last bit of every number. It detects drift; it is not for security.

const scratch = new DataView(new ArrayBuffer(8));

export function hashOf(data: unknown): string {
  let high = 0x811c9dc5;
  let low = 0x1b873593;

  function mix(word: number): void {
    high = Math.imul(high ^ word, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low + high, 0x85ebca6b) ^ (low >>> 13);
  }

  function visit(value: unknown): void {
    if (typeof value === 'number') {
      scratch.setFloat64(0, value);
      mix(scratch.getInt32(0));
      mix(scratch.getInt32(4));
    } else if (typeof value === 'object' && value !== null) {
      const parts = Object.values(value);
      mix(parts.length);
      parts.forEach(visit);
    } else {
      const text = String(value);
      mix(~text.length);
      for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
    }
  }

  visit(data);
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

// Numbers that are typed after a flag.
import { InvalidArgumentError } from 'commander';

export const wholeNumber =
  (min = 0, max = Number.POSITIVE_INFINITY) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number${Number.isFinite(max) ? ` from ${min} to ${max}` : ''}.`);
  };

export const seedNumber = wholeNumber(0, 0xffffffff);

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 86_400) return value;
  throw new InvalidArgumentError('Expected a number of seconds above 0, and at most 86400.');
}

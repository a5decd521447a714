// Whole numbers that are typed after a flag.
import { InvalidArgumentError } from 'commander';

export const wholeNumber =
  (min = 0, max = Number.POSITIVE_INFINITY) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number${Number.isFinite(max) ? ` from ${min} to ${max}` : ''}.`);
  };

export const seedNumber = wholeNumber(0, 0xffffffff);

// Values that nobody may be able to guess.
import { randomBytes, randomInt } from 'node:crypto';

/** 144 random bits. */
export const drawToken = (): string => randomBytes(18).toString('base64url');

export const drawSeed = (): number => randomInt(2 ** 32);

/** From 0 up to 1. */
export const drawFraction = (): number => drawSeed() / 2 ** 32;

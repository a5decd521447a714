// Tests draw the same cases on every run. Set SEED to try others.
import fc from 'fast-check';

export const SEED = Number(process.env.SEED ?? 1);

fc.configureGlobal({ seed: SEED });

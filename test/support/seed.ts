// Property tests draw the same cases on every run. Set SEED to try others.
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

// A full garbage collection makes ticks late, and with a heap as small as ours a busy Node runs one every few seconds.
import { setFlagsFromString } from 'node:v8';

/** Lets the heap reach four times what is alive between full collections, which is the most that Node itself chooses. */
export const collectRarely = (): void => setFlagsFromString('--heap-growing-percent=300');

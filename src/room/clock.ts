// A room's time, which stands still while its computer sleeps.

/** A room reads its clock many times a second, so a longer gap means that nobody could have played. */
const MAX_GAP_MILLISECONDS = 2000;

/** Both clocks are in milliseconds. */
export function awakeClock(now: () => number): () => number {
  let readAt = now();
  let slept = 0;
  return () => {
    const time = now();
    slept += Math.max(0, time - readAt - MAX_GAP_MILLISECONDS);
    readAt = time;
    return time - slept;
  };
}

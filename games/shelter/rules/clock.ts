// Shelter runs at thirty ticks a second. The step that makes `state.tick` N is "tick N".

export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/**
 * Views are sent after every second tick, so companions think and the horde moves only on the tick before. Players act
 * on every tick.
 */
export const BEAT_TICKS = 2;
export const isBeat = (tick: number): boolean => tick % BEAT_TICKS === 1;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

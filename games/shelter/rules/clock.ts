// Shelter runs at thirty ticks a second. The step that makes `state.tick` N is "tick N".

export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

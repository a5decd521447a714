// Time in the action games, which run at sixty ticks a second. The step that makes `state.tick` N is "tick N".

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The tick of something that has not happened. */
export const NEVER = -100_000;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** The last tick of the countdown. */
export const startTick = (tuning: { countdownSeconds: number }): number => ticksIn(tuning.countdownSeconds);

/** As m:ss, rounded up. */
export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

// The editor asks the lab for a probe, which then starts by itself. A reload does not start it again.
import { goTo } from '../route.ts';

let isAsked = false;

/** `map` is its id in My designs. */
export function probeInLab(map: string): void {
  isAsked = true;
  goTo(`/lab/${map}`);
}

export const isProbeAsked = (): boolean => isAsked;

export function claimProbe(): boolean {
  const wasAsked = isAsked;
  isAsked = false;
  return wasAsked;
}

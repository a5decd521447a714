// The editor asks the lab for a probe, which then starts by itself. A reload does not start it again.
import type { DesignChoice } from '../designer/playable.ts';
import { goTo } from '../route.ts';

let asked: DesignChoice | undefined;

export function probeInLab(choice: DesignChoice): void {
  asked = choice;
  goTo(`/lab/${choice.map}`);
}

export const askedProbe = (): DesignChoice | undefined => asked;

export function claimProbe(): boolean {
  const wasAsked = asked !== undefined;
  asked = undefined;
  return wasAsked;
}

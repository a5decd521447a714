// Works out the odds of each scenario that it is sent: quickly, and then in full unless that was already exact.
import type { Scenario } from '../../rules/combat/scenario.ts';
import { FULL_EFFORT, type Odds, odds, QUICK_EFFORT } from '../../tools/odds.ts';

export interface Answer {
  odds: Odds;
  isFinal: boolean;
}

const reply = (answer: Answer): void => self.postMessage(answer);

self.onmessage = ({ data: scenario }: MessageEvent<Scenario>): void => {
  const quick = odds(scenario, QUICK_EFFORT);
  const isFinal = quick.method === 'exact';
  reply({ odds: quick, isFinal });
  if (!isFinal) reply({ odds: odds(scenario, FULL_EFFORT), isFinal: true });
};

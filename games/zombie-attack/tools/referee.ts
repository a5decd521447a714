// What `rumpus fight` and `rumpus odds` do with a scenario file.
import { odds, oddsText } from './odds.ts';
import { MAX_SCENARIO_BYTES, readScenario, readSeededScenario } from './scenario-file.ts';
import { story } from './story.ts';

export const referee = {
  maxBytes: MAX_SCENARIO_BYTES,
  tell(bytes: Uint8Array, name: string, chooseSeed: (inFile: number | undefined) => number) {
    const { scenario, seed } = readSeededScenario(bytes, name);
    return story(scenario, chooseSeed(seed));
  },
  weigh(bytes: Uint8Array, name: string) {
    const answer = odds(readScenario(bytes, name));
    return { odds: answer, sentence: oddsText(answer) };
  },
};

// The tab's one mixer. It outlives pages and matches, so sound needs unlocking only once.
import { createMixer, type Mixer } from '../kit/audio/mixer.ts';

export const mixer: Mixer = createMixer();

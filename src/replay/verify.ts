// Plays a replay's inputs again, and compares the states and the result with those that it records.
import { setUp } from '../engine/chance.ts';
import { withSource } from '../engine/files/fault.ts';
import type { Outcome } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { WireError } from '../protocol/bits.ts';
import type { Playback } from './playback.ts';
import { pagesOf } from './read.ts';
import { rerun } from './rerun.ts';

export interface Verdict {
  status: 'verified' | 'differs' | 'other-rules';
  /** For people. */
  sentence: string;
}

const resultOf = (outcome: Outcome | undefined): string =>
  JSON.stringify([outcome?.winners, outcome?.standings.map(({ seat, place, figures }) => [seat, place, figures])]);

/** The first way in which the inputs do not lead to what is recorded. */
function differenceIn({ replay, game, config }: Playback): string | undefined {
  const { header } = replay;
  const { steps, stepsPerFrame, framesPerBlock, hashes } = header;
  const unit = header.realTime ? 'tick' : 'move';
  const stepsPerBlock = stepsPerFrame * framesPerBlock;
  const state = setUp(game, config, header);
  let step = 0;
  if (hashOf(state) !== hashes[0]) return 'the first state is not the recorded one';
  try {
    for (const _ of rerun(game, config, state, pagesOf(replay))) {
      if (++step > steps) return `the inputs go on past ${unit} ${steps}`;
      if (step % stepsPerBlock === 0 && hashOf(state) !== hashes[step / stepsPerBlock])
        return `the state differs from the recorded one by ${unit} ${step}`;
      if (step < steps && game.outcome(state, config)) return `the match is over at ${unit} ${step} of ${steps}`;
    }
  } catch (error) {
    if (error instanceof WireError) return `the input for ${unit} ${step + 1} cannot be played`;
    throw error;
  }
  if (step < steps) return `the inputs end at ${unit} ${step} of ${steps}`;
  if (hashOf(state) !== hashes.at(-1)) return 'the last state is not the recorded one';
  return resultOf(game.outcome(state, config)) === resultOf(header.outcome)
    ? undefined
    : 'the result is not the recorded one';
}

/** Throws a FileError if a track cannot be read. */
export function verifyReplay(playback: Playback): Verdict {
  const { name, header } = playback.replay;
  const { rulesVersion } = playback.game;
  if (header.rulesVersion !== rulesVersion) {
    const versions = `its rules are of another version (${header.rulesVersion}) than this release's (${rulesVersion})`;
    return { status: 'other-rules', sentence: `cannot be verified: ${versions}. It can still be watched.` };
  }
  const difference = withSource(name, () => differenceIn(playback));
  if (difference) return { status: 'differs', sentence: `does not verify: ${difference}.` };
  for (let frame = header.framesPerBlock; frame < playback.frameCount; frame += header.framesPerBlock)
    playback.viewAt(frame - 1, 'all');
  const played = `${header.steps} ${header.realTime ? 'ticks' : 'moves'}`;
  return {
    status: 'verified',
    sentence: `verified: ${played} played again, and all ${header.hashes.length} state hashes agree.`,
  };
}

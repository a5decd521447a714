// How large the replay of each game's default match is, what it costs to make, and how long the slowest seek takes.
import { makeReplay } from '../src/replay/make.ts';
import { Playback } from '../src/replay/playback.ts';
import { record } from '../test/replay/recording.ts';
import { manifests, openReplay } from '../test/support/games.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';

const SEEDS = [1, 2, 3];

function cpuMsOf(work: () => unknown): number {
  const start = cpuMs();
  work();
  return cpuMs() - start;
}

/** The last frame of a block is the furthest from a keyframe. Each seek starts with nothing unpacked. */
function worstSeekMs({ replay, game, frameCount }: Playback): number {
  const { blocks, header } = replay;
  const times = blocks.map((_, block) => {
    const playback = new Playback(replay, game);
    return cpuMsOf(() => playback.viewAt(Math.min((block + 1) * header.framesPerBlock, frameCount) - 1, 0));
  });
  return Math.max(...times);
}

export async function measureReplays(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { id, name, loadRules } of manifests) {
    const worst = { size: 0, make: 0, seek: 0 };
    const ratio = { atMost: (await loadRules()).clock === 'turns' ? 1.1 : 0.25 };
    for (const seed of SEEDS) {
      const { game, log, bytes } = await record(id, { seed, level: 'normal' });
      worst.size = Math.max(worst.size, bytes.length / 1000);
      worst.make = Math.max(
        worst.make,
        cpuMsOf(() => makeReplay(game, log)),
      );
      worst.seek = Math.max(worst.seek, worstSeekMs(await openReplay(bytes, id)));
    }
    figures.push(
      { name: `${name}: largest replay of a default match`, value: worst.size, unit: 'kB', atMost: 2000 },
      { name: `${name}: making it`, value: worst.make, unit: 'ms', ratio },
      { name: `${name}: slowest seek`, value: worst.seek, unit: 'ms', atMost: 100 },
    );
  }
  return figures;
}

// Whatever the bytes, each reader gives a result or its own kind of error. `SEED=N` draws other cases.
import { describe, expect, test } from 'vitest';
import { FileError } from '../../src/engine/files/fault.ts';
import { readFile } from '../../src/engine/files/reader.ts';
import { configure } from '../../src/engine/settings.ts';
import { WireError } from '../../src/protocol/bits.ts';
import { snapshotReader, snapshotWriter } from '../../src/protocol/snapshots.ts';
import { unseal } from '../../src/replay/container.ts';
import { jsonBytes } from '../../src/replay/json.ts';
import { verifyReplay } from '../../src/replay/verify.ts';
import { manifestOf, openReplay } from '../support/games.ts';
import { mangler, tally } from '../support/mangler.ts';
import { GAMES, sample, withHeader, withPart } from './forging.ts';
import { record } from './recording.ts';

describe.each(GAMES)('%s', (id) => {
  test('no mangled replay gets past the checksum', async () => {
    const [mangle, file] = [mangler(), sample(id)];
    const cases = Array.from({ length: 200 }, () => mangle.bytes(file)).filter((each) => Buffer.compare(each, file));
    expect((await tally(cases.length, FileError, (index) => openReplay(cases[index], id))).read).toBe(0);
  });

  test('a mangled replay with a right checksum is shown or refused', async () => {
    const [mangle, file] = [mangler(), sample(id)];
    const { read, refused } = await tally(120, FileError, async (index) => {
      const part = mangle.below(unseal(file).length);
      const playback = await openReplay(
        index % 2 ? withHeader(file, mangle.json) : withPart(file, part, mangle.bytes),
        id,
      );
      for (let frame = 0; frame < playback.frameCount; frame += 23) playback.viewAt(frame, 0);
      if (index % 4 < 2) verifyReplay(playback);
    });
    expect(Math.min(read, refused)).toBeGreaterThan(5);
  });

  test('a mangled map is read or refused, and one that is read can be checked and set up', async () => {
    const [mangle, game] = [mangler(), await manifestOf(id).loadRules()];
    const { read, refused } = await tally(200, FileError, (index) => {
      const mode = mangle.oneOf(game.modes);
      const file = structuredClone(game.maps[mangle.oneOf(mode.maps)]);
      if (index % 3) mangle.json(file);
      const map = readFile(index % 3 ? jsonBytes(file) : mangle.bytes(jsonBytes(file)), id, game.mapSchema);
      const config = { ...configure(game, { mode: mode.id }), map };
      if (!game.mapFaults?.(map, config.tuning).length) game.view(game.setup(config, 1), 0, config);
    });
    expect(Math.min(read, refused)).toBeGreaterThan(2);
  });
});

test.each(['crown-chase', 'snow-wars', 'shelter'])('a mangled snapshot of %s is read or refused', async (id) => {
  const [mangle, views] = [mangler(), []];
  const { game } = await record(id, { steps: 600, watch: (match) => match.tick % 100 || views.push(match.view(0)) });
  const write = snapshotWriter(game);
  const frames = views.map((view) => write({ seat: 0, transit: 1, view }));
  const { read, refused } = await tally(3000, WireError, () => {
    const [reader, spoilt] = [snapshotReader(game), mangle.below(frames.length)];
    for (const [index, frame] of frames.entries()) reader(index === spoilt ? mangle.bytes(frame) : frame);
  });
  expect(Math.min(read, refused)).toBeGreaterThan(50);
});

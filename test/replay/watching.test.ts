import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { list, optional, whole } from '../../src/engine/shape.ts';
import { amount } from '../../src/engine/tuning.ts';
import { coderFor } from '../../src/protocol/coder.ts';
import { makeReplay } from '../../src/replay/make.ts';
import { diff, patched } from '../../src/replay/patches.ts';
import { Playback } from '../../src/replay/playback.ts';
import { readReplay } from '../../src/replay/read.ts';
import { markText } from '../../src/replay/summary.ts';
import { verifyReplay } from '../../src/replay/verify.ts';
import { manifestOf, openReplay } from '../support/games.ts';
import { SEED } from '../support/seed.ts';
import { GAMES, sample, withHeader, withPart } from './forging.ts';
import { record } from './recording.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));

/** What each seat saw on the way, by tick or move. */
async function recordViews(id, wishes) {
  const seen = new Map();
  const watch = (match) => {
    const step = match.tick ?? match.moves;
    const seats = Array.from({ length: match.setup.config.players }, (_, seat) => seat);
    if (!match.tick || step % 60 === 0)
      seen.set(
        step,
        seats.map((seat) => match.view(seat)),
      );
  };
  const { game, bytes } = await record(id, { seed: SEED, watch, ...wishes });
  return { game, seen, playback: await openReplay(bytes, id) };
}

describe('a replay shows each seat what it saw, in whatever order it is asked', () => {
  test.each([
    ['king-of-the-apocalypse', { mode: 'veiled', steps: 30 }],
    ['zombie-attack', { steps: 24 }],
  ])('%s', async (id, wishes) => {
    const { seen, playback } = await recordViews(id, wishes);
    expect(playback.replay.blocks.length).toBeGreaterThan(1);
    for (const [move, views] of [...seen].reverse())
      for (const [seat, view] of views.entries()) expect(plain(playback.viewAt(move, seat))).toEqual(plain(view));
  });

  test.each([
    ['crown-chase', { steps: 900 }],
    ['shelter', { steps: 900, players: 2, mode: 'escape' }],
  ])('%s', async (id, wishes) => {
    const { game, seen, playback } = await recordViews(id, wishes);
    const wire = coderFor(game.viewShape);
    const overTheWire = (view) => wire.restore(wire.capture(view, wire.blank));
    // At the very edge of sight, rounding can move someone in or out.
    const withoutEdges = ({ zombies, ...view }) => view;
    for (const [tick, views] of [...seen].reverse()) {
      for (const [seat, view] of views.entries()) {
        const shown = playback.viewAt(tick / playback.replay.header.stepsPerFrame, seat);
        expect(withoutEdges(shown)).toEqual(withoutEdges(overTheWire(view)));
        expect(Math.abs((shown.zombies?.length ?? 0) - (view.zombies?.length ?? 0))).toBeLessThan(3);
      }
    }
  });

  test('snow-wars, with an aim that is fine enough for a camera', async () => {
    const { seen, playback } = await recordViews('snow-wars', { steps: 900 });
    for (const [tick, views] of [...seen].reverse()) {
      for (const [seat, { own }] of views.entries()) {
        const shown = playback.viewAt(tick / 3, seat).own;
        expect(shown.seat).toBe(seat);
        expect(Math.hypot(shown.x - own.x, shown.z - own.z)).toBeLessThan(0.01);
        expect(Math.abs(Math.sin(shown.yaw - own.yaw)) + Math.abs(shown.pitch - own.pitch)).toBeLessThan(0.004);
      }
    }
  });
});

test('a contestant with no makeup sees less than the all-seeing view', async () => {
  const { bytes } = await record('crown-chase', { steps: 1800, tuning: { makeupDrainPerSecond: 20 } });
  const playback = await openReplay(bytes, 'bare');
  const frames = Array.from({ length: playback.frameCount }, (_, frame) => frame);
  expect(frames.every((frame) => playback.viewAt(frame, 'all').rivals.length === 4)).toBe(true);
  expect(frames.some((frame) => playback.viewAt(frame, 0).rivals.length < 3)).toBe(true);
});

test('the all-seeing view lifts the veil, and shows plans as they are made', async () => {
  const board = await openReplay(sample('king-of-the-apocalypse'), 'board');
  const veiled = (eyes) => board.viewAt(0, eyes).position.units.filter(({ type }) => type === 'veiled').length;
  expect([veiled('all'), veiled(0), veiled(1)]).toEqual([0, 5, 5]);
  const run = await openReplay(sample('zombie-attack'), 'run');
  expect(run.viewAt(1, 'all').drafts[0]).toEqual(run.viewAt(1, 0).own.plan);
  expect(run.viewAt(1, 'all').drafts[0]).not.toEqual(run.viewAt(0, 'all').drafts[0]);
  expect(run.viewAt(1, 1).drafts).toBeUndefined();
});

test.each([
  ['crown-chase', { tuning: { matchSeconds: 45 } }, [/takes the crown/, /steals the crown/, /frenzy/]],
  ['snow-wars', { mode: 'free-for-all', players: 4 }, [/takes the lead/, /3 kills in a row/]],
  ['shelter', { tuning: { 'shield.max': 20 } }, [/Wave 1 /, /shield fails/, /is eaten/]],
  ['king-of-the-apocalypse', {}, [/lights a torch/, /loses a fight/, /base on fire/]],
  ['zombie-attack', { tuning: { 'hordes.swarm.count': 30, 'hordes.brutes.count': 12 } }, [/Night 1$/, /is overrun/]],
])('%s marks its key moments', async (id, wishes, moments) => {
  const { header } = readReplay((await record(id, wishes)).bytes, id);
  const texts = header.marks.map((mark) => markText(mark, (seat) => header.players[seat].name));
  for (const moment of moments) expect(texts).toContainEqual(expect.stringMatching(moment));
});

test('the same match makes the same file, and a journal that leads elsewhere makes none', async () => {
  const { game, log, bytes } = await record('crown-chase', { steps: 200 });
  expect(makeReplay(game, log)).toEqual(bytes);
  expect(() => makeReplay(game, { ...log, seed: 2 })).toThrow('leads to another state');
});

describe.each(GAMES)('%s', (id) => {
  test('its sample of format 1 opens, and every view in it can be had', async () => {
    const playback = await openReplay(sample(id), id);
    expect(playback.replay.header.players[0]).toMatchObject({ name: 'Ada', isBot: false });
    for (let frame = 0; frame < playback.frameCount; frame++)
      for (const eyes of ['all', 0]) expect(playback.viewAt(frame, eyes)).toBeTypeOf('object');
    const isCurrent = playback.replay.header.rulesVersion === playback.game.rulesVersion;
    expect(verifyReplay(playback).status).toBe(isCurrent ? 'verified' : 'other-rules');
  });

  test('a replay still plays after the rules version is raised, and verifying says why it cannot', async () => {
    const game = await manifestOf(id).loadRules();
    const gone = () => expect.unreachable('Watching ran the rules.');
    const raised = { ...game, rulesVersion: game.rulesVersion + 1, setup: gone, step: gone, play: gone, view: gone };
    const replay = readReplay(sample(id), id);
    const [before, after] = [new Playback(replay, game), new Playback(replay, raised)];
    for (const frame of [0, before.frameCount >> 1, before.frameCount - 1])
      for (const eyes of ['all', 0]) expect(after.viewAt(frame, eyes)).toEqual(before.viewAt(frame, eyes));
    expect(verifyReplay(after)).toEqual({
      status: 'other-rules',
      sentence: expect.stringContaining('another version'),
    });
  });

  test('it does not verify with another seed, a wrong hash or missing inputs', async () => {
    const { bytes } = await record(id, { seed: SEED, steps: 6 });
    const statusOf = async (file) => verifyReplay(await openReplay(file, id)).status;
    expect(await statusOf(bytes)).toBe('verified');
    expect(await statusOf(withHeader(bytes, (header) => header.seed++))).toBe('differs');
    expect(await statusOf(withHeader(bytes, ({ hashes }) => hashes.fill('0'.repeat(16), -1)))).toBe('differs');
    expect(await statusOf(withPart(bytes, -1, () => new Uint8Array()))).toBe('differs');
  });
});

test('a replay that names another winner does not verify', async () => {
  const { bytes } = await record('crown-chase', { tuning: { matchSeconds: 5 } });
  const forged = withHeader(bytes, ({ outcome }) => outcome.winners.splice(0, 4, (outcome.winners[0] + 1) % 4));
  expect(verifyReplay(await openReplay(forged, 'forged')).sentence).toContain('the result is not the recorded one');
});

test('fields and settings that a later release adds are filled in, and it may upgrade the rest', async () => {
  const game = await manifestOf('crown-chase').loadRules();
  const { busyVanities: _renamed, ...kept } = game.viewShape.fields;
  const later = {
    ...game,
    rulesVersion: game.rulesVersion + 1,
    tuning: { ...game.tuning, fog: amount(3, [0, 9], 'New.'), matchSeconds: amount(60, [30, 90], 'Narrowed.') },
    viewShape: { kind: 'struct', fields: { ...kept, fog: whole, hats: list(whole), judge: optional(whole) } },
    replaying: { ...game.replaying, upgrade: (view) => ({ ...view, mirrors: view.busyVanities.length }) },
  };
  const playback = new Playback(readReplay(sample('crown-chase'), 'old'), later);
  expect(playback.config.tuning).toMatchObject({ fog: 3, matchSeconds: 60 });
  expect(playback.viewAt(50, 0)).toMatchObject({ tick: 150, fog: 0, hats: [], judge: undefined, own: { seat: 0 } });
  expect(playback.viewAt(50, 0).mirrors).toBeGreaterThan(1);
});

test('a patch turns any JSON value into any other', () => {
  const key = fc.constantFrom('id', 'a', 'b');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, 1, null, 'a'),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const property = fc.property(
    value,
    value,
    (from, to) => void expect(patched(from, plain(diff(from, to)))).toEqual(to),
  );
  fc.assert(property, { numRuns: 2000 });
});

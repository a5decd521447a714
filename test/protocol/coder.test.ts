import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crownChase } from '../../games/crown-chase/rules/game.ts';
import { blendFor } from '../../src/client/blend.ts';
import {
  angle,
  choice,
  flag,
  keyed,
  list,
  optional,
  shared,
  smooth,
  stepped,
  struct,
  whole,
} from '../../src/engine/shape.ts';
import { batchCoder } from '../../src/protocol/batches.ts';
import { BitReader, BitWriter, WireError } from '../../src/protocol/bits.ts';
import { coderFor } from '../../src/protocol/coder.ts';

const thingShape = struct({ id: whole, x: smooth(0.25), kind: choice(['a', 'b', 'c']), isLit: flag });
const shape = struct({
  tick: smooth(1),
  score: stepped(0.1),
  own: optional(struct({ x: smooth(0.25), target: optional(whole) })),
  things: keyed(thingShape),
  rows: list(list(flag)),
});

const quarters = fc
  .oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -1e8, max: 1e8 }))
  .map((steps) => steps / 4);
const absentOr = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const thing = fc.record({ id: fc.nat(12), x: quarters, kind: fc.constantFrom('a', 'b', 'c'), isLit: fc.boolean() });
const value = fc.record({
  tick: fc.nat(5),
  score: fc.nat(50).map((tenths) => tenths / 10),
  own: absentOr(fc.record({ x: quarters, target: absentOr(fc.nat(2)) })),
  things: fc.uniqueArray(thing, { selector: ({ id }) => id }).map((things) => things.sort((a, b) => a.id - b.id)),
  rows: fc.array(fc.array(fc.boolean(), { maxLength: 3 }), { maxLength: 3 }),
});

/** Sends one value after another, and gives what arrives and its size. */
function streamOf(coder) {
  const writer = new BitWriter();
  let [sent, received] = [coder.blank, coder.blank];
  return (data) => {
    const image = coder.capture(data, sent);
    coder.write(writer, image, sent);
    sent = image;
    const bytes = writer.finish();
    received = coder.read(new BitReader(bytes), received);
    return { data: coder.restore(received), size: bytes.length };
  };
}

const stream = (streamShape) => streamOf(coderFor(streamShape));

test('whole numbers of every size come back as they went', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -(2 ** 30) + 1, max: 2 ** 30 - 1 }), { maxLength: 400 }), (numbers) => {
      const writer = new BitWriter();
      for (const number of numbers) writer.signed(number);
      const reader = new BitReader(writer.finish());
      expect(numbers.map(() => reader.signed())).toEqual(numbers);
    }),
  );
});

test('any run of values comes back as it went, with repeats or without', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.nat(2))), (values) => {
      const send = stream(shape);
      for (const [data, repeats] of values) {
        for (let time = 0; time <= repeats; time++) expect(send(data).data).toEqual(data);
      }
    }),
    { numRuns: 300 },
  );
});

test('a shared part reaches every reader whole, however they join and skip, and those in step share its coding', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.subarray([0, 1, 2, 3]))), (ticks) => {
      const coder = coderFor(struct({ reader: whole, common: shared(shape) }));
      const streams = [0, 1, 2, 3].map(() => streamOf(coder));
      for (const [common, readers] of ticks) {
        for (const reader of readers) expect(streams[reader]({ reader, common }).data).toEqual({ reader, common });
      }
    }),
    { numRuns: 200 },
  );

  const coder = coderFor(shared(struct({ x: smooth(1) })));
  const streams = [0, 1, 2].map(() => streamOf(coder));
  const readsOf = (readers) => {
    let reads = 0;
    const common = Object.defineProperty({}, 'x', { get: () => ++reads && 5 });
    for (const reader of readers) streams[reader](common);
    return reads;
  };
  expect(
    [
      [0, 1],
      [0, 1, 2],
      [0, 1, 2],
      [0, 1, 2],
    ].map(readsOf),
  ).toEqual([1, 2, 2, 1]);
});

test('what stands still costs nothing, and what keeps its pace next to nothing', () => {
  const send = stream(keyed(thingShape));
  const crowd = (time, movers) =>
    Array.from({ length: 100 }, (_, id) => ({ id, x: id + (id < movers ? time * 30 : 0), kind: 'b', isLit: true }));
  const sizes = [0, 1, 2, 3].map((time) => send(crowd(time, 8)).size);
  expect(sizes[3]).toBeLessThanOrEqual(8);
  send(crowd(3, 8));
  expect(send(crowd(3, 8)).size).toBe(1);
});

test('a number is rounded to its step and held to its range', () => {
  const send = stream(list(stepped(0.5, [-2, 2])));
  expect(send([0.3, 99, -99, Number.NaN]).data).toEqual([0.5, 2, -2, 0]);
});

test('any bytes are either a batch of inputs or a WireError', () => {
  const { read } = batchCoder(crownChase);
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      try {
        return read(bytes).inputs.length <= 64;
      } catch (error) {
        return error instanceof WireError;
      }
    }),
    { numRuns: 3000 },
  );
});

test('blending glides positions, turns the shorter way, matches things by id, and holds the rest', () => {
  const blend = blendFor(keyed(struct({ id: whole, x: smooth(1), yaw: angle(64), score: whole })));
  const from = [
    { id: 1, x: 5, yaw: 0, score: 0 },
    { id: 2, x: 0, yaw: 3, score: 1 },
  ];
  const to = [
    { id: 2, x: 8, yaw: -3, score: 9 },
    { id: 3, x: 0, yaw: 0, score: 0 },
  ];
  expect(blend(from, to, 0.25)).toEqual([from[0], { id: 2, x: 2, yaw: expect.closeTo(3.07), score: 1 }]);
});

import { PassThrough } from 'node:stream';
import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Receiver, Sender } from 'ws';
import { takeShortMessages } from '../../src/server/short-cut.ts';

const framed = (data, more) =>
  Buffer.concat(Sender.frame(Buffer.from(data), { fin: true, opcode: 2, mask: true, readOnly: true, ...more }));

function reader() {
  const [wire, receiver] = [new PassThrough(), new Receiver({ isServer: true, allowSynchronousEvents: true })];
  const heard = [];
  const hear = (by) => (message) => heard.push({ by, bytes: [...message] });
  wire.pipe(receiver.on('message', hear('ws')));
  takeShortMessages(wire, hear('short cut'));
  return { wire, heard };
}

test('short messages skip ws, also after a long one and a pong, but not after a frame that came in pieces', async () => {
  const { wire, heard } = reader();
  await settled();
  const [short, long] = [framed([1, 2, 3, 4, 5]), framed(Array(126).fill(7))];
  const chunks = [short, long, framed([], { opcode: 10 }), short, short.subarray(0, 3), short.subarray(3), short];
  for (const chunk of chunks) {
    wire.push(Buffer.from(chunk));
    await settled();
  }
  expect(heard.map(({ by }) => by)).toEqual(['short cut', 'ws', 'short cut', 'ws', 'ws']);
});

test('the same messages arrive in the same order, however the bytes are cut up or held back', async () => {
  // A message whose bytes on the wire hold another frame must not be taken for it.
  const disguised = fc.constant([...framed([9, 9])]);
  const message = fc.oneof(fc.array(fc.nat(255), { maxLength: 200, size: 'max' }), disguised);
  const cuts = fc.subarray([1, 2, 3, 6]);
  const sending = fc.record({ message, cuts: fc.oneof(fc.constant([]), cuts), isHeld: fc.boolean() });
  const property = fc.asyncProperty(fc.array(sending), async (sendings) => {
    const { wire, heard } = reader();
    for (const { message, cuts, isHeld } of sendings) {
      const generateMask = message[0] === 0x82 ? (mask) => mask.fill(0) : undefined;
      const frame = framed(message, { generateMask });
      if (isHeld) wire.pause();
      for (const [at, from] of [0, ...cuts].entries()) wire.push(frame.subarray(from, cuts[at]));
      if (!isHeld) await settled(wire.resume());
    }
    await settled(wire.resume());
    expect(heard.map(({ bytes }) => bytes)).toEqual(sendings.map(({ message }) => message));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

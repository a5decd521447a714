// Inputs travel in small batches, each input numbered by the tick that it is for.
import type { GameInput, RealTimeGame, Seat } from '../engine/game.ts';
import { WireError } from './bits.ts';
import { coderFor } from './coder.ts';
import { INPUTS_FRAME, readFrame, writeFrame } from './frames.ts';

const MAX_INPUTS_IN_A_BATCH = 64;

export interface Batch<Input extends GameInput = GameInput> {
  seat: Seat;
  firstTick: number;
  /** The sender's own clock, in ticks. The table's answer tells it how early to send. */
  sentAt: number;
  inputs: Input[];
}

export interface BatchCoder {
  write(batch: Batch): Uint8Array;
  /** Throws a WireError. The numbers in the inputs have not yet been clamped to their ranges. */
  read(frame: Uint8Array): Batch;
}

export function batchCoder({ inputShape }: RealTimeGame): BatchCoder {
  const coder = coderFor(inputShape);
  return {
    write: ({ seat, firstTick, sentAt, inputs }) =>
      writeFrame(INPUTS_FRAME, (writer) => {
        for (const number of [seat, firstTick, Math.round(sentAt * 4), inputs.length]) writer.unsigned(number);
        let base = coder.blank;
        for (const input of inputs) {
          const image = coder.capture(input, base);
          coder.write(writer, image, base);
          base = image;
        }
      }),
    read(frame) {
      const reader = readFrame(frame);
      const batch: Batch = {
        seat: reader.unsigned(),
        firstTick: reader.unsigned(),
        sentAt: reader.unsigned() / 4,
        inputs: [],
      };
      const length = reader.unsigned();
      if (length > MAX_INPUTS_IN_A_BATCH) throw new WireError(`A batch holds at most ${MAX_INPUTS_IN_A_BATCH} inputs.`);
      for (let index = 0, base = coder.blank; index < length; index++) {
        const image = coder.read(reader, base);
        batch.inputs.push(index > 0 && image === base ? batch.inputs[index - 1]! : coder.restore(image));
        base = image;
      }
      return batch;
    },
  };
}

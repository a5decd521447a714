// A small neural network. One layer reads each unit and is summed over each side, so a side may have any number of
// units. A second layer reads both sums and the board's features.
import { BOARD_FEATURES, type Features, UNIT_FEATURES } from './features.ts';

export const UNIT_NEURONS = 8;
export const TOP_NEURONS = 12;
export const TOP_INPUTS = 2 * UNIT_NEURONS + BOARD_FEATURES;

/** Where the weights of each part start. A neuron has a weight for each input, and then its bias. */
export const WAITERS_AT = UNIT_NEURONS * (UNIT_FEATURES + 1);
export const TOP_AT = 2 * WAITERS_AT;
/** The output reads the top layer's inputs as well as its neurons. */
export const OUTPUT_AT = TOP_AT + TOP_NEURONS * (TOP_INPUTS + 1);

export class Network {
  /** From the last run: the top layer's inputs, and then its neurons. */
  readonly top = new Float64Array(TOP_INPUTS + TOP_NEURONS);

  constructor(readonly weights: Float64Array) {}

  /** What to add to the logarithm of the mover's odds. */
  run({ units, movers, board }: Features): number {
    const { top, weights } = this;
    const split = movers * UNIT_FEATURES;
    this.sumUnits(units, 0, split, 0);
    this.sumUnits(units, split, units.length, 1);
    for (let feature = 0; feature < BOARD_FEATURES; feature++) top[2 * UNIT_NEURONS + feature] = board[feature]!;
    for (let neuron = 0; neuron < TOP_NEURONS; neuron++)
      top[TOP_INPUTS + neuron] = relu(weighed(weights, TOP_AT + neuron * (TOP_INPUTS + 1), top, 0, TOP_INPUTS));
    return weighed(weights, OUTPUT_AT, top, 0, top.length);
  }

  private sumUnits(units: Float64Array, from: number, to: number, order: number): void {
    const { top, weights } = this;
    for (let neuron = 0; neuron < UNIT_NEURONS; neuron++) {
      const at = order * WAITERS_AT + neuron * (UNIT_FEATURES + 1);
      let sum = 0;
      for (let unit = from; unit < to; unit += UNIT_FEATURES)
        sum += relu(weighed(weights, at, units, unit, UNIT_FEATURES));
      top[order * UNIT_NEURONS + neuron] = sum;
    }
  }
}

const relu = (value: number): number => (value + Math.abs(value)) / 2;

/** A neuron's sum over `count` inputs from `first`, with its bias. */
export function weighed(weights: Float64Array, at: number, inputs: Float64Array, first: number, count: number): number {
  let sum = weights[at + count]!;
  for (let input = 0; input < count; input++) sum += weights[at + input]! * inputs[first + input]!;
  return sum;
}

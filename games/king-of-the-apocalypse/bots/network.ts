// A small neural network. One layer reads each unit and is summed over each side, so a side may have any number of
// units. A second layer reads both sums and the board's features.
import { BOARD_FEATURES, type Features, UNIT_FEATURES } from './features.ts';

/** Both are multiples of four. */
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
    top.fill(0);
    for (let first = 0; first < units.length; first += UNIT_FEATURES) {
      const order = first < movers * UNIT_FEATURES ? 0 : 1;
      for (let neuron = 0; neuron < UNIT_NEURONS; neuron += 4)
        this.addFour(
          order * WAITERS_AT + neuron * (UNIT_FEATURES + 1),
          units,
          first,
          UNIT_FEATURES,
          order * UNIT_NEURONS + neuron,
        );
    }
    for (let feature = 0; feature < BOARD_FEATURES; feature++) top[2 * UNIT_NEURONS + feature] = board[feature]!;
    for (let neuron = 0; neuron < TOP_NEURONS; neuron += 4)
      this.addFour(TOP_AT + neuron * (TOP_INPUTS + 1), top, 0, TOP_INPUTS, TOP_INPUTS + neuron);
    return weighed(weights, OUTPUT_AT, top, 0, top.length);
  }

  /** Adds the outputs of four neurons in a row to `top`, from `to`. Four at once read each input only once, which is faster. */
  private addFour(at: number, inputs: Float64Array, first: number, count: number, to: number): void {
    const { top, weights } = this;
    const stride = count + 1;
    let one = weights[at + count]!;
    let two = weights[at + stride + count]!;
    let three = weights[at + 2 * stride + count]!;
    let four = weights[at + 3 * stride + count]!;
    for (let input = 0; input < count; input++) {
      const value = inputs[first + input]!;
      if (value === 0) continue;
      one += weights[at + input]! * value;
      two += weights[at + stride + input]! * value;
      three += weights[at + 2 * stride + input]! * value;
      four += weights[at + 3 * stride + input]! * value;
    }
    top[to]! += relu(one);
    top[to + 1]! += relu(two);
    top[to + 2]! += relu(three);
    top[to + 3]! += relu(four);
  }
}

const relu = (value: number): number => (value + Math.abs(value)) / 2;

/** A neuron's sum over `count` inputs from `first`, with its bias. */
export function weighed(weights: Float64Array, at: number, inputs: Float64Array, first: number, count: number): number {
  let sum = weights[at + count]!;
  for (let input = 0; input < count; input++) sum += weights[at + input]! * inputs[first + input]!;
  return sum;
}

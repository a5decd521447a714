// Fits the network of King of the Apocalypse to recorded matches, by temporal differences and Adam.
import { chanceFrom, network } from '../games/king-of-the-apocalypse/bots/evaluate.ts';
import { type Features, UNIT_FEATURES } from '../games/king-of-the-apocalypse/bots/features.ts';
import {
  OUTPUT_AT,
  TOP_AT,
  TOP_INPUTS,
  TOP_NEURONS,
  UNIT_NEURONS,
  WAITERS_AT,
  weighed,
} from '../games/king-of-the-apocalypse/bots/network.ts';
import { type Random, shuffled } from '../src/engine/random.ts';

/** A position at the end of a turn. */
export interface Sample extends Features {
  plainOdds: number;
  safety: number;
  /** What the next turn's fights gave the enemy beyond their odds. It is 0 on average, so taking it out only removes noise. */
  enemyLuck: number;
}

export interface Episode {
  samples: Sample[];
  /** The last sample's mover's share of the win. */
  result: number;
}

const LAMBDA = 0.85;
/** Draws a far result towards an even chance, so that a win sooner is worth more. */
const DISCOUNT = 0.995;
const BATCH = 256;
const WEIGHT_DECAY = 0.05;

const chanceOf = (sample: Sample): number => chanceFrom(sample.plainOdds, network.run(sample), sample.safety);

function targetsOf({ samples, result }: Episode): { sample: Sample; target: number }[] {
  let ahead = result;
  return samples.toReversed().map((sample) => {
    const target = ahead + sample.enemyLuck;
    ahead = 0.5 + DISCOUNT * (0.5 - (1 - LAMBDA) * chanceOf(sample) - LAMBDA * target);
    return { sample, target };
  });
}

/** Adds the gradient of the logarithmic loss, and returns the error. */
function addGradient(gradient: Float64Array, sample: Sample, target: number): number {
  const { weights, top } = network;
  const chance = chanceOf(sample);
  const slope = ((chance - target) * (1 - chance / sample.safety)) / (1.0001 - chance);
  function addTo(at: number, inputs: Float64Array, first: number, count: number, by: number): void {
    for (let input = 0; input < count; input++) gradient[at + input]! += by * inputs[first + input]!;
    gradient[at + count]! += by;
  }
  addTo(OUTPUT_AT, top, 0, top.length, slope);
  const slopes = weights.slice(OUTPUT_AT, OUTPUT_AT + top.length).map((weight) => weight * slope);
  for (let neuron = 0; neuron < TOP_NEURONS; neuron++) {
    if (top[TOP_INPUTS + neuron] === 0) continue;
    const [at, by] = [TOP_AT + neuron * (TOP_INPUTS + 1), slopes[TOP_INPUTS + neuron]!];
    addTo(at, top, 0, TOP_INPUTS, by);
    for (let input = 0; input < TOP_INPUTS; input++) slopes[input]! += by * weights[at + input]!;
  }
  for (let first = 0; first < sample.units.length; first += UNIT_FEATURES) {
    const order = Number(first >= sample.movers * UNIT_FEATURES);
    for (let neuron = 0; neuron < UNIT_NEURONS; neuron++) {
      const at = order * WAITERS_AT + neuron * (UNIT_FEATURES + 1);
      if (weighed(weights, at, sample.units, first, UNIT_FEATURES) > 0)
        addTo(at, sample.units, first, UNIT_FEATURES, slopes[order * UNIT_NEURONS + neuron]!);
    }
  }
  return chance - target;
}

/** Changes the network in place. Returns the root mean square of the errors in each pass. */
export function fitNetwork(episodes: readonly Episode[], passes: number, firstRate: number, random: Random): number[] {
  const { weights } = network;
  const [means, squares] = [weights.map(() => 0), weights.map(() => 0)];
  let steps = 0;
  return Array.from({ length: passes }, (_, pass) => {
    const examples = shuffled(random, episodes.flatMap(targetsOf));
    const rate = firstRate * (1 - pass / passes);
    let squaredErrors = 0;
    for (let first = 0; first < examples.length; first += BATCH) {
      const gradient = weights.map(() => 0);
      for (const { sample, target } of examples.slice(first, first + BATCH))
        squaredErrors += addGradient(gradient, sample, target) ** 2;
      steps++;
      for (const [at, slope] of gradient.entries()) {
        means[at]! += 0.1 * (slope - means[at]!);
        squares[at]! += 0.002 * (slope * slope - squares[at]!);
        const step = means[at]! / (1 - 0.9 ** steps) / (Math.sqrt(squares[at]! / (1 - 0.998 ** steps)) + 1e-6);
        weights[at]! -= rate * (step + WEIGHT_DECAY * weights[at]!);
      }
    }
    return Math.sqrt(squaredErrors / examples.length);
  });
}

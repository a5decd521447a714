// How well prediction holds, and what snapshots cost, over a simulated network.
import { undisturbedCorrections } from '../test/support/corrections.ts';
import { throwsThatCount } from '../test/support/marksman.ts';
import type { Figure } from './figure.ts';

export async function measureNetcode(): Promise<Figure[]> {
  const matches = [];
  for (let seed = 1; seed <= 5; seed++)
    matches.push(await undisturbedCorrections({ roundTrip: 150, jitter: 30, seed }));
  const corrections = matches.flatMap((match) => match.corrections);
  const { hitsOnScreen, counted } = throwsThatCount({ roundTrip: 150, jitter: 30 }, 1800);
  return [
    {
      name: "Snow Wars: hits on the thrower's screen that count",
      value: (100 * counted) / hitsOnScreen,
      unit: '%',
      atLeast: 95,
    },
    {
      name: 'Crown Chase: undisturbed corrections under 10 cm',
      value: (100 * corrections.filter((metres) => metres < 0.1).length) / corrections.length,
      unit: '%',
      atLeast: 99,
    },
    {
      name: 'Crown Chase: snapshots to one of four players',
      value: matches.reduce((sum, match) => sum + match.bytesPerSecond, 0) / matches.length / 1000,
      unit: 'kB/s',
    },
  ];
}

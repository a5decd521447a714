// Whether King of the Apocalypse holds up on every board and in every mode: against a seat that only ends its turn,
// against a rusher, and between equal bots. Its seeds were used neither to train the bots nor to tune them.
import { MAPS } from '../games/king-of-the-apocalypse/rules/maps/maps.ts';
import { deriveSeed } from '../src/engine/random.ts';
import { wilson } from '../src/lab/statistics.ts';
import { MODES, matchOf, SETTINGS } from './board-matches.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';

const SEED = 20_261_231;

interface Result {
  mode: string;
  map: string;
  /** Of the first bot. */
  side: number;
  winner: number | undefined;
  metrics: Record<string, number>;
}

let played = 0;

/** This many matches on each board in each mode. The bots take each side in turn. */
const duels = (one: string, other: string, each: number): Result[] =>
  SETTINGS.flatMap(({ mode, map, config }) =>
    Array.from({ length: each }, (_, index) => {
      const side = index % 2;
      const { winners, metrics } = matchOf(
        config,
        side ? [other, one] : [one, other],
        deriveSeed(SEED, played++),
      ).playOut();
      return { mode, map, side, winner: winners[0], metrics };
    }),
  );

function share(name: string, results: readonly Result[], counts: (result: Result) => boolean): Figure {
  const count = results.filter(counts).length;
  const [low, high] = wilson(count, results.length).map((end) => (100 * end).toFixed(1));
  return { name: `${name} (${low} to ${high}, n ${results.length})`, value: (100 * count) / results.length, unit: '%' };
}

const hasWon = ({ side, winner }: Result): boolean => winner === side;

function againstIdle(level: string, each: number, atLeast: number): Figure[] {
  const results = duels(level, 'idle', each);
  const bySetting = SETTINGS.map(({ mode, map }) =>
    share(
      `  at worst, ${map} in ${mode}`,
      results.filter((result) => result.mode === mode && result.map === map),
      hasWon,
    ),
  );
  return [
    { ...share(`${level} beats idle`, results, hasWon), atLeast },
    bySetting.sort((a, b) => a.value - b.value)[0]!,
  ];
}

function againstRusher(level: string, each: number, atMost: number): Figure[] {
  const started = cpuMs();
  const results = duels('rusher', level, each);
  const turns = results.reduce((sum, { metrics }) => sum + metrics.turns!, 0) / 2;
  return [
    { ...share(`the rusher beats ${level}`, results, hasWon), atMost },
    ...MODES.map((mode) =>
      share(
        `  in ${mode}`,
        results.filter((result) => result.mode === mode),
        hasWon,
      ),
    ),
    { name: '  a turn of each, together', value: (cpuMs() - started) / turns, unit: 'ms' },
  ];
}

function betweenEquals(each: number): Figure[] {
  const results = duels('normal', 'normal', each);
  const decided = results.filter(({ winner }) => winner !== undefined);
  const isStalemate = ({ winner }: Result): boolean => winner === undefined;
  const byMap = Object.keys(MAPS).flatMap((map) => {
    const here = results.filter((result) => result.map === map);
    const mean = (metric: string): Figure => ({
      name: `  ${map}: ${metric}`,
      value: here.reduce((sum, { metrics }) => sum + metrics[metric]!, 0) / here.length,
      unit: 'a match',
    });
    return [
      share(
        `  ${map}: Atlantis wins`,
        here.filter((result) => !isStalemate(result)),
        ({ winner }) => winner === 0,
      ),
      { ...share(`  ${map}: stalemates`, here, isStalemate), atMost: 5 },
      ...['blocksMoved', 'combats', 'turns'].map(mean),
    ];
  });
  return [
    { ...share('Atlantis wins', decided, ({ winner }) => winner === 0), atLeast: 45, atMost: 55 },
    {
      ...share('the first mover wins', decided, ({ metrics }) => metrics.firstMoverWins === 1),
      atLeast: 45,
      atMost: 55,
    },
    { ...share('stalemates', results, isStalemate), atMost: 5 },
    ...byMap,
  ];
}

export const measureBoardMaps = async (): Promise<Figure[]> => [
  ...againstIdle('easy', 20, 90),
  ...againstIdle('normal', 30, 99),
  ...againstIdle('hard', 14, 99),
  ...againstRusher('normal', 40, 20),
  ...againstRusher('hard', 12, 5),
  ...betweenEquals(36),
  share('normal beats easy', duels('normal', 'easy', 6), hasWon),
  share('the rusher beats easy', duels('rusher', 'easy', 6), hasWon),
  share('hard beats normal', duels('hard', 'normal', 4), hasWon),
];

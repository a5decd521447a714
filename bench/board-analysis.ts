// Whether the analysis after a game of turns is calibrated: of the times that it gives a chance, how often that player
// goes on to win. The judges were not fitted to these seeds.
import { bots as boardBots } from '../games/king-of-the-apocalypse/bots/bots.ts';
import { kingOfTheApocalypse } from '../games/king-of-the-apocalypse/rules/game.ts';
import { bots as zombieBots } from '../games/zombie-attack/bots/bots.ts';
import { zombieAttack } from '../games/zombie-attack/rules/game.ts';
import type { TurnBots } from '../src/engine/bot.ts';
import type { TurnGame } from '../src/engine/game.ts';
import { deriveSeed } from '../src/engine/random.ts';
import { type Choices, configure } from '../src/engine/settings.ts';
import { sharesOf, stretchesOf } from '../src/replay/analysis.ts';
import { movesIn } from '../src/replay/journal.ts';
import { TurnMatch } from '../src/table/turn-match.ts';
import type { Figure } from './figure.ts';

const SEED = 20_270_101;
const BANDS = 5;

interface Forecast {
  chance: number;
  result: number;
}

/** Every seat's chance at one stretch in `every`, over matches of normal bots. */
function forecastsOf(game: TurnGame, bots: TurnBots, choices: Choices[], matches: number, every: number): Forecast[] {
  const configs = choices.map((each) => configure(game, each));
  return Array.from({ length: matches }, (_, index) => {
    const config = configs[index % configs.length]!;
    const match = new TurnMatch({
      game,
      bots,
      config,
      levels: Array(config.players).fill('normal'),
      seed: deriveSeed(SEED, index),
    });
    const [start, journal] = [match.position().state, match.record()];
    const results = sharesOf(match.playOut(), config.players);
    return (
      stretchesOf(game, bots.judge!, config, start, movesIn([journal.turnPage()!]))
        // The last stretch may hold no doubt, which would flatter the judge.
        .slice(0, -1)
        .filter((_, at) => (at + index) % every === 0)
        .flatMap(({ state, movesBySeat }) =>
          bots.judge!.chances(state, movesBySeat, config).map((chance, seat) => ({ chance, result: results[seat]! })),
        )
    );
  }).flat();
}

function calibrationOf(name: string, forecasts: readonly Forecast[]): Figure[] {
  const mean = (some: readonly Forecast[], key: keyof Forecast): number =>
    (100 * some.reduce((sum, each) => sum + each[key], 0)) / some.length;
  const bands = Array.from({ length: BANDS }, (_, band) =>
    forecasts.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band),
  ).filter(({ length }) => length);
  const gap = bands.reduce((sum, band) => sum + band.length * Math.abs(mean(band, 'chance') - mean(band, 'result')), 0);
  return [
    { name: `${name}: mean gap between chance and wins`, value: gap / forecasts.length, unit: 'points', atMost: 5 },
    ...bands.map((band) => ({
      name: `  given ${mean(band, 'chance').toFixed(0)}% (n ${band.length}), they won`,
      value: mean(band, 'result'),
      unit: '%',
    })),
  ];
}

export async function measureBoardAnalysis(): Promise<Figure[]> {
  const boards = kingOfTheApocalypse.modes[0]!.maps.map((map) => ({ map }));
  const towns = Object.keys(zombieAttack.maps).flatMap((map) => [1, 2, 4].map((players) => ({ map, players })));
  return [
    ...calibrationOf('King of the Apocalypse', forecastsOf(kingOfTheApocalypse, boardBots, boards, 200, 7)),
    ...calibrationOf('Zombie Attack!', forecastsOf(zombieAttack, zombieBots, towns, 300, 7)),
  ];
}

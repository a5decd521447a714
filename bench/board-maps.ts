// Tries to break each map of King of the Apocalypse, with a bot that only builds walls and one that only rushes.
import { EFFORTS, type Effort, thinkWithEffort } from '../games/king-of-the-apocalypse/bots/bots.ts';
import { rusher, waller } from '../games/king-of-the-apocalypse/bots/scripted.ts';
import { kingOfTheApocalypse as game } from '../games/king-of-the-apocalypse/rules/game.ts';
import { MAPS } from '../games/king-of-the-apocalypse/rules/maps/maps.ts';
import type { Config } from '../games/king-of-the-apocalypse/rules/position.ts';
import { deriveSeed } from '../src/engine/random.ts';
import { configure } from '../src/engine/settings.ts';
import { TurnMatch } from '../src/table/turn-match.ts';
import type { Figure } from './figure.ts';

const MATCHES = 100;

/** The hard bot with a narrow beam and no look at replies, which plays a match in about a twentieth of the time. */
const HURRIED: Effort = { ...EFFORTS.hard, width: 1, plans: 0 };

function measure(name: string, opponent: typeof waller, config: Config): Figure[] {
  let wins = 0;
  let stalemates = 0;
  for (let match = 0; match < MATCHES; match++) {
    const hard = match % 2;
    const bots: typeof waller = {
      think: (view, brief) =>
        brief.seat === hard ? thinkWithEffort(view, brief, HURRIED) : opponent.think(view, brief),
    };
    const plan = { game, bots, config, levels: ['hard', 'hard'] as const, seed: deriveSeed(1, match) };
    const { winners, isStalemate } = new TurnMatch(plan).playOut();
    if (winners.includes(hard)) wins++;
    if (isStalemate) stalemates++;
  }
  const where = `${config.map.name}, against the ${name}`;
  return [
    { name: `${where}: hard wins`, value: (100 * wins) / MATCHES, unit: '%', atLeast: 60 },
    { name: `${where}: stalemates`, value: (100 * stalemates) / MATCHES, unit: '%', atMost: 5 },
  ];
}

export async function measureBoardMaps(): Promise<Figure[]> {
  return Object.keys(MAPS).flatMap((map) => {
    const config = configure<Config>(game, { map });
    return [...measure('waller', waller, config), ...measure('rusher', rusher, config)];
  });
}

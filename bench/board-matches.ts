// Matches of King of the Apocalypse for its benchmarks, on every board in every mode for two.
import { bots } from '../games/king-of-the-apocalypse/bots/bots.ts';
import { kingOfTheApocalypse as game } from '../games/king-of-the-apocalypse/rules/game.ts';
import { MAPS } from '../games/king-of-the-apocalypse/rules/maps/maps.ts';
import type { Config } from '../games/king-of-the-apocalypse/rules/position.ts';
import { probesOf } from '../src/bots/probes.ts';
import { levelFor, type TurnBots } from '../src/engine/bot.ts';
import { configure } from '../src/engine/settings.ts';
import { TurnMatch } from '../src/table/turn-match.ts';

export const MODES = ['standard', 'veiled', 'tabletop'];

export const SETTINGS = MODES.flatMap((mode) =>
  Object.keys(MAPS).map((map) => ({ mode, map, config: configure<Config>(game, { mode, map }) })),
);

const PROBES = probesOf<TurnBots>({ game, bots });

/** `seats` are levels or probes. */
export function matchOf(config: Config, seats: readonly string[], seed: number): TurnMatch {
  const seated: TurnBots = {
    think: (view, brief) => (PROBES[seats[brief.seat]!] ?? (bots as TurnBots)).think(view, brief),
  };
  return new TurnMatch({ game, bots: seated, config, levels: seats.map(levelFor), seed });
}

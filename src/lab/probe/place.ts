// Where on the map a cheap strategy does its work.
import { partsIn } from '../../bots/strategies.ts';
import type { Game, GameConfig } from '../../engine/game.ts';
import type { Ground } from '../../engine/telemetry.ts';
import type { Spot } from '../../engine/vector.ts';
import type { HeatMap } from '../heat.ts';

/** `x` and `z` are as on the heat maps. `text` is in the terms of the map's file. */
export interface Place extends Spot {
  text: string;
  /** The strategy holds it. Otherwise it is where most of the play was. */
  isPost: boolean;
}

function busiestSpot({ width, depth }: Ground, heatMaps: readonly HeatMap[]): Spot | undefined {
  let best: { count: number; spot?: Spot } = { count: 0 };
  for (const [row, squares] of (heatMaps[0]?.counts ?? []).entries())
    for (const column of squares.keys()) {
      const count = heatMaps.reduce((sum, { counts }) => sum + counts[row]![column]!, 0);
      const x = ((column + 0.5) / squares.length - 0.5) * width;
      if (count > best.count)
        best = { count, spot: { x, z: ((row + 0.5) / heatMaps[0]!.counts.length - 0.5) * depth } };
    }
  return best.spot;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

const spotText = ({ width, depth, cell }: Ground, { x, z }: Spot): string =>
  cell
    ? `row ${Math.floor((z + depth / 2) / cell) + 1}, column ${Math.floor((x + width / 2) / cell) + 1}`
    : `x ${tenths(x)}, z ${tenths(z)}`;

/** A game with no level has no places. */
export function placeOf(game: Game, config: GameConfig, bot: string, heatMaps: readonly HeatMap[]): Place | undefined {
  const ground = game.surveying?.ground(config);
  if (!ground || 'rounds' in ground) return undefined;
  const post = partsIn(bot).find((part) => part.post)?.post;
  const spot = post ?? busiestSpot(ground, heatMaps);
  return spot && { x: tenths(spot.x), z: tenths(spot.z), text: spotText(ground, spot), isPost: Boolean(post) };
}

// Whether a design can be played.

import { ChoiceError } from '../engine/choice-error.ts';
import { ticksPerView } from '../engine/game.ts';
import { configure, type Design, playersIn, withDefaults } from '../engine/settings.ts';
import type { Playable, Registry } from './registry.ts';

/** The first moves of bots are part of setting up, since they build their paths then. */
function setUp({ game, bots }: Playable, design: Design): string | undefined {
  const { mode } = withDefaults(game, { mode: design.mode });
  const config = configure(game, { mode, players: playersIn(game, mode).max }, design);
  const [fault] = design.map === undefined ? [] : (game.mapFaults?.(config.map, config.tuning) ?? []);
  if (fault) return `This map cannot be played. ${fault}`;
  const state = game.setup(config, 1);
  if (game.clock === 'turns' || !('create' in bots)) return undefined;
  for (let tick = 0; tick < ticksPerView(game); tick++) game.step(state, Array(config.players).fill(game.idle), config);
  bots.create({ config, seat: 0, level: 'normal', seed: 1 }).decide(game.view(state, 0, config));
  return undefined;
}

/** The reason why it cannot be played, if there is one. */
export async function checkDesign({ loadPlayable }: Registry, design: Design): Promise<string | undefined> {
  try {
    return setUp(await loadPlayable(design.game), design);
  } catch (error) {
    return error instanceof ChoiceError ? error.message : 'This map or these rules cannot be played.';
  }
}

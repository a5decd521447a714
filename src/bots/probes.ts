// Probes are bots with one cheap strategy. Every game has `idle` and `random`, and its bots may list more.
import type { Bots, TurnBots } from '../engine/bot.ts';
import type { Game, GameInput, RealTimeGame, TurnGame } from '../engine/game.ts';
import { between, createRandom, nextFloat, pick, type Random } from '../engine/random.ts';
import type { ShapeNode } from '../engine/shape.ts';

/** The chance that a random bot changes its input at a decision. It keeps one for about half a second. */
const CHANGE = 0.1;

function randomValue(field: ShapeNode, random: Random): unknown {
  if (field.kind === 'choice') return pick(random, field.values);
  if (field.kind === 'number') return pick(random, [field.min, 0, field.max, between(random, field.min, field.max)]);
  return nextFloat(random) < 0.4;
}

/** The ends of each range come up often. */
export const randomInput = ({ inputShape }: RealTimeGame, random: Random): GameInput =>
  Object.fromEntries(
    Object.entries('fields' in inputShape ? inputShape.fields : {}).map(([key, field]) => [
      key,
      randomValue(field, random),
    ]),
  ) as unknown as GameInput;

const realTimeProbes = (game: RealTimeGame): Record<string, Bots> => ({
  idle: { create: () => ({ decide: () => game.idle }) },
  random: {
    create({ seed }) {
      const random = createRandom(seed);
      let input = game.idle;
      return {
        decide() {
          if (nextFloat(random) < CHANGE) input = randomInput(game, random);
          return input;
        },
      };
    },
  },
});

const turnProbes = (game: TurnGame): Record<string, TurnBots> => ({
  idle: { think: (view, { config }) => game.offers(view, config).slice(-1) },
  random: { think: (view, { config, seed }) => [pick(createRandom(seed), game.offers(view, config))] },
});

/** A game's probes, by name. */
export const probesOf = <OwnBots extends Bots | TurnBots>({
  game,
  bots,
}: {
  game: Game;
  bots: OwnBots;
}): Record<string, OwnBots> =>
  ({ ...(game.clock === 'turns' ? turnProbes(game) : realTimeProbes(game)), ...bots.probes }) as never;

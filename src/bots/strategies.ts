// A cheap strategy by its name: a probe, a probe at a post (`camper@12:-4`), or a mixture of those (`rusher+camper`).
import type { Bots, TurnBots } from '../engine/bot.ts';
import { type Game, VIEWS_PER_SECOND } from '../engine/game.ts';
import { createRandom, deriveSeed, pick } from '../engine/random.ts';
import type { Spot } from '../engine/vector.ts';
import { probesOf } from './probes.ts';

const MAX_PARTS = 4;
const PART = /^([^@]+)(?:@(-?\d{1,4}(?:\.\d+)?):(-?\d{1,4}(?:\.\d+)?))?$/;

/** In real time, a mixture keeps to one of its parts for about ten seconds. */
const DECISIONS_IN_A_STRETCH = 10 * VIEWS_PER_SECOND;

export interface Part {
  probe: string;
  post?: Spot;
}

const rounded = (metres: number): number => Math.round(metres * 100) / 100;

export const strategyName = (parts: readonly Part[]): string =>
  parts.map(({ probe, post }) => (post ? `${probe}@${rounded(post.x)}:${rounded(post.z)}` : probe)).join('+');

export const partsIn = (name: string): Part[] =>
  name.split('+').map((text) => {
    const [, probe = '', x, z] = PART.exec(text) ?? [];
    return { probe, post: x === undefined ? undefined : { x: Number(x), z: Number(z) } };
  });

type Member<OwnBots> = { bots: OwnBots; post: Spot | undefined };

const mixedInRealTime = (members: readonly Member<Bots>[]): Bots => ({
  create(brief) {
    const random = createRandom(deriveSeed(brief.seed, 0));
    const bots = members.map(({ bots, post }) => bots.create({ ...brief, post }));
    let [decisions, playing] = [0, bots[0]!];
    return {
      decide(view) {
        if (decisions++ % DECISIONS_IN_A_STRETCH === 0) playing = pick(random, bots);
        return playing.decide(view);
      },
    };
  },
});

const mixedInTurns = (members: readonly Member<TurnBots>[]): TurnBots => ({
  think(view, brief) {
    const { bots, post } = pick(createRandom(deriveSeed(brief.seed, 0)), members);
    return bots.think(view, { ...brief, post });
  },
});

/** Undefined if the name is that of no strategy of this game. A part that is named twice is drawn twice as often. */
export function strategyOf<OwnBots extends Bots | TurnBots>(
  playable: { game: Game; bots: OwnBots },
  name: string,
): OwnBots | undefined {
  const probes = probesOf(playable);
  if (Object.hasOwn(probes, name)) return probes[name];
  const parts = partsIn(name);
  const isKnown = ({ probe, post }: Part): boolean =>
    Object.hasOwn(probes, probe) && Boolean(!post || probes[probe]!.posts);
  if (parts.length > MAX_PARTS || !parts.every(isKnown)) return undefined;
  const members = parts.map(({ probe, post }) => ({ bots: probes[probe]!, post }));
  return (playable.game.clock === 'turns' ? mixedInTurns : mixedInRealTime)(members as never) as OwnBots;
}

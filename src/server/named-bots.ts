// The bots that the host has named for rooms. Guests know each only by a short name, and can start nothing else.
import { LRUCache } from 'lru-cache';
import { type Agent, agentOf } from '../bots/agent.ts';
import { BotError } from '../bots/answers.ts';
import { strategyOf } from '../bots/strategies.ts';
import { isLevel } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Outcome } from '../engine/game.ts';
import { isOutside, readBot, shortName } from '../programs/names.ts';
import { checkBots, OutsideBot, TIME_LIMITS, type TimeLimits } from '../programs/outside-bot.ts';
import type { Playable, Registry } from '../registry/registry.ts';
import type { NamedBotService } from '../room/named-bot.ts';

/** Each is a process, and guests can open rooms. */
const MAX_SEATS = 16;

/** A seat that is asked nothing for this long gives up its process, and gets a new one if its match goes on. */
const IDLE_MILLISECONDS = 600_000;

export interface NamedBots extends NamedBotService {
  /** Resolves when all their processes have gone. */
  close(): Promise<void>;
}

interface Seated {
  name: string;
  agent: Agent;
  outside: OutsideBot | undefined;
  outcome?: Outcome;
}

type Named = Map<string, { bot: string; playable: Playable }>;

async function readNamed({ loadPlayable }: Registry, typed: readonly string[], limits: TimeLimits) {
  const byGame = new Map<string, Named>();
  for (const text of typed) {
    const [, id, rest] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!id) throw new ChoiceError('A bot for rooms is named as GAME=BOT, where BOT is like ./mine.mjs.');
    const playable = await loadPlayable(id);
    const bot = readBot(rest!, playable);
    if (isLevel(bot)) throw new ChoiceError(`Every room has the ${bot} bots already.`);
    await checkBots([bot], playable.game, limits);
    const named: Named = byGame.get(id) ?? new Map();
    const name = shortName(bot);
    byGame.set(id, named.set(named.has(name) ? `${name} ${named.size + 1}` : name, { bot, playable }));
  }
  return byGame;
}

/** Each of `typed` is `GAME=BOT`. Rejects with a ChoiceError for one that names no bot. */
export async function openNamedBots(
  registry: Registry,
  typed: readonly string[],
  tell: (text: string) => void,
  limits: TimeLimits = TIME_LIMITS,
): Promise<NamedBots> {
  const byGame = await readNamed(registry, typed, limits);
  const closing = new Set<Promise<void>>();
  const seats = new LRUCache<string, Seated>({
    ttl: IDLE_MILLISECONDS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose({ agent, outside, outcome }) {
      agent.end(outcome);
      const closed: Promise<void> | undefined = outside?.close().finally(() => closing.delete(closed!));
      if (closed) closing.add(closed);
    },
  });

  function seat(ticket: string, game: string, name: string): Seated {
    if (seats.size + closing.size >= MAX_SEATS) throw new BotError(`found ${MAX_SEATS} named bots playing already.`);
    const { bot, playable } = byGame.get(game)!.get(name)!;
    const outside = isOutside(bot) ? new OutsideBot(bot, playable.game, limits) : undefined;
    const seated = {
      name,
      outside,
      agent: outside?.open() ?? agentOf(playable.game.clock, strategyOf<Playable['bots']>(playable, bot)!),
    };
    seats.set(ticket, seated);
    return seated;
  }

  return {
    names: Object.fromEntries([...byGame].map(([game, named]) => [game, [...named.keys()]])),
    ask: async ({ ticket, game, name, view, brief }) =>
      (seats.get(ticket) ?? seat(ticket, game, name)).agent.ask(view, brief),
    end(ticket, { outcome, fault }) {
      const seated = seats.get(ticket);
      if (fault) tell(`The bot${seated ? ` ${seated.name}` : ''} was taken out of a match: it ${fault}`);
      if (seated) seated.outcome = outcome;
      seats.delete(ticket);
    },
    async close() {
      seats.clear();
      await Promise.all(closing);
    },
  };
}

// A bot that is not one of a game's levels, in one seat of one match. It is not trusted, and it may answer later.
import type { Bot, BotBrief, Bots, TurnBots } from '../engine/bot.ts';
import type { Game, GameView, Outcome } from '../engine/game.ts';
import { BotError } from './answers.ts';

export interface Agent {
  /** Resolves to its input or its moves, unchecked. Rejects with a BotError. */
  ask(view: unknown, brief: BotBrief): Promise<unknown>;
  /** A match that was forfeited or left has no outcome. */
  end(outcome: Outcome | undefined): void;
}

/** What bots for this kind of game must have, if these do not. */
export function missingMethod(clock: Game['clock'], bots: unknown): string | undefined {
  const [method, signature] = clock === 'turns' ? ['think', 'think(view, brief)'] : ['create', 'create(brief)'];
  return typeof (bots as Record<string, unknown> | undefined)?.[method] === 'function' ? undefined : signature;
}

/** For bots that run on this thread. */
export function agentOf(clock: Game['clock'], bots: Bots | TurnBots): Agent {
  let bot: Bot | undefined;
  return {
    async ask(view, brief) {
      try {
        if (clock === 'turns') return await (bots as TurnBots).think(view, brief);
        bot ??= await (bots as Bots).create(brief);
        return await bot.decide(view as GameView);
      } catch (cause) {
        throw new BotError(`threw ${cause}`, { cause });
      }
    },
    end() {},
  };
}

// A bot that is a module or a program. Each seat has a process of its own, which is kept for the next match.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Agent } from '../bots/agent.ts';
import { BotError } from '../bots/answers.ts';
import type { BotBrief } from '../engine/bot.ts';
import { FileError } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import { type HostAnswer, PROTOCOL, type ToBot } from './messages.ts';
import { commandIn, isOutside } from './names.ts';
import { Program } from './program.ts';

/** The same file from `src` and from `dist`. */
const MODULE_HOST = fileURLToPath(new URL('../../dist/programs/module-host.js', import.meta.url));

export interface TimeLimits {
  /** For the first answer of a process. */
  startSeconds: number;
  moveSeconds: number;
}

export const TIME_LIMITS: TimeLimits = { startSeconds: 10, moveSeconds: 5 };

const lineOf = (message: ToBot): string => JSON.stringify(message);

export class OutsideBot {
  private readonly programs = new Set<Program>();
  /** Those that have played a match, and are in none now. */
  private readonly idle: Program[] = [];

  constructor(
    private readonly name: string,
    private readonly game: Game,
    private readonly limits: TimeLimits,
  ) {}

  /** Rejects with a BotError if its module does not load, or is not for this kind of game. */
  async check(): Promise<void> {
    const program = this.start();
    await this.answerOf(program, { type: 'check' }, this.limits.startSeconds).finally(() => this.stop(program));
  }

  open(): Agent {
    const { game, limits } = this;
    let program: Program | undefined;
    const begin = (given: Program, { seat, seed, config }: BotBrief): Program => {
      program = given;
      given.send(lineOf({ type: 'start', protocol: PROTOCOL, game: game.id, seat, seed, config }));
      return given;
    };
    return {
      ask: async (view, brief) => {
        const forTurns = game.clock === 'turns' && { offers: game.offers(view, brief.config), seed: brief.seed };
        const question: ToBot = { type: 'view', view, ...forTurns };
        if (program) return this.answerOf(program, question, limits.moveSeconds);
        const used = this.idle.pop();
        try {
          if (used) return await this.answerOf(begin(used, brief), question, limits.moveSeconds);
        } catch {
          // It may have exited or written something after its last match, and this match must not depend on that.
          void this.stop(used!);
        }
        return this.answerOf(begin(this.start(), brief), question, limits.startSeconds);
      },
      end: (outcome) => {
        if (!program) return;
        program.send(lineOf({ type: 'end', outcome: outcome ?? null }));
        if (program.fault) void this.stop(program);
        else this.idle.push(program);
      },
    };
  }

  /** Resolves when all its processes have gone. */
  async close(): Promise<void> {
    await Promise.all([...this.programs].map((program) => this.stop(program)));
  }

  private start(): Program {
    const { name, game } = this;
    const host = [process.execPath, MODULE_HOST, resolve(name), JSON.stringify(game.clock)] as const;
    const program = new Program(commandIn(name) ?? host);
    this.programs.add(program);
    return program;
  }

  private async stop(program: Program): Promise<void> {
    await program.close();
    this.programs.delete(program);
  }

  private async answerOf(program: Program, question: ToBot, seconds: number): Promise<unknown> {
    const answer = await program.ask(lineOf(question), seconds);
    if (commandIn(this.name) !== undefined) return answer;
    const { value, fault } = answer as HostAnswer;
    if (fault !== undefined) throw new BotError(fault);
    return value;
  }
}

/** Rejects with a FileError for the first of these bots that is a module which cannot play the game. */
export async function checkBots(bots: readonly string[], game: Game, limits: TimeLimits): Promise<void> {
  for (const bot of new Set(bots.filter((each) => isOutside(each) && commandIn(each) === undefined)))
    await new OutsideBot(bot, game, limits).check().catch(({ message }: BotError) => {
      throw new FileError(`${bot} ${message}`);
    });
}

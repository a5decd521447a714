// Plays a daily challenge again from its journal. The player's inputs are taken on trust. The map, the rules and the
// seed are the day's, and the bots decide again for themselves, except for a tick or two at each restart.
import type { TurnBots } from '../engine/bot.ts';
import { scoreFor } from '../engine/challenge.ts';
import type { GameInput } from '../engine/game.ts';
import { configure } from '../engine/settings.ts';
import { WireError } from '../protocol/bits.ts';
import type { DailyProof } from '../protocol/daily.ts';
import { inputRules } from '../protocol/inputs.ts';
import { type Daily, designOf } from '../registry/challenges.ts';
import type { Playable } from '../registry/registry.ts';
import { movesIn, ticksIn } from '../replay/journal.ts';
import { openMatch } from './kinds.ts';
import { TickMatch } from './tick-match.ts';
import type { TurnMatch } from './turn-match.ts';

/** Each gives the bots a fresh start, so a match may not have many. */
const MAX_RESTARTS = 20;

/** Returns whether the journal could be played to its end. */
function playTicks(match: TickMatch, { pages, restarts }: DailyProof): boolean {
  const { game, config } = match.setup;
  const rules = inputRules<GameInput>(game.inputShape);
  let isRestarting = false;
  for (const [index, page] of pages.entries()) {
    const ticks = Array.from(ticksIn([page], game, config.players), (all) =>
      all.map((each) => rules.admit(each, each.lag)),
    );
    for (const [at, inputs] of ticks.entries()) {
      if (match.outcome) return false;
      // A bot is dropped when its seat is given an input, and a new one decides at the next view.
      isRestarting &&= match.tick % match.ticksPerView !== 0;
      isRestarting ||= at === ticks.length - 1 && restarts.includes(index + 1);
      match.step(isRestarting ? inputs : inputs.slice(0, 1));
    }
  }
  return true;
}

/** A table asks a bot at some moment between its seat's last move and its next, so any of those moments will do. */
function playTurns(match: TurnMatch, { pages, restarts }: DailyProof): boolean {
  const { game, bots, config } = match.setup;
  const seats = Array.from({ length: config.players }, () => ({
    plan: [] as unknown[],
    questions: [] as Parameters<TurnBots['think']>[],
  }));
  const moves = pages.flatMap((page, index) =>
    Array.from(movesIn([page]), ([seat, given], at) => ({ seat, given, isRestart: !at && restarts.includes(index) })),
  );
  for (const { seat, given, isRestart } of moves) {
    if (isRestart) for (const each of seats) Object.assign(each, { plan: [], questions: [] });
    for (const waiting of match.waitingOn)
      if (waiting) seats[waiting]!.questions.push([structuredClone(match.view(waiting)), match.briefFor(waiting)]);
    const { data: move, error } = game.moveSchema.safeParse(given);
    if (error || !match.waitingOn.includes(seat)) return false;
    const own = seats[seat]!;
    const isNext = (plan: unknown[]): boolean =>
      JSON.stringify(game.moveSchema.safeParse(plan[0]).data) === JSON.stringify(move);
    while (seat && !isNext(own.plan)) {
      const question = own.questions.shift();
      if (!question) return false;
      own.plan = bots.think(...question);
    }
    if (match.play(seat, move)) return false;
    seats[seat] = { plan: match.waitingOn.includes(seat) ? own.plan.slice(1) : [], questions: [] };
  }
  return true;
}

/** The score, or else why there is none. */
export function checkDaily(playable: Playable, daily: Daily, proof: DailyProof): number | string {
  const { game } = playable;
  if (proof.rulesVersion !== game.rulesVersion) return 'The game has changed since this match was played.';
  if (proof.restarts.length > MAX_RESTARTS)
    return `This match was left and opened again more than ${MAX_RESTARTS} times.`;
  const config = configure(game, { mode: daily.mode, players: daily.players }, designOf(game, daily));
  const match = openMatch(playable, { config, seed: daily.seed, levels: Array(config.players).fill(daily.level) });
  try {
    const isPlayed = match instanceof TickMatch ? playTicks(match, proof) : playTurns(match as TurnMatch, proof);
    if (!isPlayed || !match.outcome || match.hash() !== proof.hash) return 'These inputs do not give this result.';
  } catch (error) {
    if (error instanceof WireError) return 'These inputs cannot be read.';
    throw error;
  }
  return scoreFor(daily, match.outcome) ?? 'Only a win has a score.';
}

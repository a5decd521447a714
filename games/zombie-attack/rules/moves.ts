// The moves of last-stand. Everyone chooses at once, and night falls when the last is ready.
import * as z from 'zod';
import type { Seat } from '../../../src/engine/game.ts';
import { completed } from './edits.ts';
import { passNight } from './night.ts';
import { type Plan, planFault } from './plan.ts';
import { resourcesFor } from './sides.ts';
import { isOut, type State } from './state.ts';
import type { Config } from './town.ts';

export type Move =
  /** Replaces the player's whole plan. He may do so as often as he likes. */
  | { kind: 'plan'; plan: Plan }
  /** For an eliminated player: an index into the day's candidates. He may change it. */
  | { kind: 'vote'; candidate: number }
  | { kind: 'ready' }
  /** Ready, with any unused picks made for him. The turn timer plays it for anyone who is late. */
  | { kind: 'hurry' };

/** More than any tuning allows. It only bounds the work of checking a plan. */
const LONGEST_LIST = 64;

const ids = z.array(z.int()).max(LONGEST_LIST);
const line = z.array(z.strictObject({ person: z.int(), weapons: ids })).max(LONGEST_LIST);

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('plan'), plan: z.strictObject({ line, pack: ids }) }),
  z.strictObject({ kind: z.literal('vote'), candidate: z.int() }),
  z.strictObject({ kind: z.literal('ready') }),
  z.strictObject({ kind: z.literal('hurry') }),
]);

/** The day also waits for eliminated players, so that they can vote and watch. */
export const waitingOn = ({ choices }: State): Seat[] =>
  choices.flatMap(({ isReady }, seat) => (isReady ? [] : [seat]));

export function play(state: State, seat: Seat, move: Move, config: Config): string | undefined {
  const { day, phase } = state;
  const [camp, choice] = [state.camps[seat]!, state.choices[seat]!];
  if (choice.isReady) return 'You have said that you are ready.';
  const isChoosing = phase === 'day' && !isOut(camp);
  const resources = resourcesFor(seat, camp, day.offers, config.tuning);
  if (move.kind === 'plan') {
    const fault = isChoosing ? planFault(move.plan, resources) : 'You have no night to plan for.';
    if (!fault) choice.plan = move.plan;
    return fault;
  }
  if (move.kind === 'vote') {
    if (!isOut(camp)) return 'Only those who are out choose the next horde.';
    if (phase !== 'day' || !day.candidates[move.candidate]) return 'There is no such horde to choose.';
    choice.vote = move.candidate;
    choice.isIdle = false;
    return undefined;
  }
  if (move.kind === 'hurry' && isChoosing) choice.plan = completed(choice.plan, resources);
  choice.isReady = true;
  choice.isIdle = move.kind === 'hurry' && isOut(camp);
  if (waitingOn(state).some((other) => phase !== 'day' || !state.choices[other]!.isIdle)) return undefined;
  if (phase === 'day') passNight(state, config);
  else state.phase = 'over';
  return undefined;
}

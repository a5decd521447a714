// Checks what a bot answers, as a table checks what a person sends.
import { hintFor } from '../engine/files/spelling.ts';
import type { GameInput, RealTimeGame, TurnGame } from '../engine/game.ts';
import type { ShapeNode } from '../engine/shape.ts';

/** A bot has broken the rules. The message goes on from the bot's name, as in "played an illegal move". */
export class BotError extends Error {}

const MAX_QUOTED = 200;
const MAX_MOVES_IN_AN_ANSWER = 1000;

export function quoted(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : String(JSON.stringify(value));
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

export function checkNotPromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  answer.catch(() => {});
  throw new BotError('answered with a promise. In playMatch, a bot cannot be async.');
}

/** What the field takes, if not this value. */
function expectedOf(field: ShapeNode, value: unknown): string | undefined {
  if (field.kind === 'number') return Number.isFinite(value) ? undefined : 'a number';
  if (field.kind === 'choice') return field.values.includes(value as string) ? undefined : field.values.join(' or ');
  return typeof value === 'boolean' ? undefined : 'true or false';
}

/** A key that is left out is idle. */
export function checkedInput({ inputShape, idle }: RealTimeGame, answer: unknown): GameInput {
  checkNotPromise(answer);
  if (typeof answer !== 'object' || answer === null || Array.isArray(answer))
    throw new BotError(`answered ${quoted(answer)}, but an input is an object.`);
  const fields = 'fields' in inputShape ? inputShape.fields : {};
  const input: GameInput & Record<string, unknown> = { ...idle };
  for (const [key, value] of Object.entries(answer)) {
    if (!Object.hasOwn(fields, key)) {
      const keys = Object.keys(fields).filter((each) => each !== 'lag');
      throw new BotError(`answered with the key ${quoted(key)}, which no input has. ${hintFor(key, keys, 'keys')}`);
    }
    if (value === undefined) continue;
    const expected = expectedOf(fields[key]!, value);
    if (expected) throw new BotError(`answered ${quoted(value)} for "${key}", which must be ${expected}.`);
    input[key] = value;
  }
  return input;
}

export const illegalMove = (move: unknown, reason: string): BotError =>
  new BotError(`played an illegal move, ${quoted(move)}: ${reason}`);

/** The moves are well formed. Whether the rules allow them shows when they are played. */
export function checkedMoves({ moveSchema }: TurnGame, answer: unknown): unknown[] {
  checkNotPromise(answer);
  if (!Array.isArray(answer) || !answer.length || answer.length > MAX_MOVES_IN_AN_ANSWER)
    throw new BotError(
      `answered ${quoted(answer)}, but an answer is an array of 1 to ${MAX_MOVES_IN_AN_ANSWER} moves.`,
    );
  return answer.map((move) => {
    const { data, error } = moveSchema.safeParse(move);
    if (!error) return data;
    const { path, message } = error.issues[0]!;
    throw illegalMove(move, `${path.length ? `${path.join('.')}: ` : ''}${message}.`);
  });
}

/** Freezes a config in place, so that a bot which is handed it cannot change the match's rules. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

// What happens to inputs between a player and the rules: rounding, holding, and merging late ones.
import { cached } from '../engine/cached.ts';
import type { GameInput, Intent } from '../engine/game.ts';
import type { ShapeNode } from '../engine/shape.ts';
import { numberOf, stepsIn } from './rounding.ts';

type Fields = Record<string, unknown>;

export interface InputRules<Input extends GameInput> {
  /** The input as it would be after crossing the wire. Everyone plays this form, so that predictions agree. */
  round(intent: Intent<Input>, lag: number): Input;
  /** As `round`, for an input that has crossed the wire. It is nearly always the same object. */
  admit(input: Input, lag: number): Input;
  /** The input for a tick on which nothing new came: the same, without its presses. */
  hold(input: Input): Input;
  /** One input for a tick on which two came, with the presses of both. A press keeps the aim that it was made with. */
  merge(earlier: Input, later: Input): Input;
}

const sharedRules = cached(rulesFor);

/** An input is a flat struct of numbers, flags and choices. All tables share one set of rules for each shape. */
export const inputRules = <Input extends GameInput>(shape: ShapeNode): InputRules<Input> =>
  sharedRules(shape) as InputRules<Input>;

function rulesFor<Input extends GameInput>(shape: ShapeNode): InputRules<Input> {
  if (shape.kind !== 'struct') throw new Error('The shape of an input must be a struct.');
  const fields = Object.entries(shape.fields);
  const numbers = fields.flatMap(([name, node]) => (node.kind === 'number' ? [{ name, node }] : []));
  const presses = fields.filter(([, node]) => node.kind === 'flag' && node.isPress).map(([name]) => name);

  const others = fields.filter(([, node]) => node.kind !== 'number').map(([name]) => name);
  /** Most fields keep these values. Copying them, and not adding each by name, saves about 4% of a lab run with 32 bots. */
  const blank: Fields = Object.fromEntries(fields.map(([name, node]) => [name, node.kind === 'number' ? 0 : false]));

  function hasPress(input: Input): boolean {
    for (let at = 0; at < presses.length; at++) if ((input as Fields)[presses[at]!]) return true;
    return false;
  }

  function withPresses(input: Input, isPressed: (name: string) => unknown): Input {
    const result = { ...input };
    for (const name of presses) (result as Fields)[name] = isPressed(name);
    return result;
  }

  function round(intent: Intent<Input>, lag: number): Input {
    const result: Fields = { ...blank };
    for (let at = 0; at < numbers.length; at++) {
      const { name, node } = numbers[at]!;
      const steps = stepsIn(name === 'lag' ? lag : ((intent as Fields)[name] as number), node);
      if (steps) result[name] = numberOf(steps, node);
    }
    for (let at = 0; at < others.length; at++) {
      const value = (intent as Fields)[others[at]!];
      if (value !== false) result[others[at]!] = value;
    }
    return result as Input;
  }

  function isInRange(input: Input): boolean {
    for (const { name, node } of numbers) {
      const value = (input as Fields)[name] as number;
      if (!(value >= node.min && value <= node.max)) return false;
    }
    return true;
  }

  return {
    round,
    admit: (input, lag) => (lag === input.lag && isInRange(input) ? input : round(input, lag)),
    hold: (input) => (hasPress(input) ? withPresses(input, () => false) : input),
    merge: (earlier, later) =>
      hasPress(earlier) ? withPresses(earlier, (name) => (earlier as Fields)[name] || (later as Fields)[name]) : later,
  };
}

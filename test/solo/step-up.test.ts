import { expect, test } from 'vitest';
import { stepUp } from '../../src/web/match/step-up.ts';

test('a solo winner is offered harder bots only if a seat had one', () => {
  const plan = { level: 'easy', choices: {} };
  const offerAfter = (...kinds) => stepUp({ plan, seats: kinds.map((kind) => ({ kind })) }, undefined, true)?.label;
  expect([offerAfter('person', 'bot'), offerAfter('person')]).toEqual(['Try normal bots', undefined]);
});

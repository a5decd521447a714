import { expect, test } from 'vitest';
import { type Outcome, rank } from '../../../src/engine/game.ts';
import { configure } from '../../../src/engine/settings.ts';
import { crownChase } from '../rules/game.ts';
import { ceremonyAt } from '../ui/ceremony/ceremony.ts';
import { STORY, storyAt } from '../ui/opening/opening.ts';

function ceremonyOf(scores: number[], seconds: number) {
  const standings = rank(scores.map((score) => [score]));
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const config = configure(crownChase, { players: scores.length });
  const tableau = ceremonyAt(seconds, { standings, winners } as Outcome, config, { width: 1280, height: 720 });
  return { ...tableau, animations: tableau.animations.toSorted((a, b) => a.seat - b.seat) };
}

test('the crown comes down on the winner, who stands highest, and then the losers show their monsters', () => {
  const scores = [10, 40, 30, 20, 0, 1, 2, 3];
  const [early, late] = [ceremonyOf(scores, 1), ceremonyOf(scores, 6)];
  expect([early.crownLift > 0.5, late.crownLift]).toEqual([true, 0]);
  expect(new Set(early.animations.map(({ decay }) => decay))).toEqual(new Set(['fresh']));
  const [first, second, third, fourth] = late.animations.toSorted((a, b) => b.y - a.y);
  expect([first!.seat, second!.seat, third!.seat, fourth!.y]).toEqual([1, 2, 3, 0]);
  expect(late.animations.filter(({ isCrowned }) => isCrowned)).toEqual([first]);
  expect(late.animations.filter(({ decay }) => decay !== 'monster')).toEqual([first]);
});

test('joint winners stand equally high, under a crown that neither wears', () => {
  const { animations, crownLift } = ceremonyOf([7, 7], 6);
  expect(animations[0]!.y).toBe(animations[1]!.y);
  expect([animations.some(({ isCrowned }) => isCrowned), crownLift > animations[0]!.y]).toEqual([false, true]);
});

test('the story begins with eight beauties and ends with eight monsters', () => {
  const config = configure(crownChase, { players: 8 });
  const decaysAt = (seconds: number) => storyAt(seconds, config, 1.8).animations.map(({ decay }) => decay);
  expect([decaysAt(0), decaysAt(STORY.ends)]).toEqual([Array(8).fill('fresh'), Array(8).fill('monster')]);
});

// The parts of the screen that need no browser: handing out weapons, sending choices, and timing a fight.
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { fight } from '../rules/combat/fight.ts';
import { listOf } from '../rules/combat/queue.ts';
import { handed, swapped, taken } from '../ui/day/equip.ts';
import { Outbox } from '../ui/day/outbox.ts';
import { Timeline } from '../ui/fight/timeline.ts';

const [LEFTY, WEAKLING, KNIFE, AXE, HAMMER] = [1, 2, 3, 4, 5];
const weapon = (id, strengthRequired, damageBonus) => ({ id, type: 'tool', strengthRequired, damageBonus, uses: 3 });
const person = (id, leftStrength, rightStrength) => ({ id, name: 'Ada', evasion: 7, leftStrength, rightStrength });
const resources = {
  own: {
    people: [person(LEFTY, 6, 2), person(WEAKLING, 2, 2)],
    weapons: [weapon(KNIFE, 1, 5), weapon(AXE, 6, 16), weapon(HAMMER, 8, 21)],
  },
  offers: { people: [], weapons: [] },
  tuning: { longestLine: 6 },
};
const planOf = (lefty, weakling, pack = []) => ({
  line: [
    { person: LEFTY, weapons: lefty },
    { person: WEAKLING, weapons: weakling },
  ],
  pack,
});

test('a light weapon makes way for a heavy one in the strong hand', () => {
  expect(handed(planOf([KNIFE], []), AXE, LEFTY, resources)).toEqual(planOf([AXE, KNIFE], []));
});

test('a two-handed weapon sends the other to the pack, and one too heavy is refused', () => {
  expect(handed(planOf([KNIFE], []), HAMMER, LEFTY, resources)).toEqual(planOf([HAMMER], [], [KNIFE]));
  expect(handed(planOf([], []), HAMMER, WEAKLING, resources)).toBeUndefined();
});

test('a new weapon goes to someone unarmed, and never pushes another out', () => {
  expect(taken(planOf([AXE], []), KNIFE, resources)).toEqual(planOf([AXE], [KNIFE]));
  expect(taken(planOf([AXE], []), HAMMER, resources)).toEqual(planOf([AXE], [], [HAMMER]));
});

test('in a swap, what the other cannot lift goes to the pack', () => {
  expect(swapped(planOf([AXE], [KNIFE]), KNIFE, AXE, resources)).toEqual(planOf([KNIFE], [], [AXE]));
});

test('choices made while an order is out show at once, and the latest follows it', () => {
  const standing = signal({ view: { own: { plan: 'old' } }, phase: 'playing', isSending: true });
  const sent = [];
  const outbox = new Outbox(standing, (moves) => sent.push(...moves));
  for (const choice of [{ plan: 'first' }, { plan: 'second' }, { isReady: true }]) outbox.choose(choice);
  expect([outbox.view.value.own.plan, sent]).toEqual(['second', []]);
  standing.value = { ...standing.value, isSending: false };
  outbox.flush();
  expect(sent).toEqual([{ kind: 'plan', plan: 'second' }, { kind: 'ready' }]);
});

const scenarioOf = (count, winner) => ({
  people: Array.from({ length: count }, () => ({ ...person(0, 2, 2), weapons: [weapon(0, 1, 4)] })),
  zombies: [{ health: 30, maxAttack: 10, count }],
  turned: { health: 9, maxAttack: 9 },
  rules: { firstStrike: 'zombie', winner },
});

test.each(['back', 'stays'])("the lines on the stage are the fight's own, with the winner rule %s", (winner) => {
  for (let seed = 0; seed < 20; seed++) {
    const timeline = new Timeline(scenarioOf(5, winner), seed);
    const { people, zombies, undead } = timeline.fightState;
    timeline.advance(Number.POSITIVE_INFINITY, false, (event) => {
      if (event.kind === 'duel') expect([listOf(people)[0], listOf(zombies)[0]]).toEqual([event.person, event.zombie]);
    });
    expect([...fight(scenarioOf(5, winner), seed)].at(-1)).toMatchObject({
      people: listOf(people),
      zombies: listOf(zombies).map((zombie) => ({ zombie, health: undead[zombie].health })),
    });
  }
});

test('a step holds at most one roll, and the steps together hold them all', () => {
  const timeline = new Timeline(scenarioOf(3, 'back'), 1);
  const steps = [];
  while (!timeline.hasEnded) {
    steps.push(0);
    timeline.begin();
    timeline.advance(Number.POSITIVE_INFINITY, true, ({ kind }, moment) => {
      if (kind === 'roll' && moment === 'lands') steps[steps.length - 1]++;
    });
  }
  expect(Math.max(...steps)).toBe(1);
  expect(steps.filter(Boolean)).toHaveLength(
    [...fight(scenarioOf(3, 'back'), 1)].filter(({ kind }) => kind === 'roll').length,
  );
});

test('the log of a huge fight keeps only its latest lines', () => {
  const timeline = new Timeline(scenarioOf(5000, 'back'), 1);
  timeline.advance(Number.POSITIVE_INFINITY, false);
  expect(timeline.told).toBeGreaterThan(10_000);
  expect(timeline.log.length).toBeLessThan(1000);
});

import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { shelter as game } from '../rules/game.ts';
import { addZombie } from '../rules/spawning.ts';
import { worldOf } from '../rules/world.ts';

const NO_ZOMBIES = { 'horde.start': 0, 'escapeWaves.firstSeconds': 7200, 'bus.roused': 0 };

function start(own, choices, level = 'normal') {
  const config = configure(game, { mode: 'escape', ...choices });
  const match = new TickMatch({ game, bots: own, config, seed: 1, levels: [level] });
  const state = match.inspect((each) => each);
  const watch = game.surveying.watch(state, config, () => {});
  function playUntil(seconds) {
    while (!match.outcome && state.tick < seconds * 30) match.step();
  }
  return { config, match, state, watch, playUntil };
}

test.each(game.modes[1].maps)('a hard bot brings everyone in %s to the bus, if no zombie stops it', (map) => {
  const { match, state, watch } = start(bots, { map, tuning: NO_ZOMBIES }, 'hard');
  const { metrics } = match.playOut();
  expect([metrics.escaped, watch.findings().scores]).toEqual([state.people.length, [state.people.length]]);
});

describe('a camper', () => {
  const FARM = { x: 58, z: 45.5 };

  test('may hold any shelter', () => {
    expect(bots.probes.camper.posts(configure(game, { mode: 'escape' }))).toContainEqual(FARM);
  });

  test('moves in with whoever lives at its post, never shoots, and leaves just before the bus comes', () => {
    const camper = { create: (brief) => bots.probes.camper.create({ ...brief, post: FARM }) };
    const { state, playUntil } = start(camper, { tuning: { 'bus.arrivesSeconds': 150 } });
    playUntil(120);
    expect([state.home, state.isLeaving, state.people[0].rounds, state.players[0].kills]).toEqual([2, false, 5, 0]);
    expect(flatDistance(state.people[0], FARM)).toBeLessThan(3);
    playUntil(140);
    expect(state.isLeaving).toBe(true);
  });
});

test('in classic a normal bot goes out after the zombies that it sees, and an easy one waits for them', () => {
  function killsOf(level) {
    const tuning = { 'horde.start': 0, 'group.scavengers': 0, 'group.defenders': 0 };
    const { config, state, playUntil } = start(bots, { mode: 'classic', tuning }, level);
    addZombie(worldOf(state, config), { x: 10, z: 2 }).thinksAt = Infinity;
    playUntil(10);
    return state.players[0].kills;
  }
  expect([killsOf('normal'), killsOf('easy')]).toEqual([1, 0]);
});

test("the lab's score in classic is the time survived", () => {
  const { match, watch } = start(bots.probes.rusher, { mode: 'classic', tuning: { timeLimit: 5 } });
  match.playOut();
  expect(watch.findings().scores).toEqual([5]);
});

test.each(['classic', 'escape'])('taking a role away in %s leaves the players without it', (mode) => {
  const rolesWith = (tuning) =>
    new Set(
      game.setup(configure(game, { mode, tuning }), 1).people.flatMap(({ role, home }) => (home === 0 ? role : [])),
    );
  const members = Object.entries(game.groups.roles.members).filter(([, { modes }]) => modes?.includes(mode) ?? true);
  expect(new Set(['player', ...members.map(([role]) => role)])).toEqual(rolesWith({}));
  for (const [role, { changes }] of members) expect(rolesWith(changes)).not.toContain(role);
});

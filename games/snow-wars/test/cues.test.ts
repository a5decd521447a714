import { expect, test } from 'vitest';
import { BEATS_PER_BAR, scoreOf } from '../../../src/kit/audio/tune.ts';
import { MAX_VOICES, rationVoices } from '../../../src/kit/audio/voices.ts';
import { watchEvents } from '../ui/hud/events.ts';
import { watchCues } from '../ui/sound/cues.ts';
import { ACOUSTICS } from '../ui/sound/sounds.ts';
import { tuneFor } from '../ui/sound/soundtrack.ts';
import { SHOWDOWN, THEME } from '../ui/sound/theme.ts';
import { DUEL, stagedFight } from './browser/fixtures/snow-fight.ts';
import { ARCHWAY, BASE, buffs, EAST, ICE_Z, PRESENT, STONE_Z, WATER } from './position.ts';

const FAR = { x: 50, z: 10 };
const THROW_WEST = { throw: true, yaw: -EAST };

/** Other people's sounds, and those out in the world, are marked with a tilde. */
function listen(...staging: Parameters<typeof stagedFight>) {
  const fight = stagedFight(...staging);
  const cuesOf = watchCues(fight.config);
  function hear(changes = {}): string[] {
    const { frame, eye, own } = fight.look(changes);
    return cuesOf(frame, eye, own).map(({ name, from }) => (from ? `~${name}` : name));
  }
  function run(seconds: number, inputs = {}, { held = false } = {}): string[] {
    return Array.from({ length: Math.round(seconds * 20) }, (_, frame) => {
      fight.play(0.05, held || !frame ? inputs : {});
      return hear();
    }).flat();
  }
  if (!fight.config.tuning.countdownSeconds) {
    fight.state.tick = 600;
    hear();
  }
  return { ...fight, hear, run };
}

test('the countdown is three pips and a go', () => {
  expect(listen(DUEL, { tuning: { countdownSeconds: 3 } }).run(4)).toEqual(['count', 'count', 'count', 'go']);
});

test('my hit ticks once, although the server confirms what I saw', () => {
  expect(listen(DUEL).run(1, { 0: { throw: true } })).toEqual(['throw', 'hitMarker', '~smack']);
});

test('a hit that only the server saw still ticks', () => {
  const { men, state, hear } = listen(DUEL);
  men[0].lastHit = { at: state.tick, victim: 1 };
  expect([hear(), hear()]).toEqual([['hitMarker'], []]);
});

test('killing an enemy and killing a teammate sound different', () => {
  const weak = { x: 4, z: 0, health: 5 };
  expect(listen([DUEL[0], weak]).run(1, { 0: { throw: true } })).toEqual(expect.arrayContaining(['~pieces', 'kill']));
  const heard = listen([DUEL[0], FAR, weak]).run(1, { 0: { throw: true } });
  expect(heard).toEqual(expect.arrayContaining(['friendlyHit', 'teamKill']));
  expect(heard).not.toContain('kill');
});

test('a snowball that hits me thumps, and one that just misses whooshes', () => {
  expect(listen(DUEL).run(2, { 1: THROW_WEST })).toEqual(['~throw', 'hurt']);
  expect(listen([DUEL[0], { x: 4, z: 1.4 }]).run(2, { 1: THROW_WEST })).toEqual(['~throw', '~nearMiss', '~splat']);
  expect(listen([DUEL[0], { x: 4, z: 5 }]).run(2, { 1: THROW_WEST })).toEqual(['~throw', '~splat']);
});

test('I fall to pieces, and come back', () => {
  const heard = listen([{ ...DUEL[0], health: 5 }, DUEL[1]]).run(4, { 1: THROW_WEST });
  expect(heard).toEqual(['~throw', 'hurt', 'pieces', 'fell', 'leadLost', 'respawn']);
});

test.for([
  ['snow', 0],
  ['ice', ICE_Z],
  ['stone', STONE_Z],
] as const)('footsteps on %s sound like it, mine and his', ([surface, z]) => {
  const { run } = listen(DUEL.map(({ x }) => ({ x, z })));
  const heard = run(2, { 0: { moveX: 1 }, 1: { moveX: 1 } }, { held: true });
  expect(new Set(heard)).toEqual(new Set([`${surface}Step`, `~${surface}Step`]));
});

test('a jump is heard leaving the ground and landing', () => {
  expect(listen(DUEL).run(1.5, { 0: { jump: true } })).toEqual(['jump', 'landing']);
  expect(listen(DUEL).run(1.5, { 1: { jump: true } })).toEqual(['~jump', '~landing']);
});

test('burning out, melting and healing at home each have a sound', () => {
  const sprinting = listen([{ x: 0, z: 5, stamina: 3 }]).run(1, { 0: { moveX: 1, sprint: true } }, { held: true });
  expect(sprinting.filter((name) => name === 'burnOut')).toHaveLength(1);
  expect(listen([{ x: WATER.x - 2, y: -0.55, z: WATER.z }]).run(1)).toContain('melting');
  expect(listen([{ ...BASE, health: 20, isVisitUsed: false }]).run(1)).toEqual(['healed']);
});

test('a present is heard once, and so is the end of its buff', () => {
  const { run, men, state } = listen([PRESENT, FAR]);
  expect(run(0.5)).toEqual(['present']);
  men[0].buffs = [{ ...men[0].buffs[0], until: state.tick + 20 }];
  expect(run(1)).toEqual(['buffEnded']);
  expect(listen([DUEL[0], PRESENT]).run(1)).toEqual(['~unwrapping']);
});

test('the spikes creak and then crash', () => {
  expect(listen([DUEL[0], ARCHWAY]).run(2)).toEqual(['~creak', '~crash']);
});

test('a super snowball bursts once, and its shards patter', () => {
  const heard = listen([{ x: 0, z: 0, buffs: buffs('superSnowball') }]).run(4, { 0: { throwSuper: true } });
  expect(heard).toEqual(['superThrow', '~burst', ...Array(25).fill('~patter')]);
});

test('what happened during a stall, or before I took the seat, is not heard', () => {
  const { play, hear } = listen([DUEL[0], { x: 4, z: 0, health: 5 }]);
  play(2.5, { 0: { throw: true } });
  expect(hear()).toEqual([]);

  const other = listen(DUEL);
  other.men[1].lastHurt = { at: other.state.tick, yaw: 0 };
  expect([other.hear({ seat: 1 }), other.hear({ seat: 1 })]).toEqual([[], []]);
});

test('a healing that prediction moves by two ticks is heard once', () => {
  const { men, state, hear } = listen(DUEL);
  men[0].healedAt = state.tick - 2;
  expect(hear()).toEqual(['healed']);
  men[0].healedAt = state.tick;
  expect(hear()).toEqual([]);
});

test('a death that is listed early waits for its moment', () => {
  const { state, run } = listen(DUEL);
  state.deaths.push({ id: 0, at: state.tick + 5, victim: 1, killer: undefined, cause: 'water' });
  expect([run(0.05), run(0.05), run(1)]).toEqual([[], ['~pieces'], []]);
});

test('a lead is announced when it changes hands, and then one to go and the last minute', () => {
  const { config, state, look, play } = stagedFight(DUEL, { tuning: { teamWinningScore: 5, timeLimitSeconds: 61 } });
  const happenings = watchEvents(config);
  const after = (ours: number, theirs: number, seconds = 0.05) => {
    [state.tallies[0].score, state.tallies[1].score] = [ours, theirs];
    play(seconds);
    return happenings(look().frame, []);
  };
  expect([after(0, 0), after(1, 0), after(1, 1), after(2, 1)]).toEqual([[], [{ kind: 'lead', side: 0 }], [], []]);
  expect([after(2, 3), after(2, 4)]).toEqual([[{ kind: 'lead', side: 1 }], [{ kind: 'oneToGo', side: 1 }]]);
  expect([after(2, 4, 0.8), after(2, 4)]).toEqual([[{ kind: 'lastMinute' }], []]);
});

test.for([
  [2, 'winFanfare'],
  [1, 'loseFanfare'],
] as const)('when seat %i wins it for his team, I hear the %s once', ([seat, fanfare]) => {
  const { state, run } = listen([...DUEL, FAR]);
  run(0.05);
  state.tallies[seat].score = 10;
  expect(run(1)).toEqual([fanfare]);
});

test('the tune runs for at least 32 bars, and gives way to a faster one when a side is one from winning', () => {
  expect(scoreOf(THEME).beats / BEATS_PER_BAR).toBeGreaterThanOrEqual(32);
  expect(SHOWDOWN.beatsPerMinute).toBeGreaterThan(THEME.beatsPerMinute);
  const { config, state, look, play } = stagedFight(DUEL);
  expect(tuneFor(look().frame, config)).toBe('theme');
  state.tallies[1].score = 9;
  play(0.05);
  expect(tuneFor(look().frame, config)).toBe('showdown');
  expect(tuneFor(look({ phase: 'paused' }).frame, config)).toBeUndefined();
});

test("a crowd's sounds are capped, nearest first, and never crowd out mine", () => {
  const choose = rationVoices(ACOUSTICS);
  const listener = { x: 0, y: 0, z: 0, yaw: 0 };
  const names = ['pieces', 'respawn', 'burst', 'crash', 'unwrapping', 'smack'] as const;
  const din = names.flatMap((name) => [30, 2, 12].map((z) => ({ name, from: { x: 0, y: 0, z } })));
  const chosen = [0, 0.05, 0.1, 0.15].flatMap((now) => choose([...din, { name: 'hitMarker' }], listener, now));
  const others = chosen.filter(({ name }) => name !== 'hitMarker');
  expect(chosen.length - others.length).toBe(4);
  expect(others.length).toBeLessThanOrEqual(MAX_VOICES);
  expect(Math.min(...others.map(({ gain }) => gain))).toBeGreaterThan(0.9);
});

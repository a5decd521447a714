import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/engine/bot.ts';
import { radians, wrapAngle } from '../../../src/engine/maths.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { SKILLS } from '../bots/skill.ts';
import { SnowBot } from '../bots/snow-bot.ts';
import { fieldOf, isInWater, mapSchema } from '../rules/field.ts';
import { snowWars } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { buffs, EAST, position } from './position.ts';

const HOME = { x: -25, y: 0, z: 15, yaw: 0 };
const at = (x, z = 0) => ({ x, z });
const FAR = { x: 28, z: 18 };

/** Bots play `seats` on a flat field with only `things` on it. Seats without a script stand still, facing east. */
function bout(places, { things = {}, seats = [0], level = 'normal', seed = 1, ...options } = {}) {
  const match = position(
    places.map((place, seat) => ({ yaw: EAST, home: seat ? { ...HOME, z: 99 } : HOME, ...place })),
    options,
  );
  const { state, config, men } = match;
  config.map = mapSchema.parse({ format: 1, game: 'snow-wars', name: 'Bout', width: 60, depth: 40, ...things });
  state.presentsAwayUntil = config.map.presents.map(() => -1);
  const bots = seats.map((seat) => new SnowBot({ config, seat, level, seed: seed + seat }));
  const inputs = places.map(() => ({ ...IDLE, yaw: EAST }));
  return {
    ...match,
    inputs,
    tactic: () => bots[0].objective?.tactic,
    /** Stops early, and says so, once `isDone`, which is also the place to script the others. */
    run(seconds, isDone = () => false) {
      for (let tick = 0; tick < seconds * 60; tick++) {
        for (const [index, seat] of seats.entries()) {
          const intent = state.tick % 3 ? { jump: false } : bots[index].decide(match.view(seat));
          Object.assign(inputs[seat], { throw: false, throwSuper: false }, intent);
        }
        snowWars.step(state, inputs, config);
        if (isDone()) return true;
      }
      return false;
    },
    isWet: () => isInWater(fieldOf(config.map), men[0]),
  };
}

/** Holds a snowman in one place. */
const pin = ({ men }, seat, x, z) => void Object.assign(men[seat], { x, z, vx: 0, vz: 0 });
const SEEDS = [1, 2, 3, 4, 5, 6];
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('presents', () => {
  const things = { presents: [at(-12), at(0, 7), at(15, -15)] };

  test('he heads for the nearest, and once he has its buff goes after an enemy', () => {
    const match = bout([at(0), FAR], { things });
    expect(match.run(3, () => match.men[0].buffs.length)).toBe(true);
    expect(flatDistance(match.men[0], things.presents[1])).toBeLessThan(1.5);
    const tactics = new Set();
    expect(match.run(15, () => tactics.add(match.tactic()) && match.men[1].health < 100)).toBe(true);
    expect(match.state.tallies[0].buffsTaken).toBe(1);
    expect(tactics).toContain('fight');
  });

  test('when someone else takes his, he goes after an enemy and not after another', () => {
    const match = bout([at(0, -2), FAR, at(0, 9)], { things });
    match.run(0.3);
    expect(match.tactic()).toBe('fetch present');
    pin(match, 2, 0, 7);
    match.run(0.5);
    expect(match.run(4, () => match.tactic() === 'fetch present')).toBe(false);
  });

  test('he looks for one again when his target dies', () => {
    const armed = { x: 0, z: 0, buffs: buffs('iceArmour') };
    const match = bout([armed, { x: 8, z: 0, health: 10 }], { things });
    expect(match.run(0.5, () => match.tactic() === 'fetch present')).toBe(false);
    expect(match.run(8, () => match.men[1].diedAt)).toBe(true);
    expect(match.run(1, () => match.tactic() === 'fetch present')).toBe(true);
  });

  test('he looks for one again after he dies', () => {
    const match = bout(
      [
        { x: 14, z: 8, buffs: buffs('iceArmour') },
        { x: -28, z: 18 },
      ],
      { things: { presents: [at(15, -15)] } },
    );
    match.run(1);
    expect(match.tactic()).toBe('hunt');
    Object.assign(match.men[0], { diedAt: match.state.tick, buffs: [] });
    expect(match.run(3.2, () => match.tactic() === 'fetch present')).toBe(true);
  });
});

describe('buffs', () => {
  const lasting = (kind, seconds) => [{ kind, givenAt: 0, until: seconds * 60 }];

  test('he steps aside for a present that he passes, though he has a buff', () => {
    const match = bout([{ x: -25, z: 0, buffs: buffs('iceArmour') }, at(28)], { things: { presents: [at(-12, 5)] } });
    expect(match.run(5, () => match.state.tallies[0].buffsTaken)).toBe(true);
  });

  test('with infinite health he charges, however low he is, and retreats as it runs out', () => {
    const match = bout([{ x: 0, z: 0, health: 10, buffs: lasting('infiniteHealth', 5) }, at(14)], {
      tuning: { snowballDamage: 0 },
    });
    expect(match.run(3, () => flatDistance(...match.men) < 4)).toBe(true);
    expect(match.tactic()).toBe('fight');
    expect(match.run(4, () => match.tactic() === 'retreat')).toBe(true);
    expect(match.men[0].buffs).toHaveLength(1);
  });

  test('with infinite stamina he sprints in a fight, and is home by the time that it burns him out', () => {
    const match = bout([{ x: 0, z: 0, buffs: lasting('infiniteStamina', 8) }, at(8)], {
      tuning: { snowballDamage: 0 },
    });
    match.run(2);
    expect([match.tactic(), match.men[0].isSprinting]).toEqual(['fight', true]);
    expect(match.run(7, () => match.men[0].isBurntOut)).toBe(true);
    expect(flatDistance(match.men[0], HOME)).toBeLessThan(8);
  });

  test('with infinite ammo he throws more often', () => {
    const [plain, free] = [[], buffs('infiniteAmmo')].map((held) => {
      const match = bout([{ x: 0, z: 0, buffs: held }, at(8)], { tuning: { snowballDamage: 0 } });
      match.run(15);
      return match.state.ballsThrown;
    });
    expect(free).toBeGreaterThan(plain * 1.2);
  });
});

describe('retreating', () => {
  test.each(BOT_LEVELS)('below 30 health a %s bot runs to his spawn point, and comes back healed', (level) => {
    const match = bout([{ x: 0, z: 0, health: 20, isVisitUsed: false }, FAR], { level });
    expect(match.run(8, () => match.men[0].health === 100)).toBe(true);
    expect(flatDistance(match.men[0], HOME)).toBeLessThan(3.1);
    match.run(0.1);
    expect(match.tactic()).toBe('hunt');
  });

  test('at 31 he stays, but once he has left he does not return until he is above 50', () => {
    const match = bout([{ x: 0, z: 0, health: 31 }, FAR]);
    const tactics = [31, 29, 45, 51].map((health) => {
      match.run(0.4, () => void Object.assign(match.men[0], { health }));
      return match.tactic();
    });
    expect(tactics).toEqual(['hunt', 'retreat', 'retreat', 'hunt']);
  });

  test('while his spawn point cannot heal him he keeps moving near it, and goes in when it can', () => {
    const match = bout([{ ...HOME, health: 10, healedAt: -300 }, FAR]);
    match.run(9);
    expect(match.men[0].health).toBeGreaterThan(15);
    expect(match.run(4, () => match.men[0].health === 100)).toBe(true);
  });
});

describe('throwing', () => {
  /** The share of throws that hit seat 1, who is carried along `way`, from a bot who is held in place. */
  function accuracy(level, way, options = {}) {
    const tallies = SEEDS.map((seed) => {
      const match = bout([at(0), way(0)], { level, seed, ...options });
      let hits = 0;
      match.run(7, () => {
        if (match.men[1].health < 100) hits++;
        Object.assign(match.men[1], way(match.state.tick / 60), { health: 100 });
        pin(match, 0, 0, 0);
      });
      return [hits, match.state.ballsThrown - match.state.live.length];
    });
    return sum(tallies.map(([hits]) => hits)) / sum(tallies.map(([, throws]) => throws));
  }

  test('he leads a target who crosses in front of him', () => {
    expect(accuracy('hard', (seconds) => ({ x: 9, z: -10 + seconds * 3 }))).toBeGreaterThan(0.55);
  });

  test('he allows for the arc, however steeply snowballs fall', () => {
    const tuning = { snowballGravityMetresPerSecond2: 24 };
    expect(accuracy('hard', () => at(12), { tuning })).toBeGreaterThan(0.55);
  });

  test('an easy bot misses most throws, and each level misses fewer', () => {
    const [easy, normal, hard] = BOT_LEVELS.map((level) => accuracy(level, () => at(13)));
    expect(easy).toBeLessThan(0.4);
    expect(normal).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(normal);
  });

  test('he holds fire while a teammate is in the way', () => {
    const match = bout([0, 10, 5].map((x) => ({ x, z: 0 })));
    expect(match.run(4, () => pin(match, 0, 0, 0) ?? match.state.ballsThrown)).toBe(false);
    pin(match, 2, 0, -10);
    expect(match.run(2, () => pin(match, 0, 0, 0) ?? match.state.ballsThrown)).toBe(true);
  });

  test.each(BOT_LEVELS)('a %s bot neither sees nor throws through a wall', (level) => {
    const things = { props: [{ kind: 'cabin', x: 5, z: 0 }] };
    const match = bout(
      [0, 10].map((x) => ({ x, z: 0 })),
      { things, level },
    );
    expect(match.run(4, () => pin(match, 0, 0, 0) ?? match.tactic() === 'fight')).toBe(false);
    expect(match.state.ballsThrown).toBe(0);
    expect(match.run(12, () => match.state.ballsThrown)).toBe(true);
  });

  test('he wastes no snow on someone with infinite health', () => {
    const match = bout([at(0), { x: 8, z: 0, buffs: buffs('infiniteHealth') }]);
    expect(match.run(4, () => match.state.ballsThrown)).toBe(false);
  });

  test.each([
    ['at a fair distance', 9, 100, 'super'],
    ['but not so near that it would burst on him', 3, 100, 'snowball'],
    ['but not when he cannot spare the snow', 9, 45, 'snowball'],
  ])('he throws the super snowball %s', (_, x, health, kind) => {
    const match = bout([
      { x: 0, z: 0, health, buffs: buffs('superSnowball') },
      { x, z: 0 },
    ]);
    match.run(3, () => pin(match, 0, 0, 0) ?? match.state.ballsThrown);
    expect(match.men[0].lastThrow.kind).toBe(kind);
  });

  test.each(BOT_LEVELS)('a %s bot turns no faster than his hand can', (level) => {
    const match = bout([at(0), at(-4)], { level });
    const yaws = [EAST];
    expect(match.run(4, () => yaws.push(match.men[0].yaw) && match.state.ballsThrown)).toBe(true);
    const turns = yaws.slice(1).map((yaw, index) => Math.abs(wrapAngle(yaw - yaws[index])));
    expect(Math.max(...turns) * 20).toBeLessThan(radians(SKILLS[level].turnDegreesPerSecond) + 0.001);
  });

  test('four normal bots take turns, so that someone caught in the open has time to run', () => {
    const places = [0, 1, 2, 3].flatMap((rank) => [
      { x: 0, z: rank * 3 - 4.5 },
      rank ? { ...FAR, diedAt: 1e6 } : at(14),
    ]);
    for (const seed of SEEDS) {
      const match = bout(places, { seats: [0, 2, 4, 6], seed });
      expect(match.run(3.5, () => match.men[1].diedAt)).toBe(false);
    }
  });
});

describe('getting about', () => {
  const presents = [at(12)];
  const river = { kind: 'water', x: 0, z: -30, radius: 3, to: at(0, 30) };
  const fetches = (match, seconds, isHarmed) => {
    match.run(seconds, () => isHarmed() || match.men[0].buffs.length);
    return !isHarmed() && match.men[0].buffs.length === 1;
  };

  test.each(BOT_LEVELS)('a %s bot goes round by the bridge', (level) => {
    const things = { presents, patches: [river], props: [{ kind: 'bridge', x: 0, z: 12, turn: 90 }] };
    const match = bout([at(-12)], { things, level });
    expect(fetches(match, 12, match.isWet)).toBe(true);
  });

  test.each(['snow', 'ice'])('he does not strafe or dodge off a bank of %s', (bank) => {
    const pond = { kind: 'water', x: -30, z: 5, radius: 3, to: at(30, 5) };
    const patches = bank === 'ice' ? [{ kind: 'ice', x: 0, z: 0, radius: 20 }, pond] : [pond];
    for (const seed of SEEDS) {
      const places = [at(0), { x: 9, z: 0, yaw: -EAST }];
      const match = bout(places, { things: { patches }, seats: [0, 1], level: 'hard', seed });
      expect(match.run(8, match.isWet)).toBe(false);
    }
  });

  test('pushed into the water, he wades out', () => {
    const match = bout([{ x: -1, y: -0.55, z: 0 }], { things: { patches: [river] } });
    expect(match.run(1, () => !match.isWet())).toBe(true);
  });

  test.each(BOT_LEVELS)('a %s bot sets the spikes off from the edge before he goes under them', (level) => {
    const things = { presents: [at(0)], props: [{ kind: 'archway', x: 0, z: 0, turn: 90 }] };
    const match = bout([at(-12)], { things, level });
    expect(fetches(match, 6, () => match.men[0].health < 100)).toBe(true);
    expect(match.state.spikesSetOffAt).toBeGreaterThan(0);
  });

  test('he finds his way out of a dead end, and up the ramp of a lookout', () => {
    const walls = [
      { kind: 'wall', x: -8, z: 0, turn: 90, scale: 2 },
      { kind: 'wall', x: -12, z: 4, scale: 2 },
      { kind: 'wall', x: -12, z: -4, scale: 2 },
    ];
    const things = { presents, props: [...walls, { kind: 'lookout', x: 12.5, z: 0, turn: 180 }] };
    const match = bout([at(-11)], { things });
    expect(fetches(match, 15, () => match.state.tallies[0].stuck.stuckTicks > 0)).toBe(true);
  });

  test('with no way to his enemy he paces about, and does not push at the wall', () => {
    const props = [-16, -8, 0, 8, 16].map((z) => ({ kind: 'wall', x: 0, z, turn: 90, scale: 2 }));
    const match = bout(
      [-5, 8].map((x) => ({ x, z: 0 })),
      { things: { props } },
    );
    match.run(20);
    expect(match.state.tallies[0].stuck.stuckTicks).toBe(0);
  });

  test('he sprints, but never burns out', () => {
    const match = bout([at(0)], { level: 'hard' });
    expect(match.run(5, () => match.men[0].isSprinting)).toBe(true);
    expect(match.run(40, () => match.men[0].stamina < 50)).toBe(false);
    Object.assign(match.men[0], { x: 28, z: -18, health: 10, stamina: 30 });
    expect(match.run(10, () => match.men[0].isBurntOut)).toBe(false);
  });

  test('teammates who set off together spread out', () => {
    const places = [at(-25, 0.6), at(28), at(-25, -0.6)];
    const match = bout(places, { seats: [0, 2] });
    match.run(2.5);
    expect(flatDistance(match.men[0], match.men[2])).toBeGreaterThan(2.2);
  });

  test('only a hard bot sidesteps a snowball that he sees coming', () => {
    const hits = (level) =>
      SEEDS.filter((seed) => {
        const match = bout([at(-8), at(14)], {
          things: { presents: [at(10)] },
          level,
          seed,
          tuning: { sprintMetresPerSecond: 5 },
        });
        match.run(1);
        Object.assign(match.inputs[1], { yaw: -EAST, pitch: 0.13, throw: true });
        return match.run(1, () => Object.assign(match.inputs[1], { throw: false }) && match.men[0].lastHurt);
      }).length;
    expect([hits('normal'), hits('hard')]).toEqual([SEEDS.length, 0]);
  });
});

// Every mode of every game in the catalog, and what the conformance suite must be told about each game.
import { expect } from 'vitest';
import { sightMetres } from '../../games/crown-chase/rules/makeup.ts';
import { BUILD, stageOf } from '../../games/crown-chase/rules/stage.ts';
import { boardOf } from '../../games/king-of-the-apocalypse/rules/board.ts';
import { townOf } from '../../games/shelter/rules/town.ts';
import { NEAR_METRES } from '../../games/shelter/rules/view.ts';
import { bodyOf } from '../../games/shelter/rules/world.ts';
import { fieldOf, BUILD as SNOWMAN } from '../../games/snow-wars/rules/field.ts';
import { weaponsIn } from '../../games/zombie-attack/rules/plan.ts';
import { fits } from '../../src/engine/mover.ts';
import { distance, flatDistance } from '../../src/engine/vector.ts';
import { loadPlayable, manifests } from '../support/games.ts';

/**
 * `quick` is tuning for a short match. `isSound` says whether the invariants hold.
 * `disturbSecrets` changes, in a copy of the state, everything that the seat may not know.
 */
const CLAIMS = {
  'crown-chase': {
    quick: { matchSeconds: 12, countdownSeconds: 0.5, makeupDrainPerSecond: 15 },
    isSound({ contestants, crown, tallies, tick }, { map }) {
      const users = contestants.flatMap(({ touchUp }) => (touchUp ? [touchUp.vanity] : []));
      return (
        contestants.every((one) => fits(stageOf(map).world, BUILD, one) && one.makeup >= 0 && one.makeup <= 100) &&
        new Set(users).size === users.length &&
        (crown.holder === undefined || crown.holder in contestants) &&
        tallies.reduce((sum, { heldTicks }) => sum + heldTicks, 0) <= tick
      );
    },
    disturbSecrets(state, seat, { tuning }) {
      const own = state.contestants[seat];
      for (const thing of [...state.contestants, ...state.trail]) {
        if (distance(own, thing) > sightMetres(own.makeup, tuning)) Object.assign(thing, { x: 999, vx: 9, facing: 1 });
      }
      state.random.words = [1, 2, 3, 4];
      state.past.places.fill(0);
    },
  },
  'snow-wars': {
    quick: { timeLimitSeconds: 10, countdownSeconds: 0.5, snowballDamage: 60, respawnSeconds: 1 },
    isSound({ snowmen, live, balls, tallies, deathCount }, { map }) {
      const isWhole = (one) => one.health > 0 && one.health <= 100 && fits(fieldOf(map).world, SNOWMAN, one);
      return (
        snowmen.every((one) => one.stamina >= 0 && one.stamina <= 100 && (one.diedAt !== undefined || isWhole(one))) &&
        snowmen.every(({ buffs }) => new Set(buffs.map(({ kind }) => kind)).size === buffs.length) &&
        live.length === balls.filter(({ end }) => !end).length &&
        tallies.reduce((sum, { deaths }) => sum + deaths, 0) === deathCount &&
        tallies.reduce((sum, { kills, teamKills }) => sum + kills + teamKills, 0) <= deathCount
      );
    },
    disturbSecrets(state, seat) {
      for (const other of state.snowmen.filter((one) => one.seat !== seat)) {
        const buffs = other.buffs.map((buff) => ({ ...buff, until: 1 }));
        Object.assign(other, { stamina: 1, isBurntOut: true, home: { x: 9, y: 9, z: 9, yaw: 0 }, healedAt: 1, buffs });
      }
      state.random.words = [1, 2, 3, 4];
    },
  },
  'king-of-the-apocalypse': {
    quick: { turnsEach: 15 },
    isSound({ position: { units, blocks, points } }, { map }) {
      const board = boardOf(map);
      const taken = [...blocks, ...units.map(({ cell }) => cell).filter((cell) => cell >= 0)];
      const isApart = new Set(taken).size === taken.length && taken.every((cell) => board.isOpen[cell]);
      return isApart && blocks.length === board.blocks.length && points >= 0;
    },
    disturbSecrets(state, viewer) {
      for (const unit of state.position.units.filter(({ side, isRevealed }) => side !== viewer && !isRevealed)) {
        Object.assign(unit, { type: 'dragon', flame: unit.flame && 8, spent: 2, hasFreeStep: true });
        if (unit.side === state.position.side) state.position.points = 0;
      }
      state.random.words = [1, 2, 3, 4];
    },
  },
  shelter: {
    quick: {
      timeLimit: 25,
      takeOverSeconds: 0.5,
      'horde.start': 60,
      'horde.max': 70,
      'shield.start': 3,
      'zombie.firstMetresPerSecond': 5,
      'zombie.smellMetres': 30,
      'grab.damagePerSecond': 30,
      'bus.arrivesSeconds': 15,
    },
    isSound({ people, zombies, shelters, shops }, config) {
      const isInTheOpen = ({ x, z }) => townOf(config).clearance.at(x, z) > 0;
      const holdersOf = ({ id }) => zombies.filter(({ held }) => held === id).length;
      const stocks = shelters.flatMap(({ shield, ammo, food, medicine }) => [shield, ammo, food, medicine]);
      return (
        [...people, ...zombies].every(isInTheOpen) &&
        people.every((one) => one.holders === holdersOf(one) && one.rounds >= 0 && one.rounds <= 5) &&
        zombies.every(({ id }, at) => at === 0 || id > zombies[at - 1].id) &&
        zombies.length <= config.tuning.horde.max &&
        [...stocks, ...shops].every((stock) => stock >= 0)
      );
    },
    disturbSecrets(state, seat) {
      const eye = bodyOf(state, state.players[seat]) ?? state.players[seat].lost;
      for (const zombie of state.zombies) {
        if (flatDistance(zombie, eye) > NEAR_METRES) Object.assign(zombie, { x: 999, plan: undefined });
      }
      state.random.words = [1, 2, 3, 4];
    },
  },
  'zombie-attack': {
    quick: { nights: 5, 'hordes.shamblers.count': 6 },
    isSound({ camps, day }, { tuning }) {
      const isWhole = ({ people, weapons, plan, lost }) =>
        people.length <= tuning.longestLine &&
        people.every(({ id, evasion }) => evasion <= tuning.mostEvasion && lost.every((gone) => gone.id !== id)) &&
        weapons.every(({ uses }) => uses > 0) &&
        plan.line.length === people.length &&
        weaponsIn(plan).length === weapons.length;
      return camps.every(isWhole) && day.horde.zombies.every(({ maxAttack }) => maxAttack > tuning.mostEvasion);
    },
    disturbSecrets(state, viewer) {
      for (const choice of state.choices.filter((_, seat) => seat !== viewer)) {
        Object.assign(choice, { plan: { line: [], pack: [99] }, vote: 2 });
      }
      state.deal.words = [1, 2, 3, 4];
      state.dice.words = [1, 2, 3, 4];
      state.names.reverse();
    },
  },
};

export const MODES = (
  await Promise.all(
    manifests.map(async ({ id }) => {
      const playable = await loadPlayable(id);
      expect(CLAIMS, 'A new game needs its claims here').toHaveProperty(id);
      return playable.game.modes.map((mode) => ({ id, mode: mode.id, ...playable, ...CLAIMS[id] }));
    }),
  )
).flat();

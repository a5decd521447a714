// The analysis after a match. It fights the coming night many times by the real rules, and judges each dawn.
import { roughExp } from '../../../src/engine/exp.ts';
import type { Seat } from '../../../src/engine/game.ts';
import type { Judge } from '../../../src/engine/judge.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { completed } from '../rules/edits.ts';
import type { Move } from '../rules/moves.ts';
import { passNight } from '../rules/night.ts';
import { outcome, strengthOf } from '../rules/outcome.ts';
import { itemOf, type Plan, personOf, picksIn } from '../rules/plan.ts';
import { resourcesFor } from '../rules/sides.ts';
import { type Camp, isOut, type State } from '../rules/state.ts';
import type { Config } from '../rules/town.ts';

/** How many lines fight in all, for one estimate. Every estimate uses the same dice, so that two plans compare fairly. */
const FIGHTS = 480;

/**
 * What a point of strength and of arms adds to the logarithm of a line's odds, with one night left. They were fitted to
 * matches of normal bots. Alone, a line must also make up a handicap, which is greatest on the last night.
 */
const RIVALS = { strength: 0.017, arms: 0.006 };
const ALONE = { strength: 0.0122, arms: 0.0055, handicap: 1.1, lastNight: 1.02 };

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

const armsOf = ({ weapons }: Camp): number =>
  sumOf(weapons.map(({ damageBonus, uses }) => Math.sqrt(Math.max(0, damageBonus * uses))));

function chancesAtDawn(state: State, { tuning }: Config): number[] {
  const { camps, phase, day } = state;
  if (phase !== 'day') {
    const { winners } = outcome({ ...state, phase: 'over' })!;
    return camps.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  }
  const nearness = 1 / Math.sqrt(tuning.nights - day.night + 1);
  const { strength, arms } = camps.length > 1 ? RIVALS : ALONE;
  const scores = camps.map((camp) => nearness * (strength * strengthOf(camp) + arms * armsOf(camp)));
  if (camps.length === 1) return [1 / (1 + roughExp(ALONE.handicap + nearness * ALONE.lastNight - scores[0]!))];
  const odds = camps.map((camp, seat) => (isOut(camp) ? 0 : roughExp(scores[seat]! - Math.max(...scores))));
  return odds.map((each) => each / sumOf(odds));
}

/** The plan that these moves leave a seat with at dusk. */
function planAfter(state: State, seat: Seat, moves: readonly Move[], { tuning }: Config): Plan {
  const camp = state.camps[seat]!;
  const plan = moves.findLast((move) => move.kind === 'plan')?.plan ?? state.choices[seat]!.plan;
  const isHurried = !isOut(camp) && moves.at(-1)?.kind === 'hurry';
  return isHurried ? completed(plan, resourcesFor(seat, camp, state.day.offers, tuning)) : plan;
}

const listed = (names: readonly string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? 'nothing');

export const judge: Judge<State, Move, Config> = {
  rollOf: ({ day, phase }) => day.night + Number(phase !== 'day'),
  chances(state, movesBySeat, config) {
    if (state.phase !== 'day') return chancesAtDawn(state, config);
    const choices = state.choices.map((choice, seat) => ({
      ...choice,
      plan: planAfter(state, seat, movesBySeat[seat]!, config),
    }));
    const tries = Math.ceil(FIGHTS / state.camps.filter((camp) => !isOut(camp)).length);
    const dawns = Array.from({ length: tries }, (_, seed) => {
      const night = { ...state, choices, dice: createRandom(seed), deal: createRandom(seed) };
      passNight(night, config);
      return chancesAtDawn(night, config);
    });
    return choices.map((_, seat) => sumOf(dawns.map((chances) => chances[seat]!)) / tries);
  },
  nameOf: ({ day, phase }) => (phase === 'day' ? `Night ${day.night}` : 'The last dawn'),
  describeMoves(state, seat, moves, config) {
    const resources = resourcesFor(seat, state.camps[seat]!, state.day.offers, config.tuning);
    const plan = planAfter(state, seat, moves, config);
    const nameOf = (id: number): string => personOf(resources, id).name;
    const typeOf = (id: number): string => itemOf(resources, id).type;
    const { people, weapons } = picksIn(plan, resources.offers);
    const line = plan.line
      .slice(0, resources.tuning.longestLine)
      .map((post) => nameOf(post.person) + (post.weapons.length ? ` (${post.weapons.map(typeOf).join(', ')})` : ''));
    return `Take ${listed([...people.map(nameOf), ...weapons.map((id) => `the ${typeOf(id)}`)])}, and line up ${listed(line)}`;
  },
  describeRoll({ camps }, seat) {
    const latest = Math.max(...camps.map(({ lastNight }) => lastNight?.number ?? 0));
    const lossesOf = ({ lastNight }: Camp): number => (lastNight?.number === latest ? lastNight.bitten.length : 0);
    const own = lossesOf(camps[seat]!);
    const rivals = camps.length > 1 ? `, and the other lines ${sumOf(camps.map(lossesOf)) - own || 'nobody'}` : '';
    return `This line lost ${own || 'nobody'}${rivals}`;
  },
};

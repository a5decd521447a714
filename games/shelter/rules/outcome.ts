// A run ends when no player is left alive in the town, or at the time limit.
import { type Outcome, rank, type Side } from '../../../src/engine/game.ts';
import { clockText } from '../../../src/engine/ticks.ts';
import { TICKS_PER_SECOND, ticksIn } from './clock.ts';
import type { Config, Player, State } from './state.ts';

/** The delay before the match ends, so that its last moment can be seen. */
const END_DELAY_TICKS = ticksIn(2.5);

export const sides = ({ players }: Config): Side[] => [
  { name: 'Survivors', seats: Array.from({ length: players }, (_, seat) => seat) },
];

function metricsOf({ totals, people, zombies }: State, survivedSeconds: number, escaped: number): Outcome['metrics'] {
  const stuckTicks = [...people, ...zombies].reduce((sum, { stuck }) => sum + stuck.stuckTicks, totals.stuckTicks);
  return {
    survivedSeconds,
    escaped,
    fuelDelivered: totals.fuelDelivered,
    rescues: totals.rescues,
    deaths: totals.deaths,
    plansDropped: totals.plansDropped,
    stuckSeconds: stuckTicks / TICKS_PER_SECOND,
    agentSeconds: totals.agentTicks / TICKS_PER_SECOND,
  };
}

export function outcome(state: State, config: Config): Outcome | undefined {
  const { tick, overAt, people, players } = state;
  const { timeLimit, bus } = config.tuning;
  if (tick < Math.min(ticksIn(timeLimit), (overAt ?? Infinity) + END_DELAY_TICKS)) return undefined;
  const isEscape = config.mode === 'escape';
  const seconds = (overAt ?? tick) / TICKS_PER_SECOND;
  const escaped = people.filter(({ fate }) => fate === 'escaped').length;
  const isAboard = ({ body, id }: Player): boolean => body === 'person' && people[id]!.fate === 'escaped';
  const scoreOf = (player: Player): number =>
    isEscape
      ? Math.round(escaped * bus.pointsEach * (isAboard(player) ? 1 : bus.leftBehindFactor))
      : player.lastAliveAt / TICKS_PER_SECOND;
  const ending = escaped === 1 ? 'Only one got out' : escaped ? `${escaped} got out!` : 'Nobody got out';
  return {
    winners: escaped ? [0] : [],
    isStalemate: overAt === undefined && !escaped,
    // Everyone reads the same headline, including a player who fell long before the last.
    headline: isEscape ? ending : `The group held out for ${clockText(Math.floor(seconds))}`,
    columns: isEscape
      ? [{ label: 'Score' }, { label: 'Kills' }, { label: 'Rescues' }]
      : [{ label: 'Survived', unit: 'seconds' }, { label: 'Kills' }],
    standings: rank(players.map((player) => [scoreOf(player), player.kills, ...(isEscape ? [player.rescues] : [])])),
    teams: sides(config).map((side) => ({ ...side, score: isEscape ? escaped : Math.floor(seconds) })),
    metrics: metricsOf(state, seconds, escaped),
  };
}

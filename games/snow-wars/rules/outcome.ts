// A match ends at the winning score, or at the time limit with whoever leads.
import { type Outcome, rank } from '../../../src/engine/game.ts';
import { startTick, TICKS_PER_SECOND, ticksIn } from '../../../src/engine/ticks.ts';
import type { Config, State, Tally } from './state.ts';
import { hasTeams, sideScores, sides, winningScore } from './teams.ts';
import type { Tuning } from './tuning.ts';

export const lastTick = (tuning: Tuning): number => startTick(tuning) + ticksIn(tuning.timeLimitSeconds);

export function outcome({ tallies, tick }: State, config: Config): Outcome | undefined {
  const scores = sideScores(tallies, config);
  const best = Math.max(...scores);
  const isStalemate = best < winningScore(config);
  if (isStalemate && tick < lastTick(config.tuning)) return undefined;
  const total = (figure: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + figure(tally), 0);
  return {
    winners: scores.flatMap((score, side) => (score === best ? [side] : [])),
    isStalemate,
    columns: [{ label: 'Score' }, { label: 'Kills' }, { label: 'Deaths' }],
    standings: rank(tallies.map(({ score, kills, deaths }) => [score, kills, deaths])),
    teams: hasTeams(config) ? sides(config).map((side, team) => ({ ...side, score: scores[team]! })) : undefined,
    metrics: {
      kills: total(({ kills }) => kills),
      teamKills: total(({ teamKills }) => teamKills),
      buffsTaken: total(({ buffsTaken }) => buffsTaken),
      retreats: total(({ retreats }) => retreats),
      stuckSeconds: total(({ stuck }) => stuck.stuckTicks) / TICKS_PER_SECOND,
    },
  };
}

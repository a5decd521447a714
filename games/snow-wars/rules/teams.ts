// Who is on whose side, and what each side has scored.
import type { Seat, Side } from '../../../src/engine/game.ts';
import { hasSideValues, tuningFor } from '../../../src/engine/tuning.ts';
import type { Config } from './state.ts';
import type { Tuning } from './tuning.ts';

/** Named for their hats, since each player sees his own team in blue. */
export const TEAM_NAMES = ['Bobbles', 'Toppers'] as const;

export const hasTeams = ({ mode }: Config): boolean => mode === 'team-deathmatch';

const teamOf = (seat: Seat): number => seat % 2;

/** An index into `sides`. */
export const sideOf = (seat: Seat, config: Config): number => (hasTeams(config) ? teamOf(seat) : seat);

/** The tuning that this seat plays by. */
export const tuningOf = (seat: Seat, config: Config): Tuning =>
  hasSideValues(config.tuning) ? tuningFor(config.tuning, sideOf(seat, config)) : config.tuning;

export const areEnemies = (one: Seat, other: Seat, config: Config): boolean =>
  sideOf(one, config) !== sideOf(other, config);

export function sides(config: Config): Side[] {
  const seats = Array.from({ length: config.players }, (_, seat) => seat);
  if (!hasTeams(config)) return seats.map((seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] }));
  return TEAM_NAMES.map((name, team) => ({ name, seats: seats.filter((seat) => sideOf(seat, config) === team) }));
}

/** By side, from anything that is listed by seat. */
export function sideScores(bySeat: readonly { score: number }[], config: Config): number[] {
  if (!hasTeams(config)) return bySeat.map(({ score }) => score);
  const scores = [0, 0];
  for (let seat = 0; seat < bySeat.length; seat++) scores[teamOf(seat)]! += bySeat[seat]!.score;
  return scores;
}

export const winningScore = (config: Config): number =>
  hasTeams(config) ? config.tuning.teamWinningScore : config.tuning.soloWinningScore;

// Who is on whose side, and what each side has scored.
import type { Seat, Side } from '../../../src/engine/game.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import type { Config } from './state.ts';
import type { Tuning } from './tuning.ts';

/** Named for their hats, since each player sees his own team in blue. */
export const TEAM_NAMES = ['Bobbles', 'Toppers'] as const;

export const hasTeams = ({ mode }: Config): boolean => mode === 'team-deathmatch';

/** An index into `sides`. */
export const sideOf = (seat: Seat, config: Config): number => (hasTeams(config) ? seat % 2 : seat);

/** The tuning that this seat plays by. */
export const tuningOf = (seat: Seat, config: Config): Tuning => tuningFor(config.tuning, sideOf(seat, config));

export const areEnemies = (one: Seat, other: Seat, config: Config): boolean =>
  sideOf(one, config) !== sideOf(other, config);

export function sides(config: Config): Side[] {
  const seats = Array.from({ length: config.players }, (_, seat) => seat);
  if (!hasTeams(config)) return seats.map((seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] }));
  return TEAM_NAMES.map((name, team) => ({ name, seats: seats.filter((seat) => sideOf(seat, config) === team) }));
}

/** By side, from anything that is listed by seat. */
export function sideScores(bySeat: readonly { score: number }[], config: Config): number[] {
  const scores: number[] = hasTeams(config) ? [0, 0] : bySeat.map(() => 0);
  for (let seat = 0; seat < bySeat.length; seat++) scores[sideOf(seat, config)]! += bySeat[seat]!.score;
  return scores;
}

export const winningScore = (config: Config): number =>
  hasTeams(config) ? config.tuning.teamWinningScore : config.tuning.soloWinningScore;

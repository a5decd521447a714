// A finished match as history stores it.
import * as z from 'zod';
import { outcomeSchema } from '../replay/header.ts';
import { playerSchema } from './player.ts';

const id = z.string().regex(/^[\w-]{1,64}$/);

export const matchSchema = z
  .object({
    id,
    /** In milliseconds since 1970. */
    endedAt: z.int().min(0).max(8e15),
    game: id,
    mode: id,
    mapName: z.string().max(500),
    /** It was played on someone's own map or rules. */
    isCustom: z.boolean(),
    /** One device was passed round, so it is nobody's win. */
    sharesDevice: z.boolean(),
    /** By seat. */
    players: z.array(playerSchema).min(1).max(64),
    outcome: outcomeSchema,
  })
  .refine(({ players, outcome: { standings, teams = [], winners, columns } }) => {
    const isEachSeatOnce = (seats: number[]): boolean =>
      seats.length === players.length && players.every((_, seat) => seats.includes(seat));
    return (
      isEachSeatOnce(standings.map(({ seat }) => seat)) &&
      (!teams.length || isEachSeatOnce(teams.flatMap(({ seats }) => seats))) &&
      teams.every(({ seats }) => seats.length > 0) &&
      standings.every(({ figures }) => figures.length === columns.length) &&
      winners.every((side) => side < (teams.length || players.length))
    );
  }, 'Its result does not fit its players.');

export type PlayedMatch = z.infer<typeof matchSchema>;

/** As a page gets it. */
export interface ListedMatch extends Pick<PlayedMatch, 'id' | 'endedAt' | 'game' | 'mode' | 'mapName' | 'outcome'> {
  players: Pick<PlayedMatch['players'][number], 'name' | 'isBot'>[];
  /** The seat of the person whose history this is, if he had one. */
  seat?: number;
  /** The id of its replay on the server. */
  replay?: string;
}

export function listed(match: PlayedMatch, profile: string): ListedMatch {
  const { id, endedAt, game, mode, mapName, outcome, players, sharesDevice } = match;
  const seat = sharesDevice ? -1 : players.findIndex((player) => player.profile === profile);
  const names = players.map(({ name, isBot }) => ({ name, isBot }));
  return { id, endedAt, game, mode, mapName, outcome, players: names, seat: seat < 0 ? undefined : seat };
}

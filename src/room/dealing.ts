// Who sits at which table, and in which seat.
import type { Seat, Side } from '../engine/game.ts';

interface Player {
  id: number;
  beside?: number;
  television?: number;
  team?: number;
}

/** Those who share a screen, cut into groups that fit a table. */
function screenGroups<Each extends Player>(players: readonly Each[], seats: number): Each[][] {
  const groups: Each[][] = [];
  const screenOf = ({ id, beside, television }: Player): number => beside ?? television ?? id;
  for (const player of players) {
    const group = groups.find((each) => screenOf(each[0]!) === screenOf(player) && each.length < seats);
    if (group) group.push(player);
    else groups.push([player]);
  }
  return groups;
}

/** As few tables as will do, filled as evenly as shared screens allow. Neighbours in the list sit together. */
export function deal<Each extends Player>(players: readonly Each[], seats: number): Each[][] {
  const count = Math.ceil(players.length / seats);
  const tables = Array.from({ length: count }, (): Each[] => []);
  const share = (table: number): number => Math.ceil((players.length - table) / count);
  for (const group of screenGroups(players, seats).sort((a, b) => b.length - a.length)) {
    const table =
      tables.find(({ length }, index) => length + group.length <= share(index)) ??
      tables.find(({ length }) => length + group.length <= seats);
    if (table) table.push(...group);
    else tables.push(group);
  }
  return tables.filter(({ length }) => length);
}

/** The sides of a game that is played in teams against each other. */
export const teamsAmong = (sides: readonly Side[]): readonly Side[] | undefined =>
  sides.length > 1 && sides.some(({ seats }) => seats.length > 1) ? sides : undefined;

/** A free seat: in the player's team if he has one with room, or else on the side with the fewest people. */
export function seatFor({ team }: Player, sides: readonly Side[], occupants: readonly unknown[]): Seat | undefined {
  const free = ({ seats }: Side): Seat[] => seats.filter((seat) => !occupants[seat]);
  const people = (side: Side): number => side.seats.length - free(side).length;
  const own = team === undefined ? undefined : teamsAmong(sides)?.[team];
  const open = sides.filter((side) => free(side).length).sort((a, b) => people(a) - people(b));
  const side = own && open.includes(own) ? own : open[0];
  return side && free(side)[0];
}

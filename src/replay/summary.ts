// A replay in a few words. Names in them are as people typed them.
import { winningSeats } from '../engine/game.ts';
import type { Header, Mark } from './header.ts';

type NameOf = (seat: number) => string;

export const winnersIn = ({ outcome }: Header): number[] => (outcome ? winningSeats(outcome) : []);

export function resultText({ outcome, forfeit }: Header, nameOf: NameOf): string {
  if (forfeit) return `${nameOf(forfeit.seat)} forfeits: it ${forfeit.reason}`;
  if (!outcome) return 'Unfinished';
  const { headline, winners, teams } = outcome;
  const names = winners.map((side) => teams?.[side]?.name ?? nameOf(side));
  if (headline) return headline;
  if (names.length > 1) return `A tie between ${names.join(' and ')}`;
  return names.length ? `${names[0]} ${teams ? 'win' : 'wins'}` : 'Nobody wins';
}

export const markText = ({ seat, text }: Mark, nameOf: NameOf): string =>
  seat === undefined ? text : `${nameOf(seat)} ${text}`;

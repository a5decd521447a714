// How a vote stands, in words.
import type { RoomStatus } from '../../protocol/status.ts';
import { manifestOf } from '../registry.ts';

export function pollText({ members, plan, evening }: RoomStatus): string {
  const { name } = manifestOf(plan.game);
  const votes = members.flatMap(({ vote, isConnected }) => (isConnected && vote) || []);
  const countOf = (game: string): number => votes.filter((vote) => vote === game).length;
  if (evening.order === 'each') return `Those who pick nothing play ${name}`;
  if (!votes.length) return `With no votes, it will be ${name}`;
  const isTied = votes.some((game) => game !== plan.game && countOf(game) === countOf(plan.game));
  return isTied ? `A tie goes to ${name}` : `${name} leads`;
}

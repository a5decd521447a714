// How the next game will seat those who are here, in words.
import type { RoomStatus } from '../../protocol/status.ts';

export function seatingOf({ members, plan, evening }: RoomStatus): { bots: number; note: string } {
  if (evening.order === 'each') return { bots: 0, note: 'Each game gets its own tables, and bots fill them up.' };
  if (plan.sharesDevice) return { bots: 0, note: "Everyone plays at the host's device." };
  const players = members.filter(({ isConnected, isResting }) => isConnected && !isResting).length;
  const tables = plan.isOneTable ? 1 : Math.ceil(players / plan.choices.players) || 1;
  const bots = tables * plan.choices.players - players;
  if (bots < 0) return { bots: 0, note: `${-bots} will watch, and play the match after.` };
  const seats = ['Every seat is taken.', 'A bot takes the last seat.'][bots] ?? `Bots take the other ${bots} seats.`;
  return { bots, note: tables > 1 ? `${tables} tables play at once. ${seats}` : seats };
}

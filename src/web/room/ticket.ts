// What gets a player's place in a room back. This tab's ticket is kept in its history entry, which survives a reload
// even where storage is blocked. A copy in storage serves someone who closed the tab and opens the link again.
import { readStored, writeStored } from '../../kit/storage.ts';
import type { Hello } from '../../protocol/messages.ts';
import { addressOf } from '../base.ts';

interface Ticket {
  format: 1;
  code: string;
  name: string;
  token: string;
}

function validFor(code: string, stored: unknown): Ticket | undefined {
  const ticket = stored as Partial<Ticket> | null;
  const isValid = ticket?.code === code && typeof ticket.name === 'string' && typeof ticket.token === 'string';
  return isValid ? (ticket as Ticket) : undefined;
}

export function keepTicket(code: string, name: string, token: string): void {
  const ticket: Ticket = { format: 1, code, name, token };
  history.replaceState(ticket, '', addressOf(`/r/${code}`));
  writeStored('ticket', ticket);
}

/** The greeting of a tab that has been in this room before. */
export function helloAgain(code: string): Hello | undefined {
  const ticket = validFor(code, history.state);
  return ticket && { name: ticket.name, token: ticket.token };
}

/** Under the same name, a new tab takes over the place that a closed one left. */
export function helloAs(name: string, code: string): Hello {
  const ticket = validFor(code, readStored('ticket'));
  return ticket?.name === name ? { name, token: ticket.token, isTokenShared: true } : { name };
}

/** A television's ticket is for its own tab alone. With it, a reload gets back into a room that has been locked. */
export const keepTelevisionTicket = (code: string, token: string): void =>
  history.replaceState({ format: 1, code, name: '', token } satisfies Ticket, '');

export const televisionHello = (code: string): Hello => ({ name: '', ...helloAgain(code), isTelevision: true });

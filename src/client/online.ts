// The client's half of the Colyseus adapter: asks the server for a seat reservation, then sends our frames over its socket.
import { Client, type SeatReservation } from '@colyseus/sdk';
import { CHANNEL } from '../protocol/frames.ts';
import { type Connect, Refusal } from './connection.ts';

const TIMEOUT_SECONDS = 8;

export interface Arcade {
  /** Such as `http://192.168.1.20:8420`, with the sub-path if there is one. */
  origin: string;
  build: string;
}

/** The server answered, and the same request is worth making again. */
class Busy extends Error {}

async function post<Answer>({ origin, build }: Arcade, path: string, body: object): Promise<Answer> {
  const response = await fetch(origin + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ build, ...body }),
    signal: AbortSignal.timeout?.(TIMEOUT_SECONDS * 1000),
  });
  // A proxy's error page is not JSON, and so counts as a fault of the network, which is worth another try.
  const answer = (await response.json()) as Answer & { error: string; mayRetry?: boolean };
  if (response.ok) return answer;
  throw answer.mayRetry ? new Busy(answer.error) : new Refusal(answer.error, response.status === 409);
}

/** Resolves to the new room's code. In a cluster, each try may reach another process. */
export async function createRoom(arcade: Arcade, tries = 4): Promise<string> {
  try {
    return (await post<{ code: string }>(arcade, '/api/rooms', {})).code;
  } catch (error) {
    if (!(error instanceof Busy)) throw error;
    if (tries > 1) return createRoom(arcade, tries - 1);
    throw new Refusal(error.message);
  }
}

export const connectRoom =
  (arcade: Arcade, code: string): Connect =>
  async (hello, { onFrame, onClose }) => {
    const { publicAddress, ...reservation } = await post<SeatReservation>(arcade, `/api/rooms/${code}`, { hello });
    // The address is relative to the arcade's, and names the process that runs the room.
    const room = await new Client(`${arcade.origin}/${publicAddress}`).consumeSeatReservation(reservation);
    // RoomClient reconnects with our own seat token, which works from the first second and across a reload.
    room.reconnection.enabled = false;
    room.onMessage(CHANNEL, onFrame);
    room.onLeave(onClose);
    return { send: (frame) => room.sendBytes(CHANNEL, frame), close: () => room.connection.close(1000) };
  };

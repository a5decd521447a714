// The client's half of the Colyseus adapter: asks the server for a seat reservation, then sends our frames over its socket.
// It does without Colyseus's SDK, which would add 52 kB to a phone's download for two kinds of message.
import { Protocol } from '@colyseus/shared-types';
import { CHANNEL } from '../protocol/frames.ts';
import { type Connect, Refusal } from './connection.ts';

const TIMEOUT_SECONDS = 8;

interface SeatReservation {
  /** Relative to the arcade's address. It names the process that runs the room. */
  publicAddress: string;
  processId: string;
  roomId: string;
  sessionId: string;
}

/** What Colyseus puts before each of our frames. */
const HEADER = [Protocol.ROOM_DATA_BYTES, CHANNEL];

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
    const { publicAddress, processId, roomId, sessionId } = await post<SeatReservation>(arcade, `/api/rooms/${code}`, {
      hello,
    });
    const base = arcade.origin.replace(/^http/, 'ws');
    const socket = new WebSocket(`${base}/${publicAddress}/${processId}/${roomId}?sessionId=${sessionId}`);
    const send = (frame: Uint8Array): void => {
      const message = new Uint8Array(HEADER.length + frame.length);
      message.set(HEADER);
      message.set(frame, HEADER.length);
      if (socket.readyState === socket.OPEN) socket.send(message);
    };
    socket.binaryType = 'arraybuffer';
    return new Promise((resolve, reject) => {
      // An error is always followed by a close.
      socket.onerror = () => {};
      socket.onclose = () => reject(new Error('The socket closed before the room had answered.'));
      socket.onmessage = ({ data }) => {
        const message = new Uint8Array(data);
        if (message[0] === Protocol.ROOM_DATA_BYTES) onFrame(message.subarray(HEADER.length));
        else if (message[0] === Protocol.JOIN_ROOM) {
          socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
          socket.onclose = onClose;
          resolve({ send, close: () => socket.close(1000) });
        }
      };
    });
  };

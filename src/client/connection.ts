// A connection to a room, as a client sees it: over the network, or to a worker.
import type { Hello } from '../protocol/messages.ts';

export interface ClientConnection {
  send(frame: Uint8Array): void;
  close(): void;
}

export interface ConnectionEvents {
  onFrame(frame: Uint8Array): void;
  onClose(): void;
}

/** Rejects with a Refusal when trying again would not help. */
export type Connect = (hello: Hello, events: ConnectionEvents) => Promise<ClientConnection>;

/** Its message is for the player. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The server runs another build than this page. */
    readonly isUpgrade = false,
  ) {
    super(message);
  }
}

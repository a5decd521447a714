// What passes between the main thread and a room on another thread. Connections and writes are named by number.
// Events and effects travel in batches, since a call for each frame would cost more than handling it does.
import type { Hello } from '../../../protocol/messages.ts';
import type { StorageWarning } from '../../../protocol/status.ts';
import type { NamedBotService } from '../../../room/named-bot.ts';
import type { Attachment, Room } from '../../../room/room.ts';
import type { RoomServices } from '../../../room/services.ts';
import type { Entry, StoredRoom } from '../../../room/storage.ts';

/** What a room on another thread is opened with. */
export interface RoomOptions extends Pick<RoomServices, 'checkpointEvery'> {
  stored: StoredRoom;
  now: number;
  botNames: NamedBotService['names'];
}

export type RoomEvent =
  | { type: 'attach'; connection: number; attachment: Omit<Attachment, 'connection'> }
  | { type: 'join'; connection: number; hello: Hello }
  | { type: 'receive'; connection: number; frame: Uint8Array }
  | { type: 'drop'; connection: number }
  | { type: 'stored'; entry: number }
  | { type: 'advance' }
  | { type: 'handOver' };

export type RoomEffect =
  | { type: 'send'; connection: number; frame: Uint8Array }
  | { type: 'close'; connection: number }
  | { type: 'persist'; id: number; entry: Entry }
  | { type: 'tick'; ticksLate: number };

export interface Update {
  /** The time on the main thread's clock. */
  now: number;
  isBusy: boolean;
  storageWarning?: StorageWarning;
  backedUpConnections: number[];
  events: RoomEvent[];
}

export type Summary = Pick<Room, 'occupancy' | 'isEmpty' | 'awaitsPlayers'>;

export interface Reply {
  effects: RoomEffect[];
  summary: Summary;
  /** When it must next be advanced. */
  dueAt: number;
}

/** The services that stay on the main thread. */
export type MainServices = Pick<RoomServices, 'think' | 'checkDesign' | 'reportFault'> & {
  askBot: NamedBotService['ask'];
  endBot: NamedBotService['end'];
};

// A room as the server runs it. A designer's map can take seconds to set up, which would stop every room on the main
// thread, so a room moves to another thread as soon as it has a design. Its people stay connected.
import type { Connection } from '../../protocol/frames.ts';
import type { Hello } from '../../protocol/messages.ts';
import { Room } from '../../room/room.ts';
import type { StoredRoom } from '../../room/storage.ts';
import type { Summary } from './threads/messages.ts';
import { RemoteRoom, type RoomContext } from './threads/remote-room.ts';

export class HostedRoom {
  private room: Room | RemoteRoom;

  constructor(
    private readonly context: RoomContext,
    stored?: StoredRoom,
  ) {
    this.room = stored?.design ? new RemoteRoom(context, stored) : new Room(context.services, context.persist, stored);
  }

  get summary(): Summary {
    return this.room instanceof Room ? this.room : this.room.summary;
  }

  join(connection: Connection, hello: Hello): void {
    this.room.join(connection, hello);
  }

  receive(connection: Connection, frame: Uint8Array): void {
    this.moveIfDesigned();
    this.room.receive(connection, frame);
  }

  drop(connection: Connection): void {
    this.room.drop(connection);
  }

  advance(): number {
    this.moveIfDesigned();
    return this.room.advance();
  }

  /** Resolves when its last write has been passed to `persist`. */
  async handOver(): Promise<void> {
    await this.room.handOver();
  }

  close(reason: string): void {
    this.room.close(reason);
  }

  dispose(): void {
    if (this.room instanceof RemoteRoom) this.room.dispose();
  }

  /** A design is adopted between matches, so there is never a match to move. */
  private moveIfDesigned(): void {
    if (!(this.room instanceof Room && this.room.hasDesign)) return;
    const { stored, attachments } = this.room.detach();
    this.room = new RemoteRoom(this.context, stored, attachments);
  }
}

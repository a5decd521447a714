// A stream of views to one client. The wire is ordered and reliable, so each is a delta on the one sent before it.
import { cached } from '../engine/cached.ts';
import type { GameView, RealTimeGame, Seat } from '../engine/game.ts';
import { optional, type Shape, stepped, struct, whole } from '../engine/shape.ts';
import { coderFor, type Image } from './coder.ts';
import { readFrame, SNAPSHOT_FRAME, writeFrame } from './frames.ts';

export interface Snapshot<View extends GameView = GameView> {
  /** The client's seat. A spectator has none. */
  seat: Seat | undefined;
  /** The slowest recent batch of inputs: the table's clock when it came, less its `sentAt`. */
  transit: number | undefined;
  view: View;
}

const coderOf = cached((view: Shape<GameView>) =>
  coderFor(struct<Snapshot>({ seat: optional(whole), transit: optional(stepped(0.25)), view })),
);

export function snapshotWriter(game: RealTimeGame): (snapshot: Snapshot) => Uint8Array {
  const coder = coderOf(game.viewShape);
  let sent = coder.blank;
  return (snapshot) =>
    writeFrame(SNAPSHOT_FRAME, (writer) => {
      const image = coder.capture(snapshot, sent);
      writer.flag(sent === coder.blank);
      coder.write(writer, image, sent);
      sent = image;
    });
}

/** The function returns undefined for the tail of an earlier stream, until a new one starts. */
export function snapshotReader(
  game: RealTimeGame,
  onNewStream?: () => void,
): (frame: Uint8Array) => Snapshot | undefined {
  const coder = coderOf(game.viewShape);
  let received: Image | undefined;
  return (frame) => {
    const reader = readFrame(frame);
    if (reader.flag()) {
      received = coder.blank;
      onNewStream?.();
    }
    if (received === undefined) return undefined;
    received = coder.read(reader, received);
    return coder.restore(received);
  };
}

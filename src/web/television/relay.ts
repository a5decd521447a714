// A television's end of the relay: it sorts what arrives for the seats that it plays, and packs what it sends for them.
import type { ControllerState, Readout } from '../../engine/controller.ts';
import type { Seat } from '../../engine/game.ts';
import { MAX_SEAT_FRAMES, packSeatFrames, type SeatFrame, unpackSeatFrames } from '../../protocol/controller.ts';
import { CONTROLLER_FRAME, parseTextFrame, textFrame } from '../../protocol/frames.ts';
import type { Session } from '../session.ts';

/** Within what the server takes from one socket: 60 messages a second, of 4 kB each. */
const SENDS_PER_SECOND = 40;
const MAX_BYTES_IN_A_SEND = 3500;

/** An unchanged readout is sent again this often, for a phone that has reloaded. */
const READOUT_REPEAT_MILLISECONDS = 1000;

/** The seat of one player whose phone is his controller. */
export class RemoteSeat {
  onSnapshot: ((frame: Uint8Array) => void) | undefined;
  onState: ((state: ControllerState) => void) | undefined;
  private sent = { json: '', at: 0 };

  constructor(
    readonly seat: Seat,
    readonly send: (frame: Uint8Array) => void,
  ) {}

  show(readout: Readout): void {
    const [json, at] = [JSON.stringify(readout), performance.now()];
    if (json === this.sent.json && at - this.sent.at < READOUT_REPEAT_MILLISECONDS) return;
    this.sent = { json, at };
    this.send(textFrame(readout, CONTROLLER_FRAME));
  }
}

/** For one match. */
export class Relay {
  private readonly seats = new Map<Seat, RemoteSeat>();
  private readonly outbox: SeatFrame[] = [];

  constructor(private readonly session: Session) {}

  seatAt(seat: Seat): RemoteSeat {
    if (!this.seats.has(seat)) this.seats.set(seat, new RemoteSeat(seat, (frame) => this.outbox.push({ seat, frame })));
    return this.seats.get(seat)!;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const timer = setInterval(() => this.flush(), 1000 / SENDS_PER_SECOND);
    this.session.onRelayed = (packed) => {
      for (const { seat, frame } of unpackSeatFrames(packed)) {
        const remote = this.seats.get(seat);
        if (frame[0] === CONTROLLER_FRAME) remote?.onState?.(parseTextFrame(frame) as ControllerState);
        else remote?.onSnapshot?.(frame);
      }
    };
    return () => {
      clearInterval(timer);
      this.session.onRelayed = undefined;
    };
  }

  private flush(): void {
    const { outbox } = this;
    let bytes = 0;
    const excess = outbox.findIndex(({ frame }, index) => {
      bytes += frame.length;
      return index > 0 && (index >= MAX_SEAT_FRAMES || bytes > MAX_BYTES_IN_A_SEND);
    });
    if (outbox.length) this.session.client.send(packSeatFrames(outbox.splice(0, excess < 0 ? outbox.length : excess)));
  }
}

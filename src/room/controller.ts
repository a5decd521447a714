// A player who plays a real-time match on a television, with his phone as the controller. The television follows his
// seat and sends its inputs, and the room relays between it and the phone.
import * as z from 'zod';
import type { ControllerState, Readout } from '../engine/controller.ts';
import type { Seat } from '../engine/game.ts';
import { WireError } from '../protocol/bits.ts';
import { packSeatFrames } from '../protocol/controller.ts';
import { CONTROLLER_FRAME, type Connection, INPUTS_FRAME, parseTextFrame, textFrame } from '../protocol/frames.ts';
import type { Table } from '../table/table.ts';
import type { Member } from './roster.ts';

/** After this long without a message from its phone, a bot plays the seat. */
const SILENCE_SECONDS = 2;

const READOUT_LIMITS = { items: 4, characters: 80 };
const MAX_BUTTONS = 16;
const buttonName = z.string().max(32);
const buttonNames = z.array(buttonName).max(MAX_BUTTONS);
const push = z.number().min(-1).max(1);
const turn = z.number().min(-100).max(100);
const stateSchema = z.strictObject({
  move: z.tuple([push, push]),
  look: z.tuple([turn, turn]),
  down: buttonNames,
  pressed: buttonNames,
}) satisfies z.ZodType<ControllerState>;

const words = z.string().transform((text) => text.slice(0, READOUT_LIMITS.characters));
const gaugeSchema = z.strictObject({ label: words, share: z.number(), text: words, isLow: z.boolean() });
const readoutSchema = z.strictObject({
  gauges: z.array(gaugeSchema).max(READOUT_LIMITS.items),
  notes: z.array(words).max(READOUT_LIMITS.items),
  buttons: z.record(buttonName, words.or(z.literal(false))).refine((all) => Object.keys(all).length <= MAX_BUTTONS),
  buzzAt: z.number(),
}) satisfies z.ZodType<Readout>;

/** Returns the frame to pass on, which holds only what the schema allows. */
function checked(frame: Uint8Array, schema: z.ZodType): Uint8Array {
  const message = schema.safeParse(parseTextFrame(frame)).data;
  if (!message) throw new WireError('It is not a message between a controller and a television.');
  return textFrame(message, CONTROLLER_FRAME);
}

export class Controller {
  /** What the table sends the seat's snapshots to. They reach the television, marked with the seat. */
  private readonly relay: Connection;
  private isReading = false;
  private heardAt = Number.NEGATIVE_INFINITY;
  /** What the table streams through the relay: the seat's view, a spectator's while a bot plays, or nothing. */
  private stream: 'seat' | 'spectator' | undefined;

  constructor(
    private readonly member: Member,
    readonly television: Member,
    readonly seat: Seat,
    private readonly table: Table,
    private readonly now: () => number,
  ) {
    this.relay = {
      send: (frame) => television.connection?.send(packSeatFrames([{ seat, frame }])),
      isBackedUp: () => television.connection?.isBackedUp() ?? true,
      close: () => {},
    };
  }

  /** Both the phone and the television have the match open. */
  get isLoaded(): boolean {
    return this.stream !== undefined && this.isPhoneThere;
  }

  get isDriving(): boolean {
    return this.stream === 'seat' && this.table.isDriving(this.relay);
  }

  private get isPhoneThere(): boolean {
    const { connection, isAway } = this.member;
    return connection !== undefined && !isAway && this.now() - this.heardAt < SILENCE_SECONDS * 1000;
  }

  /** While he reads a warm-up's card, a bot plays for him. */
  follow(isReading: boolean): void {
    this.isReading = isReading;
    this.heardAt = this.now();
  }

  unfollow(): void {
    this.heardAt = Number.NEGATIVE_INFINITY;
  }

  /** Keeps the stream in step with who is there. `asker` is the connection that last asked to follow this seat. */
  update(asker: Connection | undefined): void {
    const { connection, isAway } = this.television;
    const wanted = this.isPhoneThere && !this.isReading ? 'seat' : 'spectator';
    if (!connection || connection !== asker || isAway) this.close();
    else if (wanted !== this.stream) {
      this.table.follow(this.relay, wanted === 'seat' ? [this.seat] : []);
      this.stream = wanted;
    }
  }

  /** The next update starts a fresh stream, if one is still wanted. */
  close(): void {
    this.table.unfollow(this.relay);
    this.stream = undefined;
  }

  /** Passed on at once, without waiting for a tick. Throws a WireError. */
  receiveFromPhone(frame: Uint8Array): void {
    const state = checked(frame, stateSchema);
    this.heardAt = this.now();
    if (this.stream && !this.relay.isBackedUp()) this.relay.send(state);
  }

  /** Throws a WireError. */
  receiveFromTelevision(frame: Uint8Array): void {
    const { connection } = this.member;
    if (frame[0] === INPUTS_FRAME) this.table.receive(this.relay, frame);
    else if (connection?.isBackedUp() === false) connection.send(checked(frame, readoutSchema));
  }
}

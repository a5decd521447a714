// The client of a turn-based match. It remembers a move request until the table has answered it.
import { INPUTS_FRAME, parseTextFrame, textFrame } from '../protocol/frames.ts';
import { MAX_MOVES_IN_A_REQUEST, type MoveRequest, type TurnRequest, type TurnSnapshot } from '../protocol/turns.ts';

export class TurnClient {
  newest: TurnSnapshot | undefined;
  private unanswered: MoveRequest | undefined;
  private requests = 0;

  constructor(private readonly send: (frame: Uint8Array) => void) {}

  get isSending(): boolean {
    return this.unanswered !== undefined;
  }

  receive(frame: Uint8Array): void {
    this.newest = parseTextFrame(frame) as TurnSnapshot;
    if (this.newest.answered === this.unanswered?.id) this.unanswered = undefined;
  }

  play(moves: readonly unknown[]): void {
    const { seat, after = 0 } = this.newest ?? {};
    if (seat === undefined || this.unanswered) return;
    this.unanswered = { id: ++this.requests, seat, after, moves: moves.slice(0, MAX_MOVES_IN_A_REQUEST) };
    this.resend();
  }

  /** Call after following again. The request or its answer may have been lost with the last connection. */
  resend(): void {
    if (this.unanswered) this.ask(this.unanswered);
  }

  askForHint(): void {
    this.ask('hint');
  }

  private ask(request: TurnRequest): void {
    this.send(textFrame(request, INPUTS_FRAME));
  }
}

// A guest with no browser, on a real socket. Like a page, he reconnects after a drop and follows whatever match he is
// shown. In a game of turns he moves as an easy bot would.
import './web-socket.ts';
import { connectRoom } from '../../src/client/online.ts';
import { RoomClient } from '../../src/client/room-client.ts';
import { SeatClient } from '../../src/client/seat-client.ts';
import { TurnClient } from '../../src/client/turn-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { loadPlayable } from './games.ts';

const PASS_SECONDS = 0.05;

export class Guest {
  status;
  id;
  token;
  ending;
  notices = [];
  drops = 0;
  /** The client of the match that he follows. */
  seat;
  /** Whether he makes his moves. */
  isPlaying = true;
  /** Called with the client after each snapshot. */
  onView;
  onDrop;
  following;
  isOnline = false;

  constructor(arcade, code, hello, registry = { loadPlayable }) {
    this.registry = registry;
    this.client = new RoomClient(connectRoom(arcade, code), hello, {
      onReport: (report) => this.hear(report),
      onSnapshot: (frame) => {
        this.seat?.receive(frame);
        if (this.seat) this.onView?.(this.seat);
      },
      onDrop: () => {
        this.onDrop?.();
        this.drops++;
        this.isOnline = false;
      },
      onEnd: (reason) => {
        this.ending = reason.message;
      },
    });
    this.timer = setInterval(() => {
      // After a drop he retries sooner than a page would, so that tests of restarts wait less.
      this.client.pass(PASS_SECONDS * (this.drops && !this.isOnline ? 3 : 1));
      this.move();
    }, PASS_SECONDS * 1000);
  }

  ask(request) {
    this.client.ask(request);
  }

  close() {
    clearInterval(this.timer);
    this.client.close();
  }

  hear(report) {
    if (report.type === 'design') this.design = report.design;
    if (report.type === 'notice') this.notices.push(report.text);
    if (report.type === 'welcome')
      Object.assign(this, { id: report.member, token: report.token, following: undefined, isOnline: true });
    if (report.type !== 'status') return;
    this.status = report.status;
    const { match } = report.status;
    this.seat?.setRunning?.(match?.phase === 'playing');
    if (match && match.number !== this.following) void this.follow(match);
  }

  async follow({ number, plan }) {
    this.following = number;
    this.seat = undefined;
    const { game, bots } = await this.registry.loadPlayable(plan.game);
    if (this.following !== number) return;
    const send = (frame) => this.client.send(frame);
    const config = configure(game, plan.choices, plan.isCustom ? this.design : undefined);
    this.think = (view, seat, seed) => bots.think(view, { config, seat, level: 'easy', seed });
    this.seat =
      game.clock === 'turns'
        ? new TurnClient(send)
        : new SeatClient({ game, config, now: () => performance.now(), send });
    this.ask({ type: 'follow', match: number });
    this.ask({ type: 'ready', match: number });
  }

  move() {
    const { seat, view, after } = (this.seat instanceof TurnClient && !this.seat.isSending && this.seat.newest) || {};
    const { phase, awaited } = this.status?.match ?? {};
    if (this.isPlaying && phase === 'playing' && awaited?.includes(seat) && this.movedOn !== this.seat.newest) {
      this.movedOn = this.seat.newest;
      try {
        this.seat.play(this.think(view, seat, after));
      } catch {
        // The status can say that it is his turn a moment before or after his view does.
      }
    }
  }
}

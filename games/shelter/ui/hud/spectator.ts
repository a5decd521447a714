// The caption that tells a spectator whom he is following, and why.
import './spectator.css';
import { Caption } from '../../../../src/kit/hud/caption.ts';
import { bodyOf, remarkOn } from '../director.ts';
import type { Scene } from './scene.ts';

/** A remark stays long enough to be read, however often the zombies change targets. */
const REMARK_SECONDS = 1.5;

export class SpectatorCaption {
  private readonly caption = new Caption();
  readonly element = this.caption.element;
  private shown = { followedSeat: -1, seconds: 0 };

  show({ view, seat, phase, occupants, seconds, locals, viewport: { followedSeat = -1 } }: Scene): void {
    const player = seat === undefined && !locals && phase !== 'over' ? view.players[followedSeat] : undefined;
    const body = player && bodyOf(view, player);
    this.shown.seconds += seconds;
    if (body && followedSeat === this.shown.followedSeat && this.shown.seconds < REMARK_SECONDS) return;
    this.shown = { followedSeat: body ? followedSeat : -1, seconds: 0 };
    this.caption.show(body && { name: occupants[followedSeat]?.name ?? '', remark: remarkOn(body, view) });
  }
}

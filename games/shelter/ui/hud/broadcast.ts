// The caption that tells a spectator whom he is following, and why.
import './broadcast.css';
import { Caption } from '../../../../src/kit/hud/caption.ts';
import { bodyOf, remarkOn } from '../director.ts';
import type { Scene } from './scene.ts';

/** A remark stays long enough to be read, however often the zombies change targets. */
const REMARK_SECONDS = 1.5;

export class Broadcast {
  private readonly caption = new Caption();
  readonly element = this.caption.element;
  private shown = { star: -1, seconds: 0 };

  show({ view, seat, phase, occupants, seconds, sight: { star = -1 } }: Scene): void {
    const player = seat === undefined && phase !== 'over' ? view.players[star] : undefined;
    const body = player && bodyOf(view, player);
    this.shown.seconds += seconds;
    if (body && star === this.shown.star && this.shown.seconds < REMARK_SECONDS) return;
    this.shown = { star: body ? star : -1, seconds: 0 };
    this.caption.show(body && { name: occupants[star]?.name ?? '', remark: remarkOn(body, view) });
  }
}

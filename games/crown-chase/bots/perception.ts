// A bot's perception: the view delayed by her reaction time, and her memory of whoever has left her sight.
import type { Seat } from '../../../src/engine/game.ts';
import { hypot } from '../../../src/engine/maths.ts';
import { Reaction } from '../../../src/engine/reaction.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { distance, type Vec3 } from '../../../src/engine/vector.ts';
import { sightMetres } from '../rules/makeup.ts';
import type { Contestant, Crown } from '../rules/state.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Rival, View } from '../rules/view.ts';
import { type NavMap, runOn } from './nav-map.ts';

/** A rival, at her estimated current position. */
export interface Sighting extends Vec3, Pick<Rival, 'vx' | 'vz' | 'stunnedUntil' | 'touchUp'> {
  seat: Seat;
  isSeen: boolean;
  /** From the bot, on the floor plan. */
  metres: number;
}

export interface Scene extends Pick<View, 'tick' | 'cards' | 'busyVanities'> {
  own: Contestant;
  crown: Crown;
  /** Undefined if the bot holds the crown herself, nobody does, or she has lost track of her. */
  holder: Sighting | undefined;
  /** Everyone else without the crown, as far as she knows. */
  hunters: Sighting[];
}

/** Someone out of sight is assumed to keep her course for this long, and then is forgotten after this. */
const COURSE_SECONDS = 1;
const MEMORY_SECONDS = 3;

export class Perception {
  private readonly reaction: Reaction<View>;
  /** By seat: how and when she last saw each. */
  private readonly rivals: (Rival | undefined)[] = [];
  private readonly seenAt: number[] = [];

  constructor(
    private readonly nav: NavMap,
    private readonly tuning: Tuning,
    reactionSeconds: number,
  ) {
    this.reaction = new Reaction(reactionSeconds);
  }

  take(view: View): Scene {
    const noticed = this.reaction.notice(view);
    for (let at = 0; at < noticed.rivals.length; at++) {
      const rival = noticed.rivals[at]!;
      this.rivals[rival.id] = rival;
      this.seenAt[rival.id] = noticed.tick;
    }

    const own = view.own!;
    // She knows at once that her own swipe landed, since she was waiting for it.
    const { crown } = view.crown.holder === own.seat ? view : noticed;
    const { tick, cards, busyVanities } = view;
    const scene: Scene = { tick, cards, busyVanities, own, crown, holder: undefined, hunters: [] };
    for (let seat = 0; seat < this.rivals.length; seat++) {
      const figure = this.sightingOf(seat, noticed, view);
      if (!figure) this.rivals[seat] = undefined;
      else if (seat === crown.holder) scene.holder = figure;
      else scene.hunters.push(figure);
    }
    return scene;
  }

  private sightingOf(seat: Seat, noticed: View, { tick: now, own }: View): Sighting | undefined {
    const rival = this.rivals[seat];
    if (!rival) return undefined;
    const tick = this.seenAt[seat]!;
    const age = (now - tick) * TICK_SECONDS;
    const isSeen = tick === noticed.tick;
    const { x, y, z } = runOn(this.nav, rival, Math.min(age, COURSE_SECONDS));
    const { vx, vz, stunnedUntil, touchUp } = rival;
    const figure = { x, y, z, vx, vz, stunnedUntil, touchUp, seat, isSeen, metres: hypot(own!.x - x, own!.z - z) };
    if (isSeen) return figure;
    const isPlainlyGone = distance(noticed.own!, figure) < sightMetres(noticed.own!.makeup, this.tuning) / 2;
    return age > MEMORY_SECONDS || isPlainlyGone ? undefined : figure;
  }
}

// The countdown and the announcements, worked out from what changed between one frame and the next.
import { startTick, TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { Announcer, playerName } from '../../../../src/kit/hud/announcer.ts';
import { Countdown } from '../../../../src/kit/hud/countdown.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { bellTick } from '../../rules/clock.ts';
import { frenzyTick } from '../../rules/frenzy.ts';
import { roomAt, type StageMap } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { FrameEvents } from '../events.ts';
import { FRENZY_WARNING_SECONDS, LAST_SECONDS } from '../sound/cues.ts';
import { nameOf } from './card.ts';

const GOOD = '#ffc93c';
const BAD = '#ff8fb8';

export class Announcements {
  readonly count = new Countdown();
  readonly lines = new Announcer('hud-news');
  readonly room = new Announcer('chase-room');
  private readonly tuning: Tuning;
  private readonly map: StageMap;
  private roomIndex: number | undefined;
  private frenzyIn = Number.POSITIVE_INFINITY;
  private takenAt: number | undefined;
  private hasWarned = false;
  private hasRung = false;

  constructor({ tuning, map }: Config) {
    this.map = map;
    this.tuning = tuning;
  }

  show(frame: Frame<View>, { isFrenzyNew }: FrameEvents): void {
    if (frame.phase === 'over') {
      this.ring(frame);
    } else if (frame.phase !== 'gathering') {
      this.count.follow(startTick(this.tuning) - frame.ownTick);
      this.followCrown(frame);
      this.warn(frame);
      this.countToFrenzy(frame);
      if (isFrenzyNew) this.count.say(['FRENZY!'], 1.1, BAD);
      this.nameRoom(frame);
    }
    this.count.advance(frame.seconds);
    this.lines.advance(frame.seconds);
    this.room.advance(frame.seconds);
  }

  private followCrown(frame: Frame<View>): void {
    const { holder, victim, takenAt } = frame.view.crown;
    const isNews = takenAt !== this.takenAt && frame.view.tick - takenAt < TICKS_PER_SECOND * 2;
    this.takenAt = takenAt;
    if (!isNews || holder === undefined) return;
    const thief = playerName(nameOf(frame, holder));
    if (holder === frame.seat) this.lines.say(['The crown is yours. Run!'], 1.6, GOOD);
    else if (victim === undefined) this.lines.say([thief, ' has the crown!'], 1.6);
    else if (victim === frame.seat) this.lines.say([thief, ' stole your crown!'], 1.8, BAD);
    else this.lines.say([thief, ' stole the crown!'], 1.4);
  }

  private warn({ ownTick }: Frame<View>): void {
    const left = Math.ceil((bellTick(this.tuning) - ownTick) / TICKS_PER_SECOND);
    if (this.hasWarned || left !== LAST_SECONDS) return;
    this.hasWarned = true;
    const prize = this.bonus ? ` Crown at the bell: +${this.bonus}` : '';
    this.lines.say([`${LAST_SECONDS} seconds!${prize}`], 2.4, GOOD);
  }

  private countToFrenzy({ view }: Frame<View>): void {
    const left = Math.ceil((frenzyTick(this.tuning) - view.tick) / TICKS_PER_SECOND);
    if (left < 1 || left > FRENZY_WARNING_SECONDS || left >= this.frenzyIn) return;
    this.frenzyIn = left;
    this.lines.say([`Frenzy in ${left}: everyone speeds up!`], 1, BAD);
  }

  private nameRoom({ view: { own } }: Frame<View>): void {
    const index = own?.isGrounded ? roomAt(this.map, own) : -1;
    if (index < 0 || index === this.roomIndex) return;
    if (this.roomIndex !== undefined) this.room.say([this.map.rooms[index]!.name], 1.8);
    this.roomIndex = index;
  }

  private ring(frame: Frame<View>): void {
    if (this.hasRung) return;
    this.hasRung = true;
    const { holder } = frame.view.crown;
    if (holder === undefined || !this.bonus) this.lines.say(["Time's up!"], 1.8);
    else this.lines.say(['Bell bonus! ', playerName(nameOf(frame, holder)), ` +${this.bonus}`], 1.8, GOOD);
  }

  /** Points are not worth announcing when time decides the match. */
  private get bonus(): number {
    return this.tuning.winBy === 'score' ? this.tuning.bellPoints : 0;
  }
}

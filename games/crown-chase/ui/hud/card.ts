// One seat's card: her portrait and emblem, her name and score, her makeup, and whether she has the crown.
import type { Seat } from '../../../../src/engine/game.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, icon, setShare, setShown, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { bar } from '../../../../src/kit/hud/meters.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { EMBLEMS } from '../characters/emblems.ts';
import { lookOf, usualLook } from '../characters/looks.ts';
import { CROWN } from '../icons.ts';

/** A bot goes by the name of the contestant that she wears. */
export const nameOf = ({ occupants, view }: Frame<View>, seat: Seat): string =>
  (occupants[seat]?.kind !== 'bot' && occupants[seat]?.name) || lookOf(view, seat).name;

export class SeatCard {
  readonly element: HTMLElement;
  private readonly picture = element('img');
  private readonly name = playerName('');
  private readonly figure = element('b');
  private readonly makeup = bar();
  private readonly tag = element('small');
  private shownPortrait: string | undefined;

  constructor(private readonly seat: Seat) {
    const { emblem } = usualLook(seat);
    this.picture.alt = '';
    this.figure.dataset.score = '';
    const portrait = element('span', 'chase-portrait', this.picture, icon(EMBLEMS[emblem], 'inked'));
    const parts = [portrait, this.name, this.figure, this.makeup, this.tag, icon(CROWN, 'inked chase-crown')];
    this.element = element('div', 'panel chase-card', ...parts);
    this.element.dataset.seat = String(seat);
  }

  show(frame: Frame<View>, address: string | undefined, tuning: Tuning): void {
    const { seat } = this;
    const { score, heldSeconds, makeup } = frame.view.cards[seat]!;
    const kind = frame.occupants[seat]?.kind ?? 'person';
    const isYou = frame.seat === seat;
    setText(this.name, nameOf(frame, seat));
    setText(this.figure, tuning.winBy === 'time' ? heldSeconds.toFixed(1) : String(score));
    setShare(this.makeup, makeup / FULL_MAKEUP);
    setText(this.tag, isYou ? 'you' : kind === 'person' ? '' : kind);
    setShown(this.tag, isYou || kind !== 'person');
    this.element.classList.toggle('you', isYou);
    this.element.classList.toggle('holder', frame.view.crown.holder === seat);
    setStyle(this.element, '--colour', lookOf(frame.view, seat).colour);
    if (address && address !== this.shownPortrait) this.picture.src = address;
    this.shownPortrait = address;
  }
}

// Crown Chase's HUD: the cards and timer, your makeup and swipe, and the markers that lead you about the stage.
import '../../../../kit/hud/hud.css';
import './hud.css';
import { element, icon, setShown, setText } from '../../../../kit/hud/elements.ts';
import { CLAW_SLASHES } from '../../../../kit/hud/icons.ts';
import { ActionKey, Gauge, Timer } from '../../../../kit/hud/meters.ts';
import { type Lens, Pin, Pointer, Pops } from '../../../../kit/hud/pins.ts';
import type { Controls } from '../../../../kit/input/controls.ts';
import type { Frame } from '../../../../kit/screen.ts';
import { times } from '../../../../kit/toon/shapes.ts';
import { TICKS_PER_SECOND } from '../../../../sim/ticks.ts';
import { raised } from '../../../../sim/vector.ts';
import { bellTick } from '../../rules/clock.ts';
import { FULL_MAKEUP } from '../../rules/makeup.ts';
import type { Config } from '../../rules/state.ts';
import { swipeReadyAt } from '../../rules/swipe.ts';
import type { View } from '../../rules/view.ts';
import { heightOf } from '../cast/figure.ts';
import { lookOf } from '../cast/looks.ts';
import { decayOf, type Role } from '../cast/roles.ts';
import { CROWN, DAEMON_SKULL, LIPSTICK } from '../icons.ts';
import { FREE_MAT } from '../palette.ts';
import { nearestFreeMat } from '../set/mats.ts';
import { SeatCard } from './card.ts';
import { LAST_SECONDS, News } from './news.ts';

const REMARKS = { fresh: 'Flawless!', smudged: 'Smudged…', cracking: 'Cracking!', monster: 'Monstrous!' };
/** The way to a vanity is shown this long before sight starts to close in. */
const WARNING_SECONDS = 2;
const POP_SECONDS = 0.75;
/** Below this width the stylesheet wraps the cards, and stacks the gauge over the touch controls. */
const NARROW_PIXELS = 600;

export class Hud {
  readonly element: HTMLElement;
  private readonly config: Config;
  private readonly controls: Controls;
  private readonly cards: SeatCard[];
  private readonly news: News;
  private readonly timer = new Timer();
  private readonly gauge = new Gauge('Makeup', LIPSTICK, '#ff5fa8');
  private readonly swipe = new ActionKey(CLAW_SLASHES, '#ff5fa8');
  private readonly hint = element('div', 'panel chase-hint');
  private readonly marker = new Pin(element('div', 'chase-marker', 'You'));
  private readonly pops = new Pops();
  private readonly toHolder = new Pointer('holder', CROWN, '#ffc93c', false);
  private readonly toVanity = new Pointer('vanity', LIPSTICK, FREE_MAT, true);
  /** The holder's figure when a number last popped. */
  private popped = { seat: -1, figure: 0, secondsAgo: 0 };

  constructor(config: Config, controls: Controls) {
    this.config = config;
    this.controls = controls;
    this.news = new News(config.tuning);
    this.cards = times(config.players, (seat) => new SeatCard(seat));
    const row = this.cards.map((card) => card.element);
    const top = element('div', 'chase-top', ...row.toSpliced(Math.ceil(row.length / 2), 0, this.timer.element));
    this.gauge.element.append(icon(DAEMON_SKULL, 'chase-monster'));
    const { marker, pops, gauge, swipe, toHolder, toVanity, news } = this;
    const parts = [marker, pops, gauge, swipe, toHolder, toVanity, news.lines, news.count].map((part) => part.element);
    this.element = element('div', 'hud chase-hud', top, this.hint, ...parts);
    this.element.classList.toggle('crowded', config.players > 4);
  }

  show(frame: Frame<View>, roles: readonly Role[], lens: Lens, portraits: readonly string[]): void {
    const { tuning } = this.config;
    const isOver = frame.phase === 'over';
    const left = isOver ? 0 : Math.min(tuning.matchSeconds, (bellTick(tuning) - frame.ownTick) / TICKS_PER_SECOND);
    this.timer.show(left, !isOver && left <= LAST_SECONDS);
    for (const [seat, card] of this.cards.entries()) card.show(frame, portraits[seat], tuning);
    this.element.classList.toggle('touch', this.controls.device.value === 'touch');
    this.element.classList.toggle('over', isOver);
    this.news.show(frame);
    const own = isOver ? undefined : frame.view.own;
    const holder = isOver ? undefined : roles.find(({ isCrowned }) => isCrowned);
    this.showOwn(frame, own, lens);
    this.point(frame, own, holder, lens);
    this.popScore(frame, holder);
    this.pops.advance(frame.seconds, lens);
  }

  private showOwn({ view, ownTick }: Frame<View>, own: View['own'], lens: Lens): void {
    const { tuning } = this.config;
    const { controls } = this;
    setShown(this.gauge.element, own !== undefined);
    if (!own) {
      this.swipe.show(undefined, 0);
      this.marker.show(undefined, lens);
      return;
    }
    const isHolder = view.crown.holder === own.seat;
    const decay = decayOf(own.makeup, tuning);
    this.gauge.show(own.makeup / FULL_MAKEUP, own.touchUp ? 'Touching up…' : REMARKS[decay], decay === 'monster');
    const readyAt = swipeReadyAt(own, tuning);
    const readiness = ownTick >= readyAt ? 1 : (ownTick - own.swipedAt) / Math.max(1, readyAt - own.swipedAt);
    this.swipe.show(
      controls.device.value === 'touch' ? undefined : controls.labelOf('swipe'),
      isHolder ? 0 : readiness,
    );
    const height = heightOf(lookOf(view, own.seat)) + (isHolder ? 0.9 : 0.5);
    this.marker.show(raised(own, height), lens);
  }

  private point(frame: Frame<View>, own: View['own'], holder: Role | undefined, lens: Lens): void {
    const { tuning, players } = this.config;
    const { width, height } = lens.size;
    const side = Math.max(36, Math.min(width, height) * 0.07);
    const isNarrow = width < NARROW_PIXELS;
    const isTouch = this.controls.device.value === 'touch';
    const cardRows = isNarrow ? Math.ceil(players / 4) + 0.3 : 1;
    const margins = { side, top: side * (1.1 + cardRows * 1.6), bottom: side * (isNarrow && isTouch ? 7.6 : 2.7) };
    this.toHolder.show(holder && holder.seat !== own?.seat ? raised(holder, 1) : undefined, lens, margins);

    const isLow = own && !own.touchUp && own.makeup < tuning.lowMakeup + tuning.makeupDrainPerSecond * WARNING_SECONDS;
    const mat = isLow ? nearestFreeMat(frame, own, this.config) : undefined;
    this.toVanity.show(mat && raised(mat, 0.3), lens, margins);
    setShown(this.hint, isLow === true);
    setText(this.hint, mat ? "Stop on a mirror's mat to touch up" : 'No mirror is free just now');
  }

  private popScore({ view, seconds }: Frame<View>, holder: Role | undefined): void {
    if (!holder) {
      this.popped.seat = -1;
      return;
    }
    const { seat } = holder;
    const isByTime = this.config.tuning.winBy === 'time';
    const figure = Math.floor(isByTime ? view.cards[seat]!.heldSeconds : view.cards[seat]!.score);
    const gain = figure - this.popped.figure;
    this.popped.secondsAgo += seconds;
    if (seat === this.popped.seat) {
      if (gain <= 0 || this.popped.secondsAgo < POP_SECONDS) return;
      this.pops.add(
        { x: holder.x + 0.95, y: holder.y + 2.1, z: holder.z },
        `+${gain}${isByTime ? 's' : ''}`,
        '#ffc93c',
      );
    }
    this.popped = { seat, figure, secondsAgo: 0 };
  }
}

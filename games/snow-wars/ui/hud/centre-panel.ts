// The middle of the screen, which the death card and the scoreboard share when there is room for both.
import { element, setShown } from '../../../../src/kit/hud/elements.ts';
import type { Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { DeathCard } from './death-card.ts';
import { Scoreboard } from './scoreboard.ts';

export class CentrePanel {
  readonly element: HTMLElement;
  private readonly card: DeathCard;
  private readonly board: Scoreboard;
  private measured = { width: 0, height: 0, doBothFit: false };

  constructor(config: Config) {
    this.card = new DeathCard(config);
    this.board = new Scoreboard(config);
    this.element = element('div', 'snow-middle', this.card.element, this.board.element);
  }

  show(frame: Frame<View>, isAsked: boolean, size: Projection['size']): void {
    const diedAt = frame.phase === 'over' ? undefined : frame.view.own?.diedAt;
    if (diedAt !== undefined) this.card.show(frame, diedAt);
    const showsBoth = diedAt !== undefined && this.doBothFit(frame, size);
    this.element.classList.toggle('whole', isAsked && !showsBoth);
    setShown(this.card.element, showsBoth || (diedAt !== undefined && !isAsked));
    setShown(this.board.element, showsBoth || isAsked);
    if (showsBoth || isAsked) this.board.show(frame);
  }

  /** Measuring forces a layout, so it is done once for each size of window. */
  private doBothFit(frame: Frame<View>, { width, height }: Projection['size']): boolean {
    if (width !== this.measured.width || height !== this.measured.height) {
      this.element.classList.remove('whole');
      setShown(this.card.element, true);
      setShown(this.board.element, true);
      this.board.show(frame);
      this.measured = { width, height, doBothFit: this.element.scrollHeight <= this.element.clientHeight };
    }
    return this.measured.doBothFit;
  }
}

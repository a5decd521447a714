// The middle of the screen, which the death card and the scoreboard share when there is room for both.

import { clamp } from '../../../../src/engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { element, icon, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import type { Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { respawnAt } from '../../rules/spawning.ts';
import type { Cause, Config, Death } from '../../rules/state.ts';
import { areEnemies, tuningOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { nameplate } from './names.ts';
import { Scoreboard } from './scoreboard.ts';
import { CAUSE_SIGNS } from './signs.ts';

const DEEDS: Record<Cause, string> = {
  snowball: 'Splatted by',
  super: 'Flattened by',
  shard: 'Peppered by',
  water: 'Melted, thanks to',
  spikes: 'Spiked, thanks to',
};

function storyOf({ killer, victim, cause }: Death, frame: Frame<View>, config: Config): (Node | string)[] {
  if (killer === undefined) return [cause === 'water' ? 'You melted' : 'The spikes got you'];
  if (killer === victim) return ['You splatted yourself'];
  const deed = areEnemies(killer, victim, config) ? DEEDS[cause] : `${DEEDS[cause]} teammate`;
  return [element('span', '', deed), nameplate(frame, killer, config)];
}

/** Shown while the player is dead: who or what killed him, and how long until he respawns. */
class DeathCard {
  private readonly story = element('div', 'snow-story');
  private readonly count = element('div');
  readonly element = element('div', 'panel snow-death', this.story, this.count);
  private told: { seat: Frame<View>['seat']; diedAt: number; death: Death | undefined } | undefined;

  constructor(private readonly config: Config) {
    this.element.dataset.death = '';
  }

  show(frame: Frame<View>, diedAt: number): void {
    const { seat, view } = frame;
    const tuning = tuningOf(seat ?? 0, this.config);
    // His own state reports the death a moment before the scene gives its cause, which may expire before he respawns.
    const death = view.scene.deaths.find(({ victim, at }) => victim === seat && at === diedAt);
    const { told } = this;
    if (told?.diedAt !== diedAt || told.seat !== seat || (death && !told.death)) {
      this.told = { seat, diedAt, death };
      if (death) this.story.replaceChildren(icon(CAUSE_SIGNS[death.cause]), ...storyOf(death, frame, this.config));
      else this.story.replaceChildren('You fell to pieces');
    }
    const seconds = (respawnAt(diedAt, tuning) - view.tick) / TICKS_PER_SECOND;
    setText(this.count, `Back in ${Math.ceil(clamp(seconds, 0.1, tuning.respawnSeconds))}`);
  }
}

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

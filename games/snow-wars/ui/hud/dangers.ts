// Warnings of water and spikes, and the way to his spawn point when he is low on snow.

import { TICKS_PER_SECOND, ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance, raised } from '../../../../src/engine/vector.ts';
import { element, icon, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { Pointer, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { has } from '../../rules/buffs.ts';
import { fieldOf, isInWater } from '../../rules/field.ts';
import { spikesLandAt } from '../../rules/hazards.ts';
import { homeReadyAt } from '../../rules/health.ts';
import type { Config, Snowman } from '../../rules/state.ts';
import { tuningOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { ICICLES_FENCE, IGLOO, WATER_DROP } from './icons.ts';
import { LOW_HEALTH } from './vitals.ts';

/** Someone this far beyond the spikes' reach may be about to walk into it. */
const SPIKE_MARGIN_METRES = 2.5;
/** The drop alone is too quick to read a warning in. */
const SPIKE_LINGER_TICKS = ticksIn(0.4);

export class Dangers {
  readonly element: HTMLElement;
  private readonly tint = element('div', 'snow-tint');
  private readonly water = element('div', 'panel snow-warning', icon(WATER_DROP), 'Melting! Get out of the water');
  private readonly spikes = element('div', 'panel snow-warning', icon(ICICLES_FENCE), 'Spikes! Get clear');
  private readonly toHome = new Pointer('home', IGLOO, '#7be8b0', true);
  private readonly homeLabel = element('span', 'shout snow-home');

  constructor(private readonly config: Config) {
    this.toHome.element.append(this.homeLabel);
    this.element = element('div', '', this.tint, this.toHome.element, this.water, this.spikes);
  }

  show({ view, ownTick }: Frame<View>, living: Snowman | undefined, lens: Projection): void {
    const isMelting = !!living && isInWater(fieldOf(this.config.map), living) && !has(living, 'infiniteHealth');
    const low = living && living.health < LOW_HEALTH ? living : undefined;
    setShown(this.water, isMelting);
    setShown(this.spikes, !isMelting && !!living && this.isUnderSpikes(living, view));
    setShown(this.tint, isMelting || low !== undefined);
    this.tint.classList.toggle('wet', isMelting);

    // It keeps to the middle of the screen, clear of the panels and of a phone's controls.
    const { width, height } = lens.size;
    const margins = { side: width * (width > height ? 0.33 : 0.16), top: height * 0.33, bottom: height * 0.33 };
    this.toHome.show(low && raised(low.home, 1), lens, { ...margins, hover: height * 0.1 });
    if (low) setText(this.homeLabel, this.homeAdvice(low, ownTick));
  }

  private isUnderSpikes(own: Snowman, { tick, scene }: View): boolean {
    const { map, tuning } = this.config;
    const { archway } = fieldOf(map);
    if (!archway || tick > spikesLandAt(scene.spikesSetOffAt, tuning) + SPIKE_LINGER_TICKS) return false;
    return flatDistance(own, archway) < tuning.spikeRadiusMetres + SPIKE_MARGIN_METRES;
  }

  private homeAdvice(own: Snowman, ownTick: number): string {
    const wait = Math.ceil((homeReadyAt(own, tuningOf(own.seat, this.config)) - ownTick) / TICKS_PER_SECOND);
    if (wait > 0) return `Heals in ${wait} s`;
    return own.isVisitUsed ? 'Step out and back' : 'Heal at home';
  }
}

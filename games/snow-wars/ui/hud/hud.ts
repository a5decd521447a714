// Snow Wars' HUD: it lays out the parts, and updates each from the frame.
import '../../../../src/kit/hud/hud.css';
import './aim.css';
import './panels.css';
import './scores.css';
import './phones.css';
import { Caption } from '../../../../src/kit/hud/caption.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import type { Projection } from '../../../../src/kit/hud/pins.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { fieldOf } from '../../rules/field.ts';
import type { Config } from '../../rules/state.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import type { Splat } from '../own-throws.ts';
import { Announcements } from './announcements.ts';
import { BuffList } from './buff-list.ts';
import { CentrePanel } from './centre-panel.ts';
import { Crosshair } from './crosshair.ts';
import { DamageIndicator } from './damage-indicator.ts';
import { Dangers } from './dangers.ts';
import { type GameEvent, type Watch, watchEvents } from './events.ts';
import { KillFeed } from './kill-feed.ts';
import { NameTags } from './name-tags.ts';
import { nameOf } from './names.ts';
import { ScoreStrip } from './score-strip.ts';
import { Vitals } from './vitals.ts';

export class Hud {
  readonly element: HTMLElement;
  private readonly events: Watch;
  private readonly damageIndicator = new DamageIndicator();
  private readonly caption = new Caption();
  private readonly buffs = new BuffList();
  private readonly tags: NameTags;
  private readonly dangers: Dangers;
  private readonly crosshair: Crosshair;
  private readonly vitals: Vitals;
  private readonly strip: ScoreStrip;
  private readonly killFeed: KillFeed;
  private readonly announcements: Announcements;
  private readonly centrePanel: CentrePanel;

  constructor(
    root: HTMLElement,
    private readonly config: Config,
    private readonly controls: Controls,
  ) {
    this.events = watchEvents(config);
    this.tags = new NameTags(config);
    this.dangers = new Dangers(config);
    this.crosshair = new Crosshair(config, controls);
    this.vitals = new Vitals(fieldOf(config.map));
    this.strip = new ScoreStrip(config);
    this.killFeed = new KillFeed(config);
    this.announcements = new Announcements(config, controls);
    this.centrePanel = new CentrePanel(config);
    const { tags, damageIndicator, dangers, crosshair, vitals, buffs, strip, killFeed, announcements, centrePanel } =
      this;
    const parts = [
      tags,
      damageIndicator,
      dangers,
      crosshair,
      vitals,
      buffs,
      strip,
      killFeed,
      announcements,
      this.caption,
      centrePanel,
    ];
    this.element = element('div', 'hud snow-hud', ...parts.map((part) => part.element));
    root.append(this.element);
  }

  dispose(): void {
    this.element.remove();
  }

  /** A throw was refused on the frame last shown. No view records that, so pass it on to the soundtrack. */
  get isRefused(): boolean {
    return this.crosshair.isRefused;
  }

  /** The camera's matrices must be up to date. `landed` is what `OwnThrows` gave on this frame. */
  show(frame: Frame<View>, lens: Projection, landed: readonly Splat[]): void {
    const { view, phase, ownTick, seconds } = frame;
    const living = view.own?.diedAt === undefined ? view.own : undefined;
    for (const event of this.events(frame, landed)) this.tell(event, frame, lens);
    this.element.classList.toggle('touch', this.controls.device.value === 'touch' && !this.controls.isRemote);
    this.element.classList.toggle('over', phase === 'over');
    this.element.classList.toggle('fallen', view.own?.diedAt !== undefined && phase !== 'over');
    this.tags.show(frame, lens);
    this.damageIndicator.show(lens.camera, seconds);
    this.dangers.show(frame, phase === 'over' ? undefined : living, lens);
    this.crosshair.show(frame);
    this.vitals.show(living);
    this.buffs.show(living?.buffs ?? [], ownTick);
    this.strip.show(frame);
    this.killFeed.show(frame);
    this.announcements.show(frame);
    this.centrePanel.show(frame, this.controls.isDown('scores'), lens.size);
  }

  /** Tells a spectator whom the camera follows. */
  showFollowed(
    frame: Frame<View>,
    { followedSeat, foe }: { followedSeat: number | undefined; foe: number | undefined },
  ): void {
    this.element.classList.toggle('is-watching', frame.seat === undefined);
    if (frame.seat !== undefined || frame.phase === 'over' || followedSeat === undefined) {
      this.caption.show(undefined);
      return;
    }
    const isDown = frame.view.scene.figures[followedSeat]!.diedAt !== undefined;
    const remark = isDown ? 'is in pieces!' : foe === undefined ? 'has the field' : `against ${nameOf(frame, foe)}`;
    this.caption.show({ name: nameOf(frame, followedSeat), remark });
  }

  private tell(event: GameEvent, frame: Frame<View>, { camera }: Projection): void {
    this.announcements.tell(event, frame);
    if (event.kind === 'hurt') this.damageIndicator.add(event.yaw, camera);
    else if (event.kind === 'respawned') this.damageIndicator.clear();
    else if (event.kind === 'confirmed') this.crosshair.confirm();
    else if (event.kind === 'hit') {
      this.crosshair.mark(event.isFriendly ? 'friendly' : event.isCertain ? 'hit' : 'landed');
    } else if (event.kind === 'death') {
      const { killer, victim } = event.death;
      if (killer === undefined || killer !== frame.seat) return;
      this.crosshair.mark(areEnemies(killer, victim, this.config) ? 'kill' : 'friendly');
    }
  }
}

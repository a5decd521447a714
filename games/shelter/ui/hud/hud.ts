// Shelter's HUD: it lays out the parts, computes the scene once a frame, and passes it to each.
import '../../../../src/kit/hud/hud.css';
import './scene.css';
import './panels.css';
import './roster.css';
import './cards.css';
import './map.css';
import './minds.css';
import './phones.css';
import type { Spot } from '../../../../src/engine/vector.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import type { Frame, ScreenContext } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Pixel, Viewport } from '../viewport.ts';
import { Bubbles } from './bubbles.ts';
import { DeathCards, StatusCard } from './death-cards.ts';
import { EventFeed } from './event-feed.ts';
import { Markers } from './markers.ts';
import { Minds } from './minds.ts';
import { Clock, Rounds, ShieldPanel, Stores, Vitals, Warning } from './panels.ts';
import { Prompts } from './prompts.ts';
import { Roster } from './roster.ts';
import { type Scene, sceneOf } from './scene.ts';
import { type Rect, ScreenSpace } from './screen-space.ts';
import { SpectatorCaption } from './spectator.ts';
import { Tags } from './tags.ts';
import { Tips } from './tips.ts';
import { Tools } from './tools.ts';
import { Trails } from './trails.ts';

/** The elements that bubbles and markers avoid. */
const SOLID =
  '.panel, .shelter-row, .shelter-clock, .shelter-warning, .shelter-card, .shelter-call, .shelter-tool, .controls-button, .controls-stick';

/** The panels change only with a snapshot, so they are brought up to date and measured about as often. */
const PANEL_SECONDS = 0.06;

export class Hud {
  /** Under the controls, and over them. */
  private readonly back: HTMLElement;
  private readonly front: HTMLElement;
  private readonly trails = new Trails();
  private readonly tags = new Tags();
  private readonly bubbles = new Bubbles();
  private readonly markers = new Markers();
  private readonly prompts = new Prompts();
  private readonly roster = new Roster();
  private readonly eventFeed = new EventFeed();
  private readonly tips = new Tips();
  private readonly minds = new Minds();
  private readonly tools: Tools;
  private readonly rounds: Rounds;
  private readonly readouts: { show(scene: Scene): void }[];
  private layout: { size: Scene['size']; solids: Rect[] } | undefined;
  private sincePanels = 0;
  private readonly life = new AbortController();

  constructor(
    private readonly context: ScreenContext<Config>,
    private readonly viewport: Viewport & Pick<Scene, 'portrait'>,
  ) {
    const { trails, tags, bubbles, markers, prompts, roster, eventFeed, tips, minds } = this;
    this.tools = new Tools(context, minds);
    this.rounds = new Rounds(context.config.tuning.gun.rounds);
    const [shield, stores, clock, warning] = [new ShieldPanel(), new Stores(), new Clock(), new Warning()];
    const [vitals, deathCards, statusCard] = [new Vitals(), new DeathCards(), new StatusCard()];
    const { tools, rounds } = this;
    const spectatorCaption = new SpectatorCaption();
    this.readouts = [spectatorCaption, shield, stores, clock, warning, vitals, deathCards, statusCard, eventFeed];
    const group = (name: string, ...parts: { element: Element }[]): HTMLElement =>
      element('div', name, ...parts.map((part) => part.element));
    this.back = group('hud shelter-hud', trails, tags, bubbles, markers, prompts.use);
    this.front = element(
      'div',
      'hud shelter-hud shelter-front',
      group('shelter-left', shield, stores, roster),
      group('shelter-own', vitals, prompts.call, rounds),
      clock.element,
      spectatorCaption.element,
      group('shelter-top', warning, deathCards, eventFeed.headline),
      group('shelter-bottom', statusCard, tips),
      element('div', 'shelter-right', tools.small, eventFeed.feed),
      tools.element,
      minds.element,
      tools.large,
    );
    context.root.append(this.back);
    context.front.append(this.front);
    this.watchPicks(context.front);
  }

  study(): void {
    this.minds.isOpen = true;
  }

  /** Returns a new HUD with an empty feed, but with the same map and overlay open. */
  successor(): Hud {
    const next = new Hud(this.context, this.viewport);
    next.tools.isMapOpen = this.tools.isMapOpen;
    next.minds.isOpen = this.minds.isOpen;
    next.minds.inspected = this.minds.inspected;
    return next;
  }

  /** `target` is the automatic target, and `isRefused` means that the trigger of an empty gun was pulled. */
  show(frame: Frame<View>, target: Spot | undefined, isRefused: boolean): void {
    const { minds, tags } = this;
    this.sincePanels += frame.seconds;
    const isDue = !this.layout || !frame.seconds || this.sincePanels >= PANEL_SECONDS;
    // Measures before changing the DOM, which avoids a forced layout.
    if (isDue) this.layout = this.measure();
    const { size, solids } = this.layout!;
    const space = new ScreenSpace([...solids]);
    const scene = sceneOf(frame, this.context, this.viewport, size);
    this.rounds.show(scene);
    if (isRefused) this.rounds.refuse();
    this.prompts.show(scene);
    this.tools.show(scene);
    minds.show(scene);
    if (isDue) this.showPanels({ ...scene, seconds: this.sincePanels });
    this.trails.show(scene, minds.inspected, scene.me && target);
    tags.showPlayers(scene, space);
    this.markers.show(scene, space, minds.inspected);
    this.bubbles.show(scene, space, minds.inspected);
    tags.showOthers(scene, space);
  }

  dispose(): void {
    this.life.abort();
    this.back.remove();
    this.front.remove();
  }

  private measure(): Hud['layout'] {
    const { back } = this;
    const em = Number.parseFloat(getComputedStyle(back).fontSize);
    const origin = back.getBoundingClientRect();
    const solids = [...this.context.front.querySelectorAll(SOLID)].map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return { left: left - origin.x, top: top - origin.y, right: right - origin.x, bottom: bottom - origin.y };
    });
    return { size: { width: back.clientWidth, height: back.clientHeight, em }, solids };
  }

  private showPanels(scene: Scene): void {
    const { back, minds } = this;
    this.sincePanels = 0;
    for (const readout of this.readouts) readout.show(scene);
    this.tips.show(scene, minds.isOpen || this.tools.isMapOpen);
    this.roster.show(scene, minds.inspected);
    const states = {
      over: scene.phase === 'over',
      'is-watching': scene.seat === undefined,
      touch: scene.device === 'touch',
      charting: this.tools.isMapOpen,
      studying: minds.isOpen,
      grabbed: Boolean(scene.me?.holders),
      fallen: scene.view.own?.body === 'none',
      'no-use': !scene.view.own?.use,
      'no-call': !scene.view.own?.call,
    };
    for (const [name, isOn] of Object.entries(states))
      for (const layer of [back, this.front]) layer.classList.toggle(name, isOn);
  }

  private watchPicks(layer: HTMLElement): void {
    const options = { capture: true, signal: this.life.signal };
    const pixelAt = (x: number, y: number): Pixel => {
      const { left, top } = layer.getBoundingClientRect();
      return { x: x - left, y: y - top };
    };
    const pick = ({ target, clientX, clientY }: MouseEvent): boolean =>
      target instanceof Element &&
      !target.closest('button, .shelter-minds, .controls-button') &&
      this.minds.pick(pixelAt(clientX, clientY), target.closest<HTMLElement>('[data-agent]')?.dataset.agent);
    layer.addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && pick(event), options);
    // The click that picks someone does not also shoot him.
    layer.addEventListener('mousedown', (event) => pick(event) && event.stopPropagation(), options);
  }
}

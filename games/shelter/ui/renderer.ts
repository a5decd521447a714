// Renders each frame in 3D: the town, the people, the horde and the effects.
import type { Spot } from '../../../src/engine/vector.ts';
import type { Frame, LocalPlayer } from '../../../src/kit/screen.ts';
import { Display } from '../../../src/kit/toon/renderer.ts';
import { FigureRenderer, OUTFITS, PLAYER_OUTFITS, Portraits } from '../../undead/figures/figures.ts';
import type { Config, Likeness } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Camera } from './camera.ts';
import { Darkness } from './darkness.ts';
import { bodyOf, Director } from './director.ts';
import { Effects } from './effects/effects.ts';
import { watchEvents } from './effects/events.ts';
import { OwnGun, Tracers } from './effects/gunfire.ts';
import { type ReactionTargets, react } from './effects/reactions.ts';
import { Horde } from './figures/horde.ts';
import { lookOf } from './figures/looks.ts';
import { People } from './figures/people.ts';
import { Scenery } from './town/scenery.ts';

/** Await `loadFont` first, for the signs. The constructor throws a plain message if the browser has no WebGL. */
export class Renderer {
  private readonly display: Display;
  private readonly camera: Camera;
  private readonly director = new Director();
  private readonly effects = new Effects();
  private readonly tracers = new Tracers(this.effects);
  private readonly figureRenderer = new FigureRenderer({
    capacity: 1400,
    ink: 0.04,
    detail: 0.7,
    turn: 0.8,
    tip: 0.5,
    hasSilhouettes: true,
  });
  private readonly scenery: Scenery;
  private readonly people: People;
  private readonly horde: Horde;
  /** By seat, for those who play at this screen. */
  private readonly guns: OwnGun[];
  private readonly darkness = new Darkness();
  private readonly targets: ReactionTargets;
  private readonly eventsIn = watchEvents();
  private readonly portraits: Portraits;
  private needsRepaint = false;
  private hasDrawn = false;

  constructor(root: HTMLElement, config: Config) {
    const { effects, tracers, figureRenderer } = this;
    this.display = new Display(root);
    this.camera = new Camera(this.display.size);
    this.scenery = new Scenery(config, effects);
    const { scene, shelters, bus, goods } = this.scenery;
    this.people = new People(figureRenderer, effects, bus, goods);
    this.horde = new Horde(figureRenderer, effects, shelters);
    this.guns = Array.from({ length: config.players }, () => new OwnGun(config, effects, tracers));
    this.targets = { camera: this.camera, people: this.people, horde: this.horde, effects, tracers, shelters };
    this.portraits = new Portraits(this.display, () => this.repaintSoon());
    scene.add(figureRenderer, effects.sprites.mesh, this.darkness);
    Object.assign(this.camera.subject, { x: config.map.shelters[0]!.x, z: config.map.shelters[0]!.z });
    this.camera.follow(this.camera.subject, 0);
    this.display.prepare(scene, this.camera);
  }

  /** The place that the camera follows. */
  get focus(): Spot {
    return this.camera.subject;
  }

  /** The seat that a spectator follows. */
  get followedSeat(): number | undefined {
    return this.director.followedSeat;
  }

  draw(frame: Frame<View>): void {
    const { camera, effects } = this;
    const { view, seconds, locals, seat = 0, ownTick } = frame;
    const subjects = locals?.flatMap((local) => this.placeOf(local, view) ?? []) ?? [];
    if (subjects.length) camera.frame(subjects, seconds);
    else camera.follow(this.subjectOf(view, seconds), this.hasDrawn ? seconds : 1);
    this.darkness.follow(locals && view);
    effects.begin(camera, seconds);
    this.figureRenderer.begin(camera);
    for (const event of this.eventsIn(view)) react(event, frame, this.targets);
    this.scenery.draw(frame, camera);
    // People come first, so that it is never one of them who is dropped from a horde too large to draw.
    this.people.draw(frame);
    this.horde.draw(frame);
    this.ringPlayers(frame);
    for (const { own, ...player } of locals ?? [{ seat, own: view.own, ownTick }]) {
      const hasFired =
        own?.body === 'person' && bodyOf(view, own) && this.guns[player.seat]!.draw(own, view, player.ownTick);
      if (hasFired && !locals) camera.shake(0.3);
    }
    this.tracers.draw();
    effects.finish();
    this.paint();
  }

  cut(): void {
    this.horde.forget();
    for (const gun of this.guns) gun.forget();
  }

  /** In CSS pixels from the top left of the root. */
  project(x: number, y: number, z: number): { x: number; y: number; isOnScreen: boolean } {
    return this.camera.pixelOf(x, y, z);
  }

  /** The place under a pixel, at the height of a gun. */
  groundAt(pixelX: number, pixelY: number): Spot {
    return this.camera.spotAt(pixelX, pixelY);
  }

  /** Returns an image URL. It takes a `PersonView`, or a zombie's `was`. */
  portrait(figure: Likeness, isTurned = false): string {
    return this.portraits.of(lookOf(figure, isTurned));
  }

  dispose(): void {
    this.hasDrawn = false;
    this.portraits.dispose();
    this.figureRenderer.dispose();
    this.scenery.scene.free();
    this.display.dispose();
  }

  /** The player himself. A spectator, or someone on the bus, watches the player who is in most danger. */
  private subjectOf(view: View, seconds: number): Spot {
    const { own, people } = view;
    const isAboard = own?.body === 'person' && people.some(({ id, fate }) => id === own.id && fate === 'escaped');
    return own && !isAboard ? own : (this.director.follow(view, seconds) ?? own ?? this.focus);
  }

  /** Someone who has no body in the town need not be in a shared picture. */
  private placeOf({ seat, own }: LocalPlayer<View>, view: View): Spot | undefined {
    const body = bodyOf(view, view.players[seat]!);
    return body && (own ?? body);
  }

  private ringPlayers({ view, seat, locals }: Frame<View>): void {
    for (const [index, player] of view.players.entries()) {
      const body = bodyOf(view, player);
      if (!body) continue;
      const { trim } = OUTFITS[PLAYER_OUTFITS[index % PLAYER_OUTFITS.length]!];
      const local = locals?.find((each) => each.seat === index);
      if (local) this.effects.mark(local.own ?? body, { stamp: 'band', colour: local.colour, radius: 1.15 });
      else if (index === seat && view.own)
        this.effects.mark(view.own, { stamp: 'band', colour: '#ff3c50', radius: 1.15 });
      else this.effects.mark(body, { stamp: 'ring', colour: trim, radius: 1, opacity: 0.85 });
    }
  }

  private paint(): void {
    this.needsRepaint = false;
    this.hasDrawn = true;
    this.display.draw(this.scenery.scene, this.camera);
  }

  /** Portraits are rendered on the same canvas. One repaint before the browser shows it restores the picture. */
  private repaintSoon(): void {
    this.needsRepaint = true;
    queueMicrotask(() => this.needsRepaint && this.hasDrawn && this.paint());
  }
}

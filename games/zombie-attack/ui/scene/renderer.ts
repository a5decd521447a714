// Renders the fight in 3D: the street, the two lines, their names and the effects.
import { type Fog, PerspectiveCamera, Vector3 } from 'three';
import { clamp, radians } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { element, setShown, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { bits, flare, glints, puffs, wave } from '../../../../src/kit/toon/bursts.ts';
import { damp, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { type Burst, Particles } from '../../../../src/kit/toon/particles.ts';
import { Display } from '../../../../src/kit/toon/renderer.ts';
import { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { FigureRenderer } from '../../../undead/figures/figures.ts';
import type { LookId } from '../../../undead/town/looks.ts';
import type { FightEvent } from '../../rules/combat/events.ts';
import type { FightState } from '../fight/fight-state.ts';
import { type Looks, undeadLook } from '../fight/looks.ts';
import type { TimedEvent } from '../fight/timeline.ts';
import { Figures } from './figures.ts';
import { MARK } from './formation.ts';
import { Street, type TimeOfDay } from './street.ts';
import { Thumbnails } from './thumbnails.ts';
import type { Attack } from './weapons.ts';

const SLIME = ['#a8ff4a', '#6fe040'];
const SPARKS = ['#ffd83c', '#fff3c0'];
const SMOKE = ['#b8a0b8', '#9888b0'];

type Placed = [at: Vec3, ...layers: Burst[]];

const inAir = (x: number, y: number): Vec3 => ({ x, y, z: MARK.z + 0.5 });
const floor = (x: number): Vec3 => ({ x, y: 0.05, z: MARK.z });
const stars = (colours: string[]): Burst => ({ ...bits(colours, 6, 0.18, 5), stamp: 'star', whirl: 7 });

function blow(attack: Attack): Placed[] {
  const hit: Placed = [inAir(MARK.x - 0.3, 1.3), bits(SLIME, 12, 0.09, 5), flare('#ffd860', 0.5)];
  if (attack === 'shot') return [hit, [inAir(-0.4, 1.15), flare('#ffd060', 0.6), puffs(SMOKE, 3, 0.14, 1.5)]];
  if (attack === 'blast')
    return [hit, [hit[0], puffs(['#ff7a2a', '#ffd83c', '#6a5490'], 16, 0.45, 7)], [floor(MARK.x), wave('#ffd83c', 4)]];
  return [hit, [hit[0], attack === 'swing' || attack === 'punch' ? stars(SPARKS) : glints(SPARKS, 8, 6)]];
}

/** The particle effects of each fight event. */
function burstsOf(event: FightEvent, attack: Attack): Placed[] {
  switch (event.kind) {
    case 'blow':
      return blow(attack);
    case 'roll':
      return event.isBite
        ? [
            [inAir(-MARK.x + 0.3, 1.5), stars(['#ff4a5c', '#ffb0a0']), flare('#ff5060', 0.7)],
            [floor(-MARK.x), wave('#ff3c50', 2.6)],
          ]
        : [[inAir(-MARK.x, 0.15), puffs(SMOKE, 4, 0.16, 2)]];
    case 'worn-out':
      return [[inAir(-0.6, 1.2), { ...bits(['#e4eaff', '#c98a58'], 12, 0.13, 4.5), stamp: 'scrap', whirl: 12 }]];
    case 'felled':
      return [
        [inAir(MARK.x + 0.5, 0.4), puffs(['#8fd870', '#6ab880'], 5, 0.22, 3.5)],
        [floor(MARK.x), wave('#c8ff7a', 2)],
      ];
    case 'turned':
      return [
        [inAir(-MARK.x, 1.1), puffs(['#8fe060', '#7a50b0'], 10, 0.3, 6), glints(SLIME, 12, 6)],
        [floor(-MARK.x), wave('#a8ff4a', 3.4, 0.7)],
      ];
    case 'end': {
      const confetti = { ...bits(['#ffd83c', '#ff6f9c', '#6ff5ff'], 50, 0.11, 8), gravity: 7, drag: 2, seconds: 1.8 };
      return event.winner === 'people' ? [[inAir(0, 2.5), { ...confetti, stamp: 'scrap', whirl: 9 }]] : [];
    }
    default:
      return [];
  }
}

const LENS_DEGREES = 34;
/** Half of the minimum visible height, in metres, and the height of the middle of the picture. */
const FRAMES = { day: { half: 2.05, middle: 1.8 }, night: { half: 3.3, middle: 1.7 } };
const point = new Vector3();

export class FightRenderer {
  readonly pictures: Thumbnails;
  private readonly display: Display;
  private readonly street: Street;
  private readonly camera = new PerspectiveCamera(LENS_DEGREES, 1, 1, 120);
  private readonly figureRenderer = new FigureRenderer({ capacity: 80, ink: 0.03, turn: 0.55, tip: 0.1 });
  private readonly figures = new Figures(this.figureRenderer);
  private readonly sprites = new Sprites(600, {});
  private readonly particles = new Particles(240);
  private readonly tags: HTMLElement[] = [];
  private timeOfDay: TimeOfDay = 'night';
  private time = 0;
  private shake = 0;
  private needsRepaint = false;
  private hasDrawn = false;

  /** Throws a plain message if the browser has no WebGL. */
  constructor(
    private readonly root: HTMLElement,
    look: LookId,
  ) {
    this.display = new Display(root);
    this.street = new Street(look).add(this.figureRenderer, this.sprites.mesh);
    this.pictures = new Thumbnails(this.display, () => {
      this.needsRepaint = true;
      queueMicrotask(() => this.needsRepaint && this.hasDrawn && this.paint());
    });
  }

  /** Nothing is left but idling, which can stop at any moment. */
  get isSettled(): boolean {
    return !this.figures.isMoving && this.particles.isEmpty;
  }

  reset(timeOfDay: TimeOfDay): void {
    this.timeOfDay = timeOfDay;
    setStyle(this.root, '--haze', this.street.setTimeOfDay(timeOfDay));
    this.figures.reset();
  }

  react(event: FightEvent, attack: Attack, fightState: FightState, looks: Looks): void {
    for (const [at, ...layers] of burstsOf(event, attack)) for (const layer of layers) this.particles.emit(at, layer);
    if (event.kind === 'felled') this.figures.fell(event.zombie);
    if (event.kind === 'turned')
      this.figures.turn(event.person, event.zombie, undeadLook(looks, fightState, event.zombie));
    if (event.kind === 'blow') this.shake = attack === 'blast' ? 0.3 : 0.07;
    if (event.kind === 'roll' && event.isBite) this.shake = 0.18;
  }

  draw(fightState: FightState, looks: Looks, current: TimedEvent | undefined, seconds: number): void {
    const { sprites, figures } = this;
    this.time += seconds;
    this.shake = damp(this.shake, 0, 9, seconds);
    this.aim();
    sprites.clear();
    this.street.shine(sprites, this.time);
    this.figureRenderer.begin(this.camera);
    figures.draw(fightState, looks, current, seconds);
    for (const { at } of figures.shown.values()) sprites.shade(at, 0.7);
    this.particles.draw(sprites, seconds);
    this.label();
    this.paint();
  }

  dispose(): void {
    this.hasDrawn = false;
    for (const part of [this.pictures, this.figureRenderer]) part.dispose();
    this.street.free();
    this.display.dispose();
  }

  /** A narrow picture shows less of the street, and the lines bend back sooner. */
  private aim(): void {
    const { camera, display, time } = this;
    const aspect = display.size.width / display.size.height;
    const { half, middle } = FRAMES[this.timeOfDay];
    const halfHeight = Math.max(half, clamp(aspect * 4.9, 3.5, 7.2) / aspect);
    const metres = halfHeight / Math.tan(radians(LENS_DEGREES / 2));
    const pitch = radians(clamp(25 - aspect * 7, 12, 20));
    const jolt = prefersCalm() ? 0 : this.shake;
    const halfWidth = halfHeight * aspect;
    this.figures.room = {
      from: this.timeOfDay === 'day' ? 1.7 : clamp(halfWidth * 0.5, 2.2, 2.7),
      to: halfWidth + 0.3,
    };
    camera.aspect = aspect;
    camera.position.set(
      Math.sin(time * 70) * jolt,
      middle + Math.sin(pitch) * metres + Math.cos(time * 53) * jolt,
      MARK.z + Math.cos(pitch) * metres,
    );
    camera.rotation.x = -pitch;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    Object.assign(this.street.fog as Fog, { near: metres + 4, far: metres + 36 });
    setStyle(this.root.parentElement!, '--metre', `${(display.size.height / halfHeight / 2).toFixed(1)}px`);
  }

  /** Names that would cover one nearer the front of its line are left out. */
  private label(): void {
    const { tags, display } = this;
    const placed: { x: number; y: number; half: number }[] = [];
    for (const { label, at, actor } of this.figures.shown.values()) {
      if (!label) continue;
      point.set(at.x, actor.look.size * (2.3 + actor.stance.lift), at.z).project(this.camera);
      const half = Math.min(label.length, 12) * 3.3 + 7;
      const x = clamp(((point.x + 1) / 2) * display.size.width, half, display.size.width - half);
      let y = ((1 - point.y) / 2) * display.size.height;
      const isCovered = (): boolean =>
        placed.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 18);
      if (isCovered()) y -= 16;
      if (isCovered() || Math.abs(point.x) > 1.05) continue;
      tags[placed.length] ??= this.root.appendChild(element('bdi'));
      const tag = tags[placed.length]!;
      placed.push({ x, y, half });
      tag.className = actor.look.deadFace ? 'za-tag za-dead' : 'za-tag';
      setText(tag, label);
      setStyle(tag, 'transform', `translate(${x.toFixed(0)}px, ${y.toFixed(0)}px)`);
    }
    for (const [at, tag] of tags.entries()) setShown(tag, at < placed.length);
  }

  private paint(): void {
    this.needsRepaint = false;
    this.hasDrawn = true;
    this.display.draw(this.street, this.camera);
  }
}

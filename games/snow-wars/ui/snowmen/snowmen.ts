// Draws all the snowmen on the field: standing, breaking and respawning, with their particle effects.

import { type Frustum, Sphere } from 'three';
import type { Seat } from '../../../../src/engine/game.ts';
import { TAU } from '../../../../src/engine/maths.ts';
import { floorUnder } from '../../../../src/engine/mover.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { BUFF_KINDS, isInAura } from '../../rules/buffs.ts';
import { BUILD, type Field, fieldOf, footingOf, isInWater } from '../../rules/field.ts';
import { WATER_LEVEL } from '../../rules/ground.ts';
import { type Config, FULL } from '../../rules/state.ts';
import { tuningOf } from '../../rules/teams.ts';
import type { Figure, View } from '../../rules/view.ts';
import type { Effects } from '../effects.ts';
import { BUFF_COLOURS, colourOf } from '../palette.ts';
import { Avatar } from './avatar.ts';
import { hatOf } from './hats.ts';
import { PartModels } from './part-models.ts';
import { Pieces } from './pieces.ts';
import { dress, type Outfit, tuckIn } from './rig.ts';

/** A death that is older than this when first seen happened before this client was watching, and is not animated. */
const STALE_SECONDS = 0.6;
/** More than running through snow could pack on between two frames. */
const REFILL_HEALTH = 8;
const DETAIL_METRES = 18;
/** Nearer than this, the eye might be inside his head. */
const INSIDE_METRES = 0.8;

/** Wide enough to include his shadow. */
const bounds = new Sphere(undefined, 3.5);

export const outfitOf = (seat: Seat, viewer: Seat | undefined, config: Config): Outfit => ({
  hat: hatOf(seat, config),
  colour: colourOf(seat, viewer, config),
});

export class Snowmen {
  readonly partModels: PartModels;
  private readonly pieces: Pieces;
  private readonly field: Field;
  private readonly avatars: Avatar[];
  private before: readonly Figure[] | undefined;
  private tickBefore = 0;

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
  ) {
    this.field = fieldOf(config.map);
    this.partModels = new PartModels(config.players);
    this.pieces = new Pieces(this.field.world);
    this.avatars = times(config.players, (seat) => new Avatar(seat, tuningOf(seat, config)));
  }

  draw(frame: Frame<View>, eye: Vec3, frustum: Frustum, time: number): void {
    const { view, seat: viewer, seconds } = frame;
    const { own, scene, tick } = view;
    const { effects, partModels } = this;
    const hasSkipped = Math.abs(tick - this.tickBefore) > ticksIn(STALE_SECONDS);
    // The player's own state reports his death before the scene does, and by then the camera is already pulling out.
    const figures = scene.figures.map((figure, seat) => (seat === own?.seat ? { ...figure, ...own } : figure));
    for (let seat = 0; seat < figures.length; seat++) {
      const figure = figures[seat]!;
      const avatar = this.avatars[seat]!;
      const before = this.before?.[seat] ?? figure;
      if (hasSkipped || figure.diedAt !== undefined) avatar.rest();
      if (figure.diedAt !== undefined) {
        if (before.diedAt === figure.diedAt || tick - figure.diedAt > ticksIn(STALE_SECONDS)) continue;
        this.pieces.scatter(figure, figure.yaw, outfitOf(seat, viewer, this.config));
        effects.play('knockout', raised(figure, 1.15));
      } else if (seat !== viewer) {
        if (!hasSkipped) this.greet(avatar, before, figure);
        bounds.center.copy(figure);
        if (frustum.intersectsSphere(bounds)) this.drawStanding(seat, figure, frame, eye, time);
        else avatar.rest();
      }
    }
    this.before = figures;
    this.tickBefore = tick;
    this.pieces.draw(partModels, seconds);
  }

  private drawStanding(seat: Seat, figure: Figure, frame: Frame<View>, eye: Vec3, time: number): void {
    const { effects, field } = this;
    const avatar = this.avatars[seat]!;
    const floor = { x: figure.x, y: floorUnder(field.world, BUILD, figure), z: figure.z };
    const isAloft = figure.y > floor.y + 0.15;
    const isMelting = isInWater(field, figure);
    const hops = Math.floor(avatar.hops);
    const pose = avatar.perform(figure, { tick: frame.view.tick, time, seconds: frame.seconds, isAloft, isMelting });
    const metres = distance(raised(figure, 1.5), eye);
    if (metres < INSIDE_METRES) return;
    tuckIn(pose, ease(metres, 2.1, 1.5));
    const isFar = metres > DETAIL_METRES;
    dress(this.partModels, pose, outfitOf(seat, frame.seat, this.config), isFar);
    if (isMelting) this.melt(figure);
    else effects.shadow(floor, 0.85, 0.55);
    const hasStepped = Math.floor(avatar.hops) !== hops && pose.wind > 0.3 && !isAloft && !isFar;
    if (hasStepped && footingOf(field, floor) === 'snow') effects.play('step', raised(floor, 0.1));
    if (figure.aura) this.shine(figure, time);
  }

  /** He has come back to life, or been refilled at home. */
  private greet(avatar: Avatar, before: Figure, figure: Figure): void {
    if (before.diedAt !== undefined) {
      avatar.appear();
      this.effects.play('appear', raised(figure, 0.7));
    } else if (figure.health === FULL && before.health < FULL - REFILL_HEALTH) {
      this.effects.play('heal', raised(figure, 1));
    }
  }

  private melt(figure: Figure): void {
    const { effects } = this;
    effects.stream('drip', ahead(raised(figure, 1.3), Math.random() * TAU, 0.4), 30);
    effects.stream('steam', raised(figure, 1), 5);
    effects.stream('ripple', { ...figure, y: WATER_LEVEL + 0.1 }, 4);
  }

  /** Each buff circles him as stars of its colour, on a level of its own. */
  private shine(figure: Figure, time: number): void {
    const { sprites } = this.effects;
    for (const [index, kind] of BUFF_KINDS.entries()) {
      if (!isInAura(figure.aura, kind)) continue;
      const colour = BUFF_COLOURS[kind];
      times(3, (_, share) => {
        const angle = time * 2.6 + share * TAU + index;
        const at = ahead(raised(figure, 0.45 + index * 0.09 + Math.sin(angle * 2) * 0.1), angle, 0.8);
        sprites.add(at, { stamp: 'star', colour, radius: 0.12, spin: angle });
      });
      if (kind === 'healthBoost') this.effects.stream('mend', raised(figure, 1.2), 4);
      if (kind === 'speedBoost') this.effects.stream('step', raised(figure, 0.2), 12);
      if (kind !== 'infiniteHealth') continue;
      sprites.add(raised(figure, 1.05), {
        stamp: 'ring',
        colour,
        radius: 1.4 + Math.sin(time * 7) * 0.04,
        opacity: 0.85,
      });
      sprites.add(raised(figure, 1.05), { stamp: 'disc', colour, radius: 1.3, opacity: 0.2 });
    }
  }
}

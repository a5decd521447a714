// Everything in three dimensions: the set, the cast, the crown, the trails and the effects, played from each frame.
import type { Frame } from '../../../kit/screen.ts';
import { peepholes } from '../../../kit/toon/material.ts';
import { damp } from '../../../kit/toon/motion.ts';
import type { Display } from '../../../kit/toon/renderer.ts';
import { ToonScene } from '../../../kit/toon/scene.ts';
import { times } from '../../../kit/toon/shapes.ts';
import { Shroud } from '../../../kit/toon/shroud.ts';
import { clamp } from '../../../sim/maths.ts';
import { startTick, TICKS_PER_SECOND } from '../../../sim/ticks.ts';
import { raised, type Vec3 } from '../../../sim/vector.ts';
import { isHolderSafe } from '../rules/crown.ts';
import { sightMetres } from '../rules/makeup.ts';
import { stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { FollowCamera } from './camera.ts';
import { Puppet } from './cast/puppet.ts';
import { finaleRoles, type Role, rolesIn } from './cast/roles.ts';
import { CrownPiece } from './crown.ts';
import { Effects } from './effects.ts';
import { Backstage } from './set/backstage.ts';
import { drawMats } from './set/mats.ts';
import { createSprites, type StageSprites } from './stamps.ts';
import { Trails } from './trails.ts';

/** After the bell everyone holds still for this long, and then the finale takes this long to frame. */
const BELL_SECONDS = 1;
const FINALE_SECONDS = 1.2;
const PEEPHOLE_METRES = 1.45;

export class Show {
  readonly scene = new ToonScene({ fog: ['#241447', 22, 62], sunFrom: [-0.45, 1, 0.8], shadowMetres: 20 });
  readonly camera: FollowCamera;
  readonly puppets: Puppet[];
  /** Everyone who was drawn in the last frame. */
  roles: Role[] = [];
  private readonly config: Config;
  private readonly sprites: StageSprites;
  private readonly backstage: Backstage;
  private readonly crown: CrownPiece;
  private readonly trails: Trails;
  private readonly effects: Effects;
  private readonly shroud = new Shroud('#150828');
  private time = 0;
  private sinceBell = 0;
  private takenAt: number | undefined;
  private cheer = 0;
  private gloom = 0;

  constructor(config: Config) {
    const { map, tuning, players } = config;
    const { props, vanities, pedestal } = stageOf(map);
    this.config = config;
    this.camera = new FollowCamera(map);
    this.sprites = createSprites(1400 + props.length + vanities.length * 40, tuning);
    this.backstage = new Backstage(map, this.sprites);
    this.sprites.keep();
    this.puppets = times(players, (seat) => new Puppet(seat));
    this.crown = new CrownPiece(pedestal);
    this.trails = new Trails(config);
    this.effects = new Effects(this.sprites, tuning);
    this.scene.add(...[this.backstage, this.crown, ...this.puppets].map(({ root }) => root));
    this.scene.add(...[this.trails.wet, this.trails.harmless, this.sprites, this.shroud].map(({ mesh }) => mesh));
  }

  draw(frame: Frame<View>, display: Display): void {
    const { view, seconds, outcome } = frame;
    const { config, sprites, camera } = this;
    const { pedestal } = stageOf(config.map);
    this.time += seconds;
    const wasFinale = this.sinceBell > BELL_SECONDS;
    this.sinceBell = frame.phase === 'over' ? this.sinceBell + seconds : 0;
    const isFinale = outcome !== undefined && this.sinceBell > BELL_SECONDS;
    this.roles = isFinale ? finaleRoles(outcome.winners, config) : rolesIn(frame, config);
    const holder = this.roles.find(({ isCrowned }) => isCrowned);
    const opening = frame.ownTick / startTick(config.tuning);
    const finale = clamp((this.sinceBell - BELL_SECONDS) / FINALE_SECONDS, 0, 1);
    const subject = view.own ?? holder ?? pedestal;
    camera.film({ subject, opening: Number.isNaN(opening) ? 1 : opening, finale }, display.size, seconds);

    sprites.clear();
    drawMats(sprites, frame, this.roles, config);
    this.drawCast(isFinale ? undefined : view.own, seconds);
    this.trails.draw(isFinale ? { ...view, trail: [] } : view, this.roles, sprites);
    const isOnPedestal = isFinale || view.crown.holder === undefined;
    const perch = holder ? this.puppets[holder.seat]!.perch : isOnPedestal ? 'pedestal' : undefined;
    if (perch) sprites.pool(holder ? { ...holder, y: 0 } : pedestal, '#ffb070', 3, 0.42);
    this.crown.draw(perch, sprites, this.time, seconds);
    this.effects.draw(this.roles, this.time, seconds);
    if (isFinale) this.celebrate(!wasFinale);
    else this.followCrown(frame, holder);
    this.playToHouse(seconds);
    this.limitSight(isFinale ? undefined : view.own, seconds);

    for (const [index, who] of [view.own, holder].entries()) {
      if (who && !isFinale) peepholes[index]!.set(who.x, who.y + 1, who.z, PEEPHOLE_METRES);
      else peepholes[index]!.w = 0;
    }
    this.backstage.openTo(camera.position);
    this.scene.shineOn(camera.aim);
    display.draw(this.scene, camera);
  }

  private drawCast(own: View['own'], seconds: number): void {
    const { sprites } = this;
    for (const { root } of this.puppets) root.visible = false;
    for (const role of this.roles) {
      const puppet = this.puppets[role.seat]!;
      puppet.root.visible = true;
      puppet.perform(role, this.camera.bearing, seconds);
      sprites.shade(role, 0.8);
      if (role.decay === 'monster') sprites.pool(role, '#5fcf2c', 1.6, 0.3);
    }
    if (!own || own.touchUp) return;
    const spin = own.facing + Math.PI;
    sprites.add(raised(own, 0.1), { stamp: 'heading', colour: '#fff7ea', radius: 1.05, isFlat: true, spin });
  }

  private followCrown({ view, seat, phase }: Frame<View>, holder: Role | undefined): void {
    const { crown, tick } = view;
    if (holder && phase !== 'over' && isHolderSafe(crown, tick, this.config.tuning)) this.effects.shield(holder);
    const isNews = crown.takenAt !== this.takenAt && tick - crown.takenAt < TICKS_PER_SECOND;
    this.takenAt = crown.takenAt;
    if (!isNews || !holder) return;
    this.effects.steal(holder);
    this.puppets[holder.seat]!.jolt(4);
    this.camera.shake(seat === holder.seat || (seat !== undefined && seat === crown.victim) ? 0.22 : 0.06);
    this.cheer = 1;
  }

  private celebrate(hasJustBegun: boolean): void {
    const { pedestal } = stageOf(this.config.map);
    this.cheer = 1;
    this.effects.stream('shower', raised(pedestal, 5.2), 20);
    if (!hasJustBegun) return;
    this.effects.steal(pedestal);
    for (const puppet of this.puppets) puppet.jolt(-6);
  }

  private playToHouse(seconds: number): void {
    const { auditorium } = this.backstage;
    this.cheer = damp(this.cheer, 0, 1, seconds);
    auditorium.animate(this.time, this.cheer);
    const seat = auditorium.seats[Math.floor(Math.random() * auditorium.seats.length)]!;
    this.effects.stream('flash', seat, this.cheer > 0.3 ? 18 : 6);
  }

  private limitSight(own: (Vec3 & { makeup: number }) | undefined, seconds: number): void {
    const { tuning } = this.config;
    const sight = own ? sightMetres(own.makeup, tuning) : Number.POSITIVE_INFINITY;
    this.gloom = damp(this.gloom, Number.isFinite(sight) ? 0.78 : 0, 4, seconds);
    this.shroud.show(raised(own ?? this.camera.aim, 0.6), Math.min(sight, tuning.lowSightMetres), this.gloom);
  }
}

// Renders each frame in 3D: the level, the contestants, the crown, the trails and the effects.
import { type Group, Vector3 } from 'three';
import type { Outcome } from '../../../src/engine/game.ts';
import { floorUnder } from '../../../src/engine/mover.ts';
import { ahead, distance, raised, type Vec3 } from '../../../src/engine/vector.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import { peepholes } from '../../../src/kit/toon/material.ts';
import { damp } from '../../../src/kit/toon/motion.ts';
import type { Display } from '../../../src/kit/toon/renderer.ts';
import { ToonScene } from '../../../src/kit/toon/scene.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import { isHolderSafe } from '../rules/crown.ts';
import { isFrenzy } from '../rules/frenzy.ts';
import { BUILD, stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { type Shot, StageCamera } from './camera/camera.ts';
import { Gloom } from './camera/gloom.ts';
import { Hands } from './camera/hands.ts';
import { lookOf, usualLook } from './cast/looks.ts';
import { Puppet } from './cast/puppet.ts';
import { type Role, rolesIn } from './cast/roles.ts';
import { CEREMONY, ceremonyAt, spotsOf } from './ceremony/ceremony.ts';
import { buildPodium } from './ceremony/podium.ts';
import { CrownPiece } from './crown.ts';
import { Effects } from './effects.ts';
import type { Happenings } from './happenings.ts';
import { drawMats } from './set/mats.ts';
import { THEMES } from './set/themes.ts';
import { Venue } from './set/venue.ts';
import { createSprites, type StageSprites } from './stamps.ts';
import type { Tableau } from './tableau.ts';
import { Trails } from './trails.ts';

const PEEPHOLE_METRES = 1.45;
const HEAD = { height: 1.6, radius: 0.7 };

export class Show {
  readonly scene: ToonScene;
  readonly camera = new StageCamera();
  readonly puppets: Puppet[];
  /** Everyone who was drawn in the last frame. */
  roles: Role[] = [];
  private readonly config: Config;
  private readonly display: Display;
  private readonly sprites: StageSprites;
  private readonly venue: Venue;
  private readonly crown: CrownPiece;
  private readonly trails: Trails;
  private readonly effects: Effects;
  private readonly gloom = new Gloom();
  private readonly hands = new Hands();
  private readonly hanging = new Vector3();
  private podium: Group | undefined;
  private time = 0;
  private cheer = 0;

  constructor(config: Config, display: Display) {
    const { map, tuning, players } = config;
    const { vanities, pedestal, world } = stageOf(map);
    this.config = config;
    this.display = display;
    this.sprites = createSprites(1400 + vanities.length * 40, tuning);
    this.sprites.world = world;
    this.scene = new ToonScene(THEMES[map.theme].lighting);
    this.venue = new Venue(map, this.scene);
    this.puppets = times(players, (seat) => new Puppet(usualLook(seat)));
    this.crown = new CrownPiece(pedestal);
    this.trails = new Trails(config);
    this.effects = new Effects(this.sprites, tuning);
    this.scene.add(...[this.venue, this.crown, this.hands, ...this.puppets].map(({ root }) => root));
    this.scene.add(...[this.trails.wet, this.trails.harmless, this.sprites, this.gloom].map(({ mesh }) => mesh));
  }

  /** Updates the scene for one frame of the match. */
  play(frame: Frame<View>, happenings: Happenings, shot: Shot, isFirstPerson: boolean): void {
    const { view, seconds } = frame;
    const { config, sprites, effects } = this;
    const { own, crown, tick } = view;
    this.begin(rolesIn(frame, config), shot, seconds, isFrenzy(tick, config.tuning));
    drawMats(sprites, frame, this.roles, config);
    this.drawCast(seconds);
    this.trails.draw(view, this.roles, sprites);
    const holder = this.roles.find(({ isCrowned }) => isCrowned);
    const inhabited = isFirstPerson ? this.roles.find(({ seat }) => seat === own?.seat) : undefined;
    const perch = holder ? this.puppets[holder.seat]!.perch : crown.holder === undefined ? 'pedestal' : undefined;
    if (perch) sprites.pool(this.floorUnder(holder ?? stageOf(config.map).pedestal), '#ffb070', 3, 0.42);
    this.crown.draw(perch, sprites, this.time, seconds, inhabited?.isCrowned);
    effects.draw(this.roles, this.time, seconds, inhabited);
    if (inhabited) {
      this.puppets[inhabited.seat]!.root.visible = false;
      this.hands.draw(inhabited, lookOf(view, inhabited.seat), this.camera, seconds);
    } else if (own && !own.touchUp) {
      const ring = { stamp: 'heading', colour: '#fff7ea', radius: 1.05, isFlat: true } as const;
      sprites.add(raised(this.floorUnder(own), 0.1), { ...ring, spin: own.facing + Math.PI });
    }
    const isOn = frame.phase !== 'over';
    if (holder && holder !== inhabited && isOn && isHolderSafe(crown, tick, config.tuning)) effects.shield(holder);
    if (isOn && isFrenzy(tick, config.tuning)) effects.frenzy(this.roles);
    this.answer(frame, happenings, holder);
    this.gloom.follow(own, this.camera, config.tuning, seconds);
    for (const [index, who] of (inhabited ? [] : [own, holder]).entries()) {
      if (who) peepholes[index]!.set(who.x, who.y + 1, who.z, PEEPHOLE_METRES);
    }
  }

  /** Updates the scene for one frame of a cutscene. */
  present({ roles, shot, crownLift, cheer }: Tableau, seconds: number): void {
    const { pedestal } = stageOf(this.config.map);
    this.begin(roles, shot, seconds);
    this.drawCast(seconds);
    this.trails.wet.mesh.visible = false;
    this.trails.harmless.mesh.visible = false;
    const wearer = roles.find(({ isCrowned }) => isCrowned);
    const head = wearer && this.puppets[wearer.seat]!.perch;
    (head ? head.getWorldPosition(this.hanging) : this.hanging.copy(pedestal)).y += crownLift;
    this.sprites.pool(pedestal, '#ffb070', 3.4, 0.42);
    this.crown.draw(crownLift ? this.hanging : (head ?? 'pedestal'), this.sprites, this.time, seconds);
    this.effects.draw(roles, this.time, seconds);
    this.cheer = Math.max(this.cheer, cheer);
    if (cheer > 0.6) this.effects.stream('shower', ahead(raised(pedestal, 6), Math.PI, 2), 24);
    this.gloom.mesh.visible = false;
  }

  /** Updates the scene for the ceremony, `sinceBell` seconds after the end. */
  crownWinner(outcome: Outcome, sinceBell: number, seconds: number): void {
    const { config, display } = this;
    const stage = stageOf(config.map);
    if (!this.podium) {
      this.podium = buildPodium(spotsOf(outcome, stage), stage.pedestal);
      this.scene.add(this.podium);
    }
    this.present(ceremonyAt(sinceBell, outcome, config, display.size), seconds);
    if (sinceBell < CEREMONY.crowns || sinceBell - seconds >= CEREMONY.crowns) return;
    this.effects.steal(raised(stage.pedestal, 2.6));
    for (const seat of outcome.winners) this.puppets[seat]!.jolt(-6);
  }

  draw(): void {
    this.scene.shineOn(this.camera.aim);
    this.display.draw(this.scene, this.camera);
  }

  private begin(roles: Role[], shot: Shot, seconds: number, isFrantic = false): void {
    this.time += seconds;
    this.roles = roles;
    this.camera.film(shot, this.display.size, seconds);
    this.sprites.clear();
    this.hands.root.visible = false;
    this.trails.wet.mesh.visible = true;
    this.trails.harmless.mesh.visible = true;
    for (const hole of peepholes) hole.w = 0;
    this.cheer = damp(this.cheer, 0, 0.6, seconds);
    this.venue.play({ roles, cheer: this.cheer, isFrenzy: isFrantic }, this.camera, seconds);
  }

  private floorUnder(at: Vec3): Vec3 {
    return { x: at.x, y: floorUnder(stageOf(this.config.map).world, BUILD, at), z: at.z };
  }

  private drawCast(seconds: number): void {
    const { sprites } = this;
    for (const { root } of this.puppets) root.visible = false;
    for (const role of this.roles) {
      const puppet = this.puppets[role.seat]!;
      const floor = this.podium ? role : this.floorUnder(role);
      // She is hidden when the camera is inside her hair.
      puppet.root.visible = distance(raised(role, HEAD.height), this.camera.position) > HEAD.radius;
      puppet.perform(role, this.camera.bearingFrom(role), seconds);
      sprites.shade(floor, 0.8);
      if (role.decay === 'monster') sprites.pool(floor, '#5fcf2c', 1.6, 0.3);
    }
  }

  private answer({ view, seat }: Frame<View>, happenings: Happenings, holder: Role | undefined): void {
    this.effects.answer(happenings, this.roles, view.own);
    if (happenings.isFrenzyNew) this.camera.shake(0.03);
    if (happenings.isFrenzyNew || happenings.isCrownTaken) this.cheer = 1;
    if (!happenings.isCrownTaken || !holder) return;
    this.effects.steal(holder);
    this.puppets[holder.seat]!.jolt(4);
    this.camera.shake(seat === holder.seat || (seat !== undefined && seat === view.crown.victim) ? 0.022 : 0.005);
  }
}

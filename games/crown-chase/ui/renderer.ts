// Renders each frame in 3D: the level, the contestants, the crown, the trails and the effects.
import { type Fog, type Group, Vector3 } from 'three';
import type { Outcome } from '../../../src/engine/game.ts';
import { floorUnder } from '../../../src/engine/mover.ts';
import { ahead, distance, raised, type Vec3 } from '../../../src/engine/vector.ts';
import type { Frame, LocalPlayer } from '../../../src/kit/screen.ts';
import { peepholes } from '../../../src/kit/toon/material.ts';
import { damp } from '../../../src/kit/toon/motion.ts';
import type { Display } from '../../../src/kit/toon/renderer.ts';
import { ToonScene } from '../../../src/kit/toon/scene.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import { isHolderSafe } from '../rules/crown.ts';
import { isFrenzy } from '../rules/frenzy.ts';
import { sightMetres } from '../rules/makeup.ts';
import { BUILD, stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { type Shot, StageCamera } from './camera/camera.ts';
import { Darkness } from './camera/darkness.ts';
import { ViewModel } from './camera/view-model.ts';
import { buildPodium, CEREMONY, ceremonyAt, spotsOf } from './ceremony/ceremony.ts';
import { type AnimationState, animationsIn } from './characters/animation.ts';
import { Avatar } from './characters/avatar.ts';
import { lookOf, usualLook } from './characters/looks.ts';
import { SharedBones } from './characters/shared-bones.ts';
import { CrownPiece } from './crown.ts';
import type { CutsceneFrame } from './cutscene.ts';
import { Effects } from './effects.ts';
import type { FrameEvents } from './events.ts';
import { Level } from './level/level.ts';
import { drawMats } from './level/mats.ts';
import { THEMES } from './level/themes.ts';
import { createSprites, type StageSprites } from './stamps.ts';
import { Trails } from './trails.ts';

const PEEPHOLE_METRES = 1.45;
const HEAD = { height: 1.6, radius: 0.7 };

export class Renderer {
  readonly scene: ToonScene;
  readonly camera = new StageCamera();
  readonly avatars: Avatar[];
  /** Everyone who was drawn in the last frame. */
  animations: AnimationState[] = [];
  private readonly sprites: StageSprites;
  private readonly level: Level;
  private readonly crown: CrownPiece;
  private readonly trails: Trails;
  private readonly effects: Effects;
  private readonly darkness = new Darkness();
  private readonly viewModel = new ViewModel();
  private readonly hanging = new Vector3();
  private podium: Group | undefined;
  private time = 0;
  private cheer = 0;

  constructor(
    private readonly config: Config,
    private readonly display: Display,
  ) {
    const { map, tuning, players } = config;
    const { vanities, pedestal, world } = stageOf(map);
    this.sprites = createSprites(1400 + vanities.length * 40, tuning);
    this.sprites.world = world;
    this.scene = new ToonScene(THEMES[map.theme].lighting);
    this.level = new Level(map, this.scene);
    const bones = new SharedBones();
    this.avatars = times(players, (seat) => new Avatar(usualLook(seat), false, (mesh) => bones.adopt(mesh, seat)));
    this.crown = new CrownPiece(pedestal);
    this.trails = new Trails(config);
    this.effects = new Effects(this.sprites, tuning);
    this.scene.add(...[this.level, this.crown, this.viewModel, ...this.avatars].map(({ root }) => root));
    this.scene.add(...[this.trails.wet, this.trails.harmless, this.sprites, this.darkness].map(({ mesh }) => mesh));
  }

  /** Updates the scene for one frame of the match. */
  play(frame: Frame<View>, events: FrameEvents, shot: Shot, isFirstPerson: boolean): void {
    const { view, seconds } = frame;
    const { config, sprites, effects } = this;
    const { own, crown, tick } = view;
    this.begin(animationsIn(frame, config), shot, seconds, isFrenzy(tick, config.tuning));
    if (frame.locals) this.cutAway(distance(shot.eye, shot.aim));
    drawMats(sprites, frame, this.animations, config);
    this.drawAvatars(seconds);
    this.trails.draw(view, this.animations, sprites);
    const holder = this.animations.find(({ isCrowned }) => isCrowned);
    const inhabited = isFirstPerson ? this.animations.find(({ seat }) => seat === own?.seat) : undefined;
    const perch = holder ? this.avatars[holder.seat]!.perch : crown.holder === undefined ? 'pedestal' : undefined;
    if (perch) sprites.pool(this.floorUnder(holder ?? stageOf(config.map).pedestal), '#ffb070', 3, 0.42);
    this.crown.draw(perch, sprites, this.time, seconds, inhabited?.isCrowned);
    effects.draw(this.animations, this.time, seconds, inhabited);
    if (inhabited) {
      this.avatars[inhabited.seat]!.root.visible = false;
      this.viewModel.draw(inhabited, lookOf(view, inhabited.seat), this.camera, seconds);
    } else if (own && !own.touchUp) {
      const ring = { stamp: 'heading', colour: '#fff7ea', radius: 1.05, isFlat: true } as const;
      sprites.add(raised(this.floorUnder(own), 0.1), { ...ring, spin: own.facing + Math.PI });
    }
    const isOn = frame.phase !== 'over';
    if (holder && holder !== inhabited && isOn && isHolderSafe(crown, tick, config.tuning)) effects.shield(holder);
    if (isOn && isFrenzy(tick, config.tuning)) effects.frenzy(this.animations);
    this.react(frame, events, holder);
    this.darkness.follow(own, this.camera, config.tuning, seconds);
    const players = frame.locals?.map((local) => this.ringLocal(local)) ?? [own];
    for (const [index, who] of (inhabited ? [] : [holder, ...players]).filter((each) => each !== undefined).entries())
      peepholes[index]!.set(who.x, who.y + 1, who.z, PEEPHOLE_METRES);
  }

  /** Updates the scene for one frame of a cutscene. */
  present({ animations, shot, crownLift, cheer }: CutsceneFrame, seconds: number): void {
    const { pedestal } = stageOf(this.config.map);
    this.begin(animations, shot, seconds);
    this.drawAvatars(seconds);
    this.trails.wet.mesh.visible = false;
    this.trails.harmless.mesh.visible = false;
    const wearer = animations.find(({ isCrowned }) => isCrowned);
    const head = wearer && this.avatars[wearer.seat]!.perch;
    (head ? head.getWorldPosition(this.hanging) : this.hanging.copy(pedestal)).y += crownLift;
    this.sprites.pool(pedestal, '#ffb070', 3.4, 0.42);
    this.crown.draw(crownLift ? this.hanging : (head ?? 'pedestal'), this.sprites, this.time, seconds);
    this.effects.draw(animations, this.time, seconds);
    this.cheer = Math.max(this.cheer, cheer);
    if (cheer > 0.6) this.effects.stream('shower', ahead(raised(pedestal, 6), Math.PI, 2), 24);
    this.darkness.mesh.visible = false;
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
    for (const seat of outcome.winners) this.avatars[seat]!.jolt(-6);
  }

  draw(): void {
    this.scene.shineOn(this.camera.aim);
    this.display.draw(this.scene, this.camera);
  }

  private begin(animations: AnimationState[], shot: Shot, seconds: number, isFrantic = false): void {
    this.time += seconds;
    this.animations = animations;
    this.camera.applyShot(shot, this.display.size, seconds);
    this.sprites.clear();
    this.viewModel.root.visible = false;
    this.cutAway(0);
    this.trails.wet.mesh.visible = true;
    this.trails.harmless.mesh.visible = true;
    for (const hole of peepholes) hole.w = 0;
    this.cheer = damp(this.cheer, 0, 0.6, seconds);
    this.level.play({ animations, cheer: this.cheer, isFrenzy: isFrantic }, this.camera, seconds);
  }

  /** For a camera that is this far outside, takes off the level's shell and starts the fog further off. */
  private cutAway(metres: number): void {
    const [, near, far] = THEMES[this.config.map.theme].lighting.fog;
    this.level.shell.visible = metres === 0;
    const fog = this.scene.fog as Fog;
    fog.near = near + metres;
    fog.far = far + metres;
  }

  /** Rings a player at a shared camera in the colour of her phone, and darkens the floor as far as her poor sight goes. */
  private ringLocal({ seat, colour, own }: LocalPlayer<View>): Vec3 | undefined {
    const { sprites } = this;
    const animation = this.animations.find((each) => each.seat === seat);
    if (!animation) return undefined;
    const floor = raised(this.floorUnder(animation), 0.1);
    sprites.add(floor, { stamp: 'heading', colour, radius: 1.15, isFlat: true, spin: (own?.facing ?? 0) + Math.PI });
    const sight = own ? sightMetres(own.makeup, this.config.tuning) : Number.POSITIVE_INFINITY;
    if (Number.isFinite(sight))
      sprites.add(floor, { stamp: 'disc', colour: '#150828', opacity: 0.35, radius: sight, isFlat: true });
    return animation;
  }

  private floorUnder(at: Vec3): Vec3 {
    return { x: at.x, y: floorUnder(stageOf(this.config.map).world, BUILD, at), z: at.z };
  }

  private drawAvatars(seconds: number): void {
    const { sprites } = this;
    for (const { root } of this.avatars) root.visible = false;
    for (const animation of this.animations) {
      const avatar = this.avatars[animation.seat]!;
      const floor = this.podium ? animation : this.floorUnder(animation);
      // She is hidden when the camera is inside her hair.
      avatar.root.visible = distance(raised(animation, HEAD.height), this.camera.position) > HEAD.radius;
      avatar.perform(animation, this.camera.bearingFrom(animation), seconds);
      sprites.shade(floor, 0.8);
      if (animation.decay === 'monster') sprites.pool(floor, '#5fcf2c', 1.6, 0.3);
    }
  }

  private react({ view, seat }: Frame<View>, events: FrameEvents, holder: AnimationState | undefined): void {
    this.effects.react(events, this.animations, view.own);
    if (events.isFrenzyNew) this.camera.shake(0.03);
    if (events.isFrenzyNew || events.isCrownTaken) this.cheer = 1;
    if (!events.isCrownTaken || !holder) return;
    this.effects.steal(holder);
    this.avatars[holder.seat]!.jolt(4);
    this.camera.shake(seat === holder.seat || (seat !== undefined && seat === view.crown.victim) ? 0.022 : 0.005);
  }
}

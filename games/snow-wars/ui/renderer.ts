// Renders each frame in 3D: the level, the snowmen, the snowballs and the player's own arm.
import { Frustum, Matrix4, Vector3 } from 'three';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { ahead, raised } from '../../../src/engine/vector.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import { ease } from '../../../src/kit/toon/motion.ts';
import type { Display } from '../../../src/kit/toon/renderer.ts';
import { fieldOf, isInWater } from '../rules/field.ts';
import { WATER_LEVEL } from '../rules/ground.ts';
import type { Config, Snowman } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Balls } from './balls.ts';
import { type Bearing, Camera } from './camera.ts';
import { Director, deathShot, FINALE_DEGREES, type Finale, stageFinale } from './director.ts';
import { Effects } from './effects.ts';
import { Level } from './level/level.ts';
import type { OwnBall, Splat } from './own-throws.ts';
import { colourOf } from './palette.ts';
import { cheer } from './snowmen/avatar.ts';
import { dress } from './snowmen/rig.ts';
import { outfitOf, Snowmen } from './snowmen/snowmen.ts';
import { ViewModel } from './view-model.ts';

/** The last knockout gets this long before the picture cuts to the winners. */
const FINALE_DELAY_SECONDS = 1.6;
const STALE_SECONDS = 0.8;
const WATCHING_DEGREES = 76;

const lens = new Matrix4();

export class Renderer {
  readonly camera: Camera;
  readonly level: Level;
  readonly snowmen: Snowmen;
  readonly director: Director;
  private readonly effects = new Effects();
  private readonly frustum = new Frustum();
  private readonly balls: Balls;
  private readonly viewModel: ViewModel;
  private finale: Finale | undefined;
  private felt: { hurtAt: number | undefined; healedAt: number } | undefined;
  private time = 0;
  private sinceEnd = 0;

  constructor(private readonly config: Config) {
    const { effects } = this;
    this.camera = new Camera(fieldOf(config.map).world);
    this.director = new Director(config);
    this.level = new Level(config, effects);
    this.snowmen = new Snowmen(config, effects);
    this.balls = new Balls(config, effects);
    this.viewModel = new ViewModel(config);
    this.level.scene.add(this.snowmen.partModels.root, this.balls.root, this.viewModel.root, effects.sprites.mesh);
  }

  draw(frame: Frame<View>, aim: Bearing, thrown: readonly OwnBall[], splats: readonly Splat[], display: Display): void {
    const { view, seat, seconds, outcome } = frame;
    const { camera, effects, balls, snowmen, config, frustum } = this;
    const isOver = frame.phase === 'over';
    this.time += seconds;
    if (isOver) this.sinceEnd += seconds;
    if (outcome && this.sinceEnd > FINALE_DELAY_SECONDS) this.finale ??= stageFinale(outcome, config);

    this.moveCamera(frame, aim, display.size);
    frustum.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    effects.begin(camera.position, seconds);
    snowmen.partModels.clear();
    balls.clear();
    this.level.draw(frame, camera.position, this.time, this.finale !== undefined);
    if (this.finale) this.celebrate(this.finale, frame);
    else {
      snowmen.draw(frame, camera.position, frustum, this.time);
      balls.drawOwn(isOver ? [] : thrown, splats, this.viewModel.reach);
      balls.drawOthers(view, seat, isOver);
      if (view.own) this.showOwnEffects(view.own, frame.ownTick);
    }
    effects.finish();
    display.draw(this.level.scene, camera);
  }

  private moveCamera({ view, ownTick, seconds, phase }: Frame<View>, aim: Bearing, size: Display['size']): void {
    const { camera, viewModel, finale } = this;
    const { own } = view;
    if (finale) {
      viewModel.hide();
      camera.watch(finale.shot, Number.POSITIVE_INFINITY, seconds);
      // The results take the right half of a wide screen and the lower half of a tall one.
      camera.fit(size, FINALE_DEGREES, size.width > size.height ? { x: 0.25, y: 0 } : { x: 0, y: 0.24 });
    } else if (own && own.diedAt === undefined) {
      camera.inhabit(own, aim, seconds);
      camera.fit(size);
      // The clock stops with the match, but his arm must finish its swing.
      const tick = phase === 'over' ? ownTick + ticksIn(this.sinceEnd) : ownTick;
      viewModel.draw(own, tick, colourOf(own.seat, own.seat, this.config), camera, seconds);
    } else if (!own) {
      const { shot, isCut } = this.director.take(view, seconds);
      viewModel.hide();
      camera.watch(shot, isCut ? Number.POSITIVE_INFINITY : 2.2, seconds);
      camera.fit(size, WATCHING_DEGREES);
    } else {
      viewModel.hide();
      camera.watch(deathShot(own, view.scene), 3.5, seconds);
      // On a tall screen the death card and the scores fill the middle, so his pieces go below them.
      const drop = size.height > size.width ? ease(ownTick - own.diedAt!, 0, ticksIn(0.6)) : 0;
      camera.fit(size, undefined, { x: 0, y: drop * -0.27 });
    }
  }

  /** What happens to the player himself is shown just in front of his eyes. */
  private showOwnEffects(own: Snowman, ownTick: number): void {
    const { camera, effects, felt } = this;
    const { lastHurt, healedAt } = own;
    // A healing is predicted, so the server may move it by a tick or two.
    const isHealed = felt && healedAt - felt.healedAt > ticksIn(STALE_SECONDS);
    const isFresh = (at: number): boolean => ownTick - at < ticksIn(STALE_SECONDS);
    this.felt = { hurtAt: lastHurt?.at, healedAt };
    if (own.diedAt !== undefined) return;
    if (felt && lastHurt && lastHurt.at !== felt.hurtAt && isFresh(lastHurt.at)) {
      camera.kick(lastHurt.yaw);
      effects.play('faceful', camera.localToWorld(new Vector3(0, -0.35, -0.9)));
    }
    if (isHealed && isFresh(healedAt)) effects.play('heal', ahead(raised(own, 0.6), camera.bearing.yaw, 2.6));
    if (!isInWater(fieldOf(this.config.map), own)) return;
    effects.stream('ripple', { ...own, y: WATER_LEVEL + 0.1 }, 4);
    effects.stream('drip', camera.localToWorld(new Vector3(Math.random() * 3 - 1.5, 0.4, -1.6)), 24);
  }

  private celebrate({ winners, shot }: Finale, { seat: viewer }: Frame<View>): void {
    for (const winner of winners) {
      const { seat } = winner;
      dress(this.snowmen.partModels, cheer(winner, this.time + seat * 0.83), outfitOf(seat, viewer, this.config));
      this.effects.shadow(winner, 0.85, 0.55);
    }
    this.effects.stream('confetti', raised(shot.subject, 3.2), 28);
  }
}

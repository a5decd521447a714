// The first-person view model: her gloves, the claw that swipes, and the rim of the crown. They are tiny and nearer to
// the camera than any wall can come, so they never clip.
import { Group, type PerspectiveCamera } from 'three';
import { lerp, radians, TAU } from '../../../../src/engine/maths.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { damp, ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { AnimationState } from '../characters/animation.ts';
import { MONSTERS, type MonsterKind } from '../characters/monsters.ts';
import { GOLD } from '../palette.ts';

/** How deep they are held, in their own units, and how large those are in metres. */
const DEPTH = 2;
const MINIATURE = 0.13;
const STYLE = { ink: 0.009, castsShadow: false, detail: 2.2, rim: 0.15 };
const FINGERS = [-0.5, -0.14, 0.22, 1.15];
const SKIN = { glow: 0.3 };

/** A right hand from behind, with its wrist at the origin. `side` is -1 for a left one. */
function buildHand(side: number, { skin, colour, monster }: Colours, isClaw: boolean): Group {
  const { skin: hide, nails } = MONSTERS[monster];
  const model = new Model(STYLE);
  const [arm, hand, size] = isClaw ? [hide, hide, 1.3] : [skin, '#fff4fb', 1];
  const elbow: Triple = [side * 0.42, -0.95, 0.3];
  model.noodle(arm, [elbow, [0, 0, 0]], [0.11 * size, 0.065 * size], SKIN);
  model.group({ turn: [-0.3, 0, side * 0.4], scale: size }, () => {
    if (!isClaw) model.cylinder(hand, [0, -0.06, 0], [0.115, 0.075, 0.16], SKIN);
    model.hoop(colour, [0, isClaw ? -0.06 : 0.01, 0], 0.078, 0.026, { gloss: 0.8, glow: 0.3 });
    model.ball(hand, [0, 0.13, 0], [0.125, 0.13, 0.075], SKIN);
    for (const angle of FINGERS) {
      const along = (reach: number, z: number): Triple => {
        const length = angle > 1 ? reach * 0.8 : reach;
        return [-side * Math.sin(angle) * length, 0.12 + Math.cos(angle) * length, z];
      };
      model.noodle(hand, [along(0.06, 0), along(0.23, -0.02)], [0.044, 0.036], SKIN);
      if (!isClaw) model.ball(hand, along(0.23, -0.02), 0.036, SKIN);
      else model.noodle(nails, [along(0.22, -0.02), along(0.3, -0.04), along(0.38, -0.12)], [0.04, 0.03, 0], SKIN);
    }
  });
  return model.build().root;
}

/** It hangs over the top of the picture, one unit to either side. */
function buildRim(): Group {
  const model = new Model({ ...STYLE, ink: 0.006 });
  const metal = { gloss: 0.8, glow: 0.6 };
  const along = (share: number, lift: number): Triple => [share * 2 - 1, lift - (share * 2 - 1) ** 2 * 0.12, 0];
  const arc = (lift: number): Triple[] => times(7, (index) => along(index / 6, lift));
  model.noodle(GOLD, arc(0.075), [0.075, 0.075], metal).noodle('#fff', arc(0), [0.022, 0.022], SKIN);
  times(9, (index) => {
    const [x, y] = along((index + 0.5) / 9, 0.062);
    const turn: Triple = [0, 0, TAU / 8];
    model.ball(index % 2 ? '#2fd9ff' : '#ff2d7a', [x, y, 0.08], [0.03, 0.03, 0.015], { ...metal, turn });
  });
  return model.build().root;
}

export interface Colours {
  skin: string;
  colour: string;
  monster: MonsterKind;
}

interface Hand {
  side: number;
  glove: Group;
  claw: Group;
}

export class ViewModel {
  readonly root = new Group();
  private readonly rim = buildRim();
  /** By her colours, which can change until the match starts. */
  private readonly pairs = new Map<string, Hand[]>();
  private stride = 0;
  private bob = 0;
  private lift = -1;
  private crowned = 0;

  constructor() {
    this.root.add(this.rim);
  }

  draw(animation: AnimationState, colours: Colours, camera: PerspectiveCamera, seconds: number): void {
    const { act, effort, progress, isCrowned } = animation;
    const [right, top] = this.frame(camera);
    this.stride += seconds * (act === 'touchUp' ? 17 : 6 + Math.min(effort, 1.5) * 5);
    this.bob = damp(this.bob, prefersCalm() ? 0 : act === 'touchUp' ? 0.7 : Math.min(effort, 1), 9, seconds);
    const lift = act === 'stunned' || act === 'stumble' ? -0.25 : act === 'touchUp' ? 0.12 : 0;
    this.lift = damp(this.lift, lift, 12, seconds);
    this.root.visible = true;
    for (const child of this.root.children) child.visible = false;
    for (const { side, glove, claw } of this.pairIn(colours)) {
      const swipe = act === 'swipe' && side > 0 ? progress : 0;
      const isClaw = swipe > 0 || animation.decay === 'monster';
      const [up, across] = [ease(swipe, 0, 0.2) * ease(swipe, 1.1, 0.55), ease(swipe, 0.15, 0.85)];
      const pump = Math.sin(this.stride) * side * this.bob;
      const hand = isClaw ? claw : glove;
      const x = lerp(side * Math.min(right, 1.6) * 0.6 + up * 0.2, -0.55, across);
      hand.visible = true;
      hand.position.set(x, 0.16 - top + this.lift + pump * 0.07 + up * top * 0.7, -DEPTH - pump * 0.06);
      hand.rotation.z = across * 0.9 + pump * side * 0.06;
      hand.scale.setScalar(1 + up * 0.3);
    }
    this.crowned = damp(this.crowned, Number(isCrowned), 10, seconds);
    this.rim.visible = this.crowned > 0.02;
    // On an upright phone it must reach below the cards.
    const [size, drop] = right < top ? [top * 1.7, 0.145] : [right * 1.04, 0.085];
    this.rim.scale.setScalar(size);
    this.rim.position.set(0, top - size * drop + (1 - this.crowned) * 0.7, -DEPTH);
  }

  private pairIn(colours: Colours): Hand[] {
    const key = colours.skin + colours.colour;
    const known = this.pairs.get(key);
    if (known) return known;
    const pair = [1, -1].map((side) => ({
      side,
      glove: buildHand(side, colours, false),
      claw: buildHand(side, colours, true),
    }));
    this.pairs.set(key, pair);
    for (const hand of pair.flatMap(({ glove, claw }) => [glove, claw])) {
      hand.visible = false;
      this.root.add(hand);
    }
    return pair;
  }

  /** Keeps them the same size on the screen at any field of view. Gives the screen's half width and half height. */
  private frame({ fov, aspect, position, quaternion }: PerspectiveCamera): [number, number] {
    const top = 1 / Math.min(1, aspect * 1.1);
    const across = (Math.tan(radians(fov / 2)) * DEPTH * MINIATURE) / top;
    this.root.position.copy(position);
    this.root.quaternion.copy(quaternion);
    this.root.scale.set(across, across, MINIATURE);
    return [top * aspect, top];
  }
}

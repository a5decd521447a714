// The figures at the front of each line, which walk to their current positions in the fight.
import type { Spot, Vec3 } from '../../../../src/engine/vector.ts';
import { dampAngle } from '../../../../src/kit/toon/motion.ts';
import { Actor, type Cue, type FigureRenderer, type Holding, type Look } from '../../../undead/figures/figures.ts';
import { pulse } from '../../../undead/figures/poses.ts';
import type { Queue } from '../../rules/combat/queue.ts';
import type { FightState } from '../fight/fight-state.ts';
import { type Looks, undeadLook } from '../fight/looks.ts';
import type { TimedEvent } from '../fight/timeline.ts';
import { MARK, maxIn, type Room, type Side, spotIn } from './formation.ts';
import { type Attack, attackWith, kindOf, WEAPON_PROPS } from './weapons.ts';

/** `closer` is how many metres he steps in from his position. */
type PoseChange = Partial<Pick<Cue, 'pose' | 'age' | 'mood' | 'recoil' | 'flash'>> & { closer?: number };

function striking(attack: Attack, age: number): PoseChange {
  if (attack === 'shot' || attack === 'dart')
    return { pose: 'aim', recoil: pulse(age - 0.27, 0.05, 0.3), closer: -0.3 };
  if (attack === 'thrust' || attack === 'saw') return { pose: 'thrust', age };
  return { pose: 'swing', age, closer: attack === 'punch' ? 0.7 : attack === 'blast' ? -0.5 : 0.15 };
}

function personPoseChange({ event, age, hasLanded }: TimedEvent, attack: Attack): PoseChange {
  if (event.kind === 'blow') return striking(attack, age);
  if (event.kind === 'worn-out') return { mood: 'scared' };
  if (event.kind === 'turned') return { pose: 'cower', mood: 'despairing', flash: age * 1.6 };
  if (event.kind !== 'roll' || age < 0.48) return {};
  if (!event.isBite) return { pose: 'dodge', age: age - 0.48, mood: hasLanded ? 'happy' : 'scared' };
  return hasLanded ? { pose: 'struggle', mood: 'hurt', flash: pulse(age - 0.58, 0.03, 0.2) * 0.5 } : { mood: 'scared' };
}

function zombiePoseChange({ event, age, hasLanded }: TimedEvent): PoseChange {
  if (event.kind === 'blow' && hasLanded)
    return { pose: 'stagger', age: age - 0.3, flash: pulse(age - 0.28, 0.02, 0.16) * 0.5 };
  if (event.kind === 'turned') return { pose: 'chew', closer: 1 };
  if (event.kind !== 'roll') return {};
  if (event.isBite && hasLanded) return { pose: 'chew', closer: 1.2 };
  return age < 0.25 ? { pose: 'claw' } : { pose: 'lunge', age: age - 0.25, closer: 0.4 };
}

type FullPose = PoseChange & Pick<Cue, 'pose' | 'holding'>;

function poseOfPerson(
  fightState: FightState,
  person: number,
  isFighting: boolean,
  current: TimedEvent | undefined,
): FullPose {
  const blow = isFighting && current?.event.kind === 'blow' ? current.event : undefined;
  const used = blow?.weapons.map((at) => fightState.scenario.people[person]!.weapons[at]!) ?? [];
  const holding: Holding = {};
  for (const { weapon, grip, usesLeft } of fightState.heldBy(person)) {
    if (usesLeft || used.includes(weapon)) holding[grip] = WEAPON_PROPS[kindOf(weapon.type)];
  }
  if (fightState.winner) return { pose: 'cheer', mood: 'happy', holding };
  const pose = holding.both ? 'heft' : isFighting || holding.left || holding.right ? 'guard' : 'idle';
  const part = isFighting && current ? personPoseChange(current, attackWith(used)) : {};
  return { pose, holding, mood: isFighting ? 'determined' : 'calm', ...part };
}

/** Each figure's pose, including the two duellists' at each moment of an event. */
const poseOfZombie = ({ winner }: FightState, isFighting: boolean, current: TimedEvent | undefined): FullPose => ({
  pose: winner ? 'claw' : 'shamble',
  ...(isFighting && current && zombiePoseChange(current)),
});

export interface Figure {
  readonly actor: Actor;
  readonly at: Vec3;
  yaw: number;
  /** Shown over his head while he waits in line. */
  label: string | undefined;
  /** Seconds for which he stays where he is. */
  rest: number;
}

/** They face each other, but turned a little towards the camera. */
const FACING = 1.12;
const CORPSE_SECONDS = 1.5;

export class Figures {
  /** By `keyOf`. */
  shown = new Map<number, Figure>();
  /** Set from the aspect ratio. */
  room: Room = { from: 2.8, to: 7 };
  /** In the last frame, someone was on his way or falling. */
  isMoving = false;
  private corpses: { figure: Figure; age: number }[] = [];
  private reusable = new Map<string, Figure>();

  constructor(private readonly figureRenderer: FigureRenderer) {}

  /** For another fight. Whoever is in both walks from his old place to his new one. */
  reset(): void {
    for (const figure of this.shown.values()) this.reusable.set(figure.actor.look.key, figure);
    this.shown.clear();
    this.corpses = [];
  }

  fell(zombie: number): void {
    const figure = this.shown.get(keyOf(1, zombie));
    if (figure) this.corpses.push({ figure, age: 0 });
  }

  turn(person: number, zombie: number, look: Look): void {
    const figure = this.shown.get(keyOf(-1, person));
    if (!figure) return;
    figure.actor.look = look;
    this.shown.set(keyOf(1, zombie), Object.assign(figure, { rest: 0.6 }));
  }

  draw(fightState: FightState, looks: Looks, current: TimedEvent | undefined, seconds: number): void {
    const [before, shown] = [this.shown, new Map<number, Figure>()];
    this.isMoving = this.corpses.length > 0;
    for (const side of [-1, 1] as const) {
      const places = this.placesIn(side < 0 ? fightState.people : fightState.zombies, side, fightState.isDuelling);
      // The winners take the middle of the street.
      const room =
        fightState.winner && fightState.duel
          ? { from: 1.2 - this.room.to, to: this.room.to - 1.2, isCentred: true }
          : this.room;
      for (const [id, place] of places) {
        const isFighting = place < 0;
        const part =
          side < 0 ? poseOfPerson(fightState, id, isFighting, current) : poseOfZombie(fightState, isFighting, current);
        const goal = isFighting
          ? { x: side * (MARK.x - (part.closer ?? 0)), z: MARK.z }
          : spotIn(room, side, place, places.length);
        const figure =
          before.get(keyOf(side, id)) ??
          this.enter(side < 0 ? looks.person(id, false) : undeadLook(looks, fightState, id), side, goal);
        const name = side < 0 ? fightState.scenario.people[id]!.name : fightState.undead[id]!.formerName;
        figure.label = isFighting ? undefined : name;
        shown.set(keyOf(side, id), figure);
        const walking = walk(figure, goal, side, isFighting, seconds);
        this.isMoving ||= Boolean(walking.speed || figure.rest);
        this.figureRenderer.draw(figure.actor, { ...part, ...walking }, seconds);
      }
    }
    this.shown = shown;
    this.reusable.clear();
    this.corpses = this.corpses.filter((corpse) => {
      corpse.age += seconds;
      const { figure, age } = corpse;
      const at = { x: figure.at.x + Math.min(age, 0.4), y: -Math.max(0, age - 0.8) * 2, z: figure.at.z + 0.3 };
      this.figureRenderer.draw(figure.actor, { at, yaw: -1.5, pose: 'fall', age }, seconds);
      return age < CORPSE_SECONDS;
    });
  }

  /** The duellist's place is -1. The last in a long line is kept too, so that he is seen to walk off. */
  private placesIn({ items, head }: Queue<number>, side: Side, isDuelling: boolean): [id: number, place: number][] {
    const max = maxIn(this.room);
    const ids = items.slice(head, head + max);
    if (items.length - head > max && this.shown.has(keyOf(side, items.at(-1)!))) ids.push(items.at(-1)!);
    return ids.map((id, at) => [id, at - Number(isDuelling)]);
  }

  private enter(look: Look, side: Side, at: Spot): Figure {
    const known = this.reusable.get(look.key);
    this.reusable.delete(look.key);
    return known ?? { actor: new Actor(look), at: { ...at, y: 0 }, yaw: -side * FACING, label: undefined, rest: 0 };
  }
}

const keyOf = (side: Side, id: number): number => side * (id + 1);

function walk(figure: Figure, goal: Spot, side: Side, isFighting: boolean, seconds: number): Omit<Cue, 'pose'> {
  const { at } = figure;
  const [east, south] = [goal.x - at.x, goal.z - at.z];
  const metres = Math.hypot(east, south);
  figure.rest = Math.max(0, figure.rest - seconds);
  const pace = isFighting ? 4 + metres * 3 : side < 0 ? 5.5 : 3.4;
  const speed = figure.rest || metres < 0.01 ? 0 : pace;
  const share = speed && Math.min(1, (speed * seconds) / metres);
  at.x += east * share;
  at.z += south * share;
  const course = Math.atan2(east, south);
  const isFar = speed && metres * (1 - share) > 1.3;
  figure.yaw = dampAngle(figure.yaw, figure.rest ? 0 : isFar ? course : -side * FACING, 12, seconds);
  return { at, yaw: figure.yaw, speed: share < 1 ? speed : 0, course };
}

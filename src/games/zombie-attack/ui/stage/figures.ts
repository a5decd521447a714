// The front of each line, as figures who walk to wherever the fight now puts them.
import { Actor, type Cue, type Holding, type Look, type Troupe } from '../../../../kit/cast/cast.ts';
import { dampAngle } from '../../../../kit/toon/motion.ts';
import type { Spot, Vec3 } from '../../../../sim/vector.ts';
import type { Queue } from '../../rules/combat/queue.ts';
import { type Casting, undeadLook } from '../fight/casting.ts';
import type { Ledger } from '../fight/ledger.ts';
import type { Beat } from '../fight/reel.ts';
import { type Part, personsPart, zombiesPart } from './acting.ts';
import { WEAPON_PROPS } from './weapon-props.ts';
import { attackWith, kindOf } from './weaponry.ts';

/** People stand on the left. */
export type Side = -1 | 1;

export interface Figure {
  readonly actor: Actor;
  readonly at: Vec3;
  yaw: number;
  /** Shown over his head while he waits in line. */
  label: string | undefined;
  /** Seconds for which he stays where he is. */
  rest: number;
}

export const MARK = { x: 1.35, z: 2.2 };
/** They face each other, but a little towards the audience. */
const FACING = 1.12;
const CORPSE_SECONDS = 1.5;

export class Figures {
  /** By `keyOf`. */
  shown = new Map<number, Figure>();
  /** How many stand abreast before the line bends back. */
  abreast = 6;
  private corpses: { figure: Figure; age: number }[] = [];
  private understudies = new Map<string, Figure>();
  private readonly troupe: Troupe;

  constructor(troupe: Troupe) {
    this.troupe = troupe;
  }

  /** For another fight. Whoever is in both walks from his old place to his new one. */
  recast(): void {
    for (const figure of this.shown.values()) this.understudies.set(figure.actor.look.key, figure);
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

  draw(ledger: Ledger, casting: Casting, beat: Beat | undefined, seconds: number): void {
    const [before, shown] = [this.shown, new Map<number, Figure>()];
    for (const side of [-1, 1] as const) {
      for (const [id, place] of this.placesIn(side < 0 ? ledger.people : ledger.zombies, side, ledger.isDuelling)) {
        const isFighting = place < 0;
        const part = side < 0 ? partOfPerson(ledger, id, isFighting, beat) : partOfZombie(ledger, isFighting, beat);
        const goal = isFighting ? { x: side * (MARK.x - (part.closer ?? 0)), z: MARK.z } : this.spotOf(side, place);
        const figure =
          before.get(keyOf(side, id)) ??
          this.enter(side < 0 ? casting.person(id, false) : undeadLook(casting, ledger, id), side, goal);
        const name = side < 0 ? ledger.scenario.people[id]!.name : ledger.undead[id]!.formerName;
        figure.label = isFighting ? undefined : name;
        shown.set(keyOf(side, id), figure);
        const walking = walk(figure, goal, side, isFighting, seconds);
        this.troupe.draw(figure.actor, { ...part, ...walking }, seconds);
      }
    }
    this.shown = shown;
    this.understudies.clear();
    this.corpses = this.corpses.filter((corpse) => {
      corpse.age += seconds;
      const { figure, age } = corpse;
      const at = { x: figure.at.x + Math.min(age, 0.4), y: -Math.max(0, age - 0.8) * 2, z: figure.at.z + 0.3 };
      this.troupe.draw(figure.actor, { at, yaw: -1.5, pose: 'fall', age }, seconds);
      return age < CORPSE_SECONDS;
    });
  }

  /** The duellist's place is -1. The last in a long line is kept too, so that he is seen to walk off. */
  private placesIn({ items, head }: Queue<number>, side: Side, isDuelling: boolean): [id: number, place: number][] {
    const most = Math.max(9, this.abreast * 3);
    const ids = items.slice(head, head + most);
    if (items.length - head > most && this.shown.has(keyOf(side, items.at(-1)!))) ids.push(items.at(-1)!);
    return ids.map((id, at) => [id, at - Number(isDuelling)]);
  }

  private spotOf(side: Side, place: number): Spot {
    const { abreast } = this;
    const [row, file] = [Math.floor(place / abreast), place % abreast];
    const first = abreast > 3 ? 2.8 : 2.2;
    return {
      x: side * (first + file * 0.95 - row * 0.15),
      z: (abreast > 3 ? 0.2 - row * 2.4 : -0.6 - row * 2) - (file % 2) * 1.1,
    };
  }

  private enter(look: Look, side: Side, at: Spot): Figure {
    const known = this.understudies.get(look.key);
    this.understudies.delete(look.key);
    return known ?? { actor: new Actor(look), at: { ...at, y: 0 }, yaw: -side * FACING, label: undefined, rest: 0 };
  }
}

const keyOf = (side: Side, id: number): number => side * (id + 1);

type Played = Part & Pick<Cue, 'pose' | 'holding'>;

function partOfPerson(ledger: Ledger, person: number, isFighting: boolean, beat: Beat | undefined): Played {
  const blow = isFighting && beat?.event.kind === 'blow' ? beat.event : undefined;
  const used = blow?.weapons.map((at) => ledger.scenario.people[person]!.weapons[at]!) ?? [];
  const holding: Holding = {};
  for (const { weapon, grip, usesLeft } of ledger.heldBy(person)) {
    if (usesLeft || used.includes(weapon)) holding[grip] = WEAPON_PROPS[kindOf(weapon.type)];
  }
  if (ledger.winner) return { pose: 'cheer', mood: 'happy', holding };
  const pose = holding.both ? 'heft' : isFighting || holding.left || holding.right ? 'guard' : 'idle';
  const part = isFighting && beat ? personsPart(beat, attackWith(used)) : {};
  return { pose, holding, mood: isFighting ? 'determined' : 'calm', ...part };
}

const partOfZombie = ({ winner }: Ledger, isFighting: boolean, beat: Beat | undefined): Played => ({
  pose: winner ? 'claw' : 'shamble',
  ...(isFighting && beat && zombiesPart(beat)),
});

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

// Continuous sounds: the horde, the shields, gates being pushed, footsteps and a heartbeat. Each has its own rate
// limit, so a thousand zombies make no more sounds than a dozen.
import { lerp } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { busTick } from '../../rules/bus.ts';
import { ticksIn } from '../../rules/clock.ts';
import type { Config } from '../../rules/state.ts';
import { townOf } from '../../rules/town.ts';
import type { View, ZombieView } from '../../rules/view.ts';
import { actionOf, isAtWork } from '../figures/walker.ts';
import { LOW } from '../town/shield.ts';
import { at } from './cues.ts';
import { type Cue, DRONE_SECONDS } from './sounds.ts';
import { voiceOf } from './voices.ts';

const EARSHOT_METRES = 20;
/** One zombie groans this often, and no horde more often than the second. */
const GROAN_SECONDS = { alone: 4, min: 0.45 };
const STRIDE_METRES = 1.35;
const STEPS_HEARD_METRES = 9;
/** A longer move in one frame is a seek or a change of body. */
const LONGEST_MOVE_METRES = 3;
const FAINT_HEALTH = 30;

const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)]!;

export function watchAmbience(config: Config): (frame: Frame<View>, ear: Spot) => Cue[] {
  const { tuning } = config;
  const { sites, map, hasGates } = townOf(config);
  const beats = new Map<string, number>();
  const gaits = new Map<number, Spot & { metres: number }>();
  const gates = sites.map(() => 0);
  let time = 0;

  function isDue(beat: string, seconds: number, looseness = 0): boolean {
    if (time - (beats.get(beat) ?? Number.NEGATIVE_INFINITY) < seconds) return false;
    beats.set(beat, time + Math.random() * looseness * seconds);
    return true;
  }

  function* horde({ zombies, tick }: View, ear: Spot): Generator<Cue> {
    const near = zombies.filter((zombie) => flatDistance(zombie, ear) < EARSHOT_METRES);
    if (!near.length) return;
    if (isDue('groan', Math.max(GROAN_SECONDS.min, GROAN_SECONDS.alone / near.length ** 0.7), 0.6)) {
      // Takes the nearer of two random zombies, so that close ones are heard most.
      const [one, other] = [anyOf(near), anyOf(near)];
      const zombie = flatDistance(one, ear) < flatDistance(other, ear) ? one : other;
      const name = zombie.prey === undefined ? anyOf(['groan', 'moan'] as const) : anyOf(['snarl', 'moan'] as const);
      yield { name, from: at(zombie), pitch: voiceOf(zombie.was?.look ?? zombie.id) };
    }
    function* chorus(name: Cue['name'], seconds: number, isAtIt: (zombie: ZombieView) => boolean): Generator<Cue> {
      const busy = near.filter(isAtIt);
      if (busy.length && isDue(name, seconds, 0.5)) yield { name, from: at(anyOf(busy)) };
    }
    yield* chorus('chew', 0.4, ({ held }) => held !== undefined);
    yield* chorus('claw', 0.5, (zombie) => isAtWork(zombie) && actionOf(zombie) === 'claw');
    yield* chorus('unearth', 0.5, ({ bornAt, was }) => !was && bornAt > 0 && tick - bornAt < ticksIn(0.4));
  }

  function* machines({ shelters, home, isLeaving, tick }: View): Generator<Cue> {
    for (const [index, site] of sites.entries()) {
      const { shield, gateProgress } = shelters[index]!;
      const share = shield / tuning.shield.max;
      if (shield > 0 && isDue(`hum ${index}`, DRONE_SECONDS))
        yield { name: share < LOW ? 'sputter' : 'hum', from: at(site) };
      const isFailing = index === home && !isLeaving && shield > 0 && share < LOW;
      if (isFailing && isDue('alarm', lerp(1, 4, share / LOW))) yield { name: 'alarm', from: at(site) };
      if (gateProgress > gates[index]! && isDue(`gate ${index}`, 0.22)) {
        yield { name: 'rattle', from: at(site.gate), pitch: 0.85 + gateProgress * 0.4 };
      }
      gates[index] = gateProgress;
    }
    if (hasGates && tick >= busTick(tuning) && isDue('engine', DRONE_SECONDS))
      yield { name: 'engine', from: at(map.busStop) };
  }

  function* bodies({ people, own }: View, ear: Spot): Generator<Cue> {
    for (const person of people) {
      if (person.fate !== 'alive') continue;
      const isOwn = own?.body === 'person' && own.id === person.id;
      const { x, z } = isOwn ? own : person;
      const gait = gaits.get(person.id) ?? { x, z, metres: 0 };
      const moved = flatDistance(gait, { x, z });
      const metres = gait.metres + (moved < LONGEST_MOVE_METRES ? moved : 0);
      gaits.set(person.id, { x, z, metres: metres % STRIDE_METRES });
      if (metres >= STRIDE_METRES && flatDistance({ x, z }, ear) < STEPS_HEARD_METRES) {
        yield {
          name: 'step',
          from: isOwn ? undefined : at(person),
          gain: isOwn ? 1 : 0.5,
          pitch: person.load ? 0.75 : 1,
        };
      }
      const isFading = isOwn && (person.holders > 0 || person.health < FAINT_HEALTH);
      if (isFading && isDue('heart', person.holders ? 0.5 : 1)) yield { name: 'heartbeat' };
    }
  }

  return ({ view, seconds }, ear) => {
    time += seconds;
    return [...horde(view, ear), ...machines(view), ...bodies(view, ear)];
  };
}

// One-off sounds: events, shouts, the player's own gun, gates that shut and the bus.
import type { Spot, Vec3 } from '../../../../src/engine/vector.ts';
import { watchStamps } from '../../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { busTick } from '../../rules/bus.ts';
import { ticksIn } from '../../rules/clock.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Config } from '../../rules/state.ts';
import { townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import type { Cue } from './sounds.ts';
import { voiceOf } from './voices.ts';

/** These concern the whole group, so they are not positional. */
const ANNOUNCED: readonly GameEvent['kind'][] = ['wave', 'joined', 'moved', 'leaving'];
const SHELLS_A_RELOAD = 3;

export const at = ({ x, z }: Spot): Vec3 => ({ x, y: 0, z });

function* cuesOf(event: GameEvent, { own, people }: View): Generator<Cue> {
  const { kind, who, which, to, supply, isNews } = event;
  const isOwn = own?.body === 'person' && own.id === who;
  const from = (isOwn && kind !== 'kill' && kind !== 'shieldShot') || ANNOUNCED.includes(kind) ? undefined : at(event);
  if (kind === 'shot') {
    // His own shot was heard when he fired it.
    if (!isOwn) yield { name: 'shot', from, gain: 0.75, pitch: 1.15 };
    if (to) yield { name: which === undefined ? 'miss' : 'hit', from: at(to) };
  } else if (kind === 'death') {
    yield { name: kind, from, pitch: voiceOf(people.find(({ id }) => id === who)?.look ?? 0) };
  } else if (kind === 'delivered' && supply === 'fuel') {
    yield { name: 'refuelled', from, gain: isNews ? 1 : 0.5 };
  } else yield { name: kind, from };
}

export function watchCues(config: Config): (frame: Frame<View>, fresh: readonly GameEvent[]) => Cue[] {
  const { tuning } = config;
  const { sites, hasGates, map } = townOf(config);
  const isNews = watchStamps();
  let shells = 0;

  function* gun({ view: { own }, ownTick }: Frame<View>): Generator<Cue> {
    if (own?.body !== 'person') return;
    // The server may move a predicted shot by a tick or two, which does not make it another shot.
    const slack = ticksIn(tuning.gun.shotSeconds) / 2;
    if (own.shotAt > 0 && isNews('shot', own.shotAt, ownTick, slack)) yield { name: 'shot' };
    const loaded = Math.ceil(own.reloading * SHELLS_A_RELOAD);
    if (loaded > shells) yield { name: 'shell', pitch: 0.9 + loaded * 0.1 };
    shells = loaded;
  }

  function* shouts({ people, own, tick }: View): Generator<Cue> {
    for (const person of people) {
      const { id, shout, shoutedAt, look } = person;
      if (!shout || !isNews(`shout ${id}`, shoutedAt, tick, 0)) continue;
      const isOwn = own?.body === 'person' && own.id === id;
      yield { name: `say ${shout}`, from: isOwn ? undefined : at(person), pitch: voiceOf(look) };
    }
  }

  function* town({ shelters, tick }: View): Generator<Cue> {
    if (!hasGates) return;
    for (const [index, { gateOpenUntil }] of shelters.entries()) {
      if (gateOpenUntil <= 0 || tick < gateOpenUntil || !isNews(`gate ${index}`, gateOpenUntil, tick, 0)) continue;
      yield { name: 'gateShut', from: at(sites[index]!.gate) };
    }
    if (tick >= busTick(tuning) && isNews('bus', busTick(tuning), tick))
      yield { name: 'busHorn', from: at(map.busStop) };
  }

  return (frame, fresh) => {
    const { view } = frame;
    return [...gun(frame), ...fresh.flatMap((event) => [...cuesOf(event, view)]), ...shouts(view), ...town(view)];
  };
}

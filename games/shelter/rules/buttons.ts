// What a player's two buttons do depends on where he stands. `use` acts on what is at hand, and `call` on his group.
import { flatDistance } from '../../../src/engine/vector.ts';
import { BOARDING_METRES, board, callOut, isBusDue, isBusHere } from './bus.ts';
import { comfort, isBroken, isWayClear } from './despair.ts';
import { shout } from './events.ts';
import { dropLoad, sourcesOf, takeLoad } from './loads.ts';
import { NOBODY, type Person } from './state.ts';
import { invite, join, wouldJoin } from './strangers.ts';
import { groupOf, isInTown, nearest, type World } from './world.ts';

export const USE_OFFERS = ['board', 'comfort', 'invite', 'take', 'drop'] as const;
export type UseOffer = (typeof USE_OFFERS)[number];

export const CALL_OFFERS = ['leave', 'join', 'escort', 'dismiss'] as const;
export type CallOffer = (typeof CALL_OFFERS)[number];

export const TALK_METRES = 3;
const TAKE_METRES = 2.4;

interface Offer<Kind> {
  kind: Kind;
  accept(): void;
}

const withinEarshot = (player: Person, { state }: World, isWanted: (person: Person) => boolean): Person | undefined =>
  nearest(
    state.people.filter(
      (person) => isWanted(person) && isInTown(person) && flatDistance(person, player) <= TALK_METRES,
    ),
    player,
  );

export function useOffer(player: Person, world: World): Offer<UseOffer> | undefined {
  const { state, town, tuning } = world;
  if (player.holders) return undefined;
  const broken = withinEarshot(player, world, (person) => isBroken(person) && person.home === state.home);
  if (broken && isWayClear(broken, state.zombies, tuning.despair.clearMetres)) {
    return { kind: 'comfort', accept: () => comfort(world, broken, player) };
  }
  const stranger = withinEarshot(player, world, ({ home }) => home !== state.home);
  const canInvite = stranger && wouldJoin(stranger, state);
  if (!canInvite && isBusHere(world) && flatDistance(player, town.map.busStop) <= BOARDING_METRES) {
    return { kind: 'board', accept: () => board(world, player) };
  }
  const source = player.load ? undefined : nearest(sourcesOf(world), player);
  if (source && flatDistance(source, player) <= TAKE_METRES) {
    return { kind: 'take', accept: () => takeLoad(world, player, source, source.supply) };
  }
  if (stranger) return { kind: 'invite', accept: () => invite(world, stranger) };
  return player.load && { kind: 'drop', accept: () => dropLoad(state, player) };
}

export function callOffer(player: Person, world: World): Offer<CallOffer> | undefined {
  const { state } = world;
  if (state.isLeaving) return undefined;
  if (isBusDue(world)) return { kind: 'leave', accept: () => callOut(world, player) };
  const host = withinEarshot(player, world, ({ home }) => home !== undefined && home !== state.home);
  if (host) return { kind: 'join', accept: () => join(world, host) };
  if (!groupOf(state, state.home).some(({ role }) => role === 'defender')) return undefined;
  const isCovered = state.escorted === player.id;
  function accept(): void {
    state.escorted = isCovered ? NOBODY : player.id;
    shout(state, player, isCovered ? 'standDown' : 'coverMe');
  }
  return { kind: isCovered ? 'dismiss' : 'escort', accept };
}

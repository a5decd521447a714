// What one seat may know: his own group wherever it is, the state of the shelters and shops, and what is near him.
// Every agent includes its plan, so that the overlay needs no request and works on a paused or recorded view.
import type { GameView, Viewer } from '../../../src/engine/game.ts';
import { atan2 } from '../../../src/engine/maths.ts';
import type { Spot, Vec3 } from '../../../src/engine/vector.ts';
import { type CallOffer, callOffer, type UseOffer, useOffer } from './buttons.ts';
import type { GameEvent } from './events.ts';
import { speedOf } from './people/steering.ts';
import type { Person, Player, Shelter, State, Zombie } from './state.ts';
import { type Config, type Load, type Mind, type Mover, NOBODY } from './state.ts';
import { bodyOf, metresToNearest, viewpointOf, type World, worldOf } from './world.ts';
import { zombieSpeed } from './zombies/steering.ts';

/** A client is sent nothing that is further than this from its player, but for his group and its news. */
export const NEAR_METRES = 30;

type SharedKey = 'id' | 'x' | 'z' | 'seat' | 'health' | 'hurtAt';

/** A person as anyone sees him. `health`, `fullness` and `despair` are whole numbers out of 100. */
export interface PersonView
  extends Mind,
    Pick<
      Person,
      SharedKey | 'role' | 'name' | 'look' | 'fate' | 'home' | 'rounds' | 'shotAt' | 'load' | 'hasKit' | 'job'
    >,
    Pick<Person, 'holders' | 'fullness' | 'despair' | 'spirit' | 'shout' | 'shoutedAt'> {
  facing: number;
}

/** A zombie as anyone sees it. `prey` and `held` are the ids of people. */
export interface ZombieView extends Mind, Pick<Zombie, SharedKey | 'bornAt' | 'was'> {
  facing: number;
  prey: number | undefined;
  held: number | undefined;
}

/** The player's own body, in enough detail to predict its running and shooting. Without one, it is where he fell. */
export interface Own extends Vec3, Mover, Pick<Player, 'body' | 'id'> {
  facing: number;
  /** His top speed now. It is 0 while he is held, on the bus or between lives. */
  speed: number;
  rounds: number;
  shotAt: number;
  nextShotAt: number;
  /** From 0 to 1. */
  reloading: number;
  /** What his two buttons would do now. */
  use: UseOffer | undefined;
  call: CallOffer | undefined;
}

export interface View extends GameView<Own>, Pick<State, 'home' | 'isLeaving' | 'waves' | 'overAt'> {
  /** By seat. */
  readonly players: readonly Pick<Player, 'body' | 'id' | 'kills'>[];
  /** The players' group, with its dead and those on the bus, and the strangers who are near. */
  readonly people: readonly PersonView[];
  readonly zombies: readonly ZombieView[];
  /** By site of the town. */
  readonly shelters: readonly Shelter[];
  /** By shop of the map: the loads that it has left. In `classic` they never fall. */
  readonly shops: readonly number[];
  readonly loads: readonly Load[];
  /** The events of the last second. An interpolated view may list some a few ticks early. */
  readonly happenings: readonly GameEvent[];
  /** The id of the player whom the defenders cover. */
  readonly escorted: number | undefined;
}

const idOf = (id: number): number | undefined => (id === NOBODY ? undefined : id);

const personViewOf = (person: Person): PersonView => ({
  id: person.id,
  x: person.x,
  z: person.z,
  facing: atan2(person.headingX, person.headingZ),
  seat: person.seat,
  health: Math.ceil(person.health),
  hurtAt: person.hurtAt,
  role: person.role,
  name: person.name,
  look: person.look,
  fate: person.fate,
  home: person.home,
  rounds: person.rounds,
  shotAt: person.shotAt,
  load: person.load,
  hasKit: person.hasKit,
  job: person.job,
  holders: person.holders,
  fullness: Math.ceil(person.fullness),
  despair: Math.floor(person.despair),
  spirit: person.spirit,
  shout: person.shout,
  shoutedAt: person.shoutedAt,
  plan: person.plan,
  step: person.step,
  workingSince: person.workingSince,
  dropped: person.dropped,
  droppedAt: person.droppedAt,
});

const zombieViewOf = (zombie: Zombie): ZombieView => ({
  id: zombie.id,
  x: zombie.x,
  z: zombie.z,
  facing: atan2(zombie.headingX, zombie.headingZ),
  seat: zombie.seat,
  health: Math.ceil(zombie.health),
  hurtAt: zombie.hurtAt,
  bornAt: zombie.bornAt,
  was: zombie.was,
  prey: idOf(zombie.prey),
  held: idOf(zombie.held),
  plan: zombie.plan,
  step: zombie.step,
  workingSince: zombie.workingSince,
  dropped: zombie.dropped,
  droppedAt: zombie.droppedAt,
});

export function ownOf(player: Player, world: World): Own {
  const body = bodyOf(world.state, player);
  const person = player.body === 'person' ? (body as Person) : undefined;
  const isInTown = person?.fate === 'alive';
  return {
    x: (body ?? player.lost).x,
    y: 0,
    z: (body ?? player.lost).z,
    vx: body?.vx ?? 0,
    vz: body?.vz ?? 0,
    body: player.body,
    id: player.id,
    facing: body ? atan2(body.headingX, body.headingZ) : 0,
    speed: person ? speedOf(person, world) : body ? zombieSpeed(body as Zombie, world) : 0,
    rounds: isInTown ? person.rounds : 0,
    shotAt: person?.shotAt ?? 0,
    nextShotAt: person?.nextShotAt ?? 0,
    reloading: person?.reloading ?? 0,
    use: isInTown ? useOffer(person, world)?.kind : undefined,
    call: isInTown ? callOffer(person, world)?.kind : undefined,
  };
}

function zombiesNear(viewpoints: readonly Spot[], { zombies }: State): ZombieView[] {
  const seen: ZombieView[] = [];
  for (const zombie of zombies) {
    if (zombie.isAhead || zombie.health <= 0) continue;
    if (metresToNearest(viewpoints, zombie.x, zombie.z) <= NEAR_METRES) seen.push(zombieViewOf(zombie));
  }
  return seen;
}

export function view(state: State, viewer: Viewer, config: Config): View {
  const seated = viewer === 'spectator' ? undefined : state.players[viewer]!;
  const isAboard = seated?.body === 'person' && state.people[seated.id]!.fate === 'escaped';
  // Someone who is out of the town watches those who are still in it.
  const viewpoints = (seated && !isAboard ? [seated] : state.players).map((each) => viewpointOf(state, each));
  const isNear = ({ x, z }: Spot): boolean => metresToNearest(viewpoints, x, z) <= NEAR_METRES;
  return {
    tick: state.tick,
    own: seated && ownOf(seated, worldOf(state, config)),
    players: state.players.map(({ body, id, kills }) => ({ body, id, kills })),
    people: state.people.filter((person) => person.home === state.home || isNear(person)).map(personViewOf),
    zombies: zombiesNear(viewpoints, state),
    shelters: state.shelters.map((shelter) => ({ ...shelter })),
    shops: state.shops.slice(),
    loads: state.loads.filter(isNear),
    happenings: state.happenings.filter((event) => event.isNews || isNear(event)),
    home: state.home,
    escorted: idOf(state.escorted),
    isLeaving: state.isLeaving,
    waves: state.waves,
    overAt: state.overAt,
  };
}

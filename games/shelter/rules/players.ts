// Applies a player's input to the body that he controls, and chooses his next body when that one dies.
import { cos, sin } from '../../../src/engine/maths.ts';
import { isPushed } from '../../../src/engine/stick.ts';
import { NEVER } from '../../../src/engine/ticks.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { attack, canAttack, letGo, REACH_METRES } from './attacks.ts';
import { callOffer, useOffer } from './buttons.ts';
import { ticksIn } from './clock.ts';
import { record } from './events.ts';
import { isIntoGate } from './gates.ts';
import { fire, reload, reloadSeconds, roundsDue } from './gun.ts';
import { couldEat, eat } from './hunger.ts';
import type { Input } from './input.ts';
import { bayOf, deliver, dropLoad } from './loads.ts';
import { advanceByStick, collide } from './movement.ts';
import { speedOf } from './people/steering.ts';
import { type Agent, NOBODY, OUTSIDE, type Person, type Player, type State, type Zombie } from './state.ts';
import { bodyOf, groupOf, isInTown, nearest, shelterAt, type World } from './world.ts';
import { zombieSpeed } from './zombies/steering.ts';
import { wakeUnseen } from './zombies/unseen.ts';

const DELIVERY_METRES = 2.2;

function drive({ state, town }: World, body: Agent, isZombie: boolean, input: Input, speed: number): void {
  body.headingX = sin(input.aim);
  body.headingZ = cos(input.aim);
  body.pace = isPushed(input) ? speed : 0;
  advanceByStick(body, input, speed);
  body.side = collide(body, isZombie, town, state.shelters, state.tick);
}

/** In any shelter he reloads, eats and hands over his load without being asked. */
function visitShelter(world: World, person: Person): void {
  const { state, town, tuning, isEscape } = world;
  const which = shelterAt(town, person);
  const shelter = which === OUTSIDE ? undefined : state.shelters[which]!;
  const isReloading = shelter && person.shotAt !== state.tick && roundsDue(person, shelter, tuning, isEscape) > 0;
  person.reloading = isReloading ? person.reloading + 1 / (ticksIn(reloadSeconds(shelter, tuning)) || 1) : 0;
  if (!shelter) return;
  if (person.reloading > 0.999) {
    reload(world, person, shelter);
    person.reloading = 0;
  }
  if (isEscape && couldEat(person, shelter, tuning)) eat(world, person, shelter);
  if (person.load && flatDistance(person, bayOf(town.sites[which]!, person.load)) <= DELIVERY_METRES) {
    deliver(world, person, which);
  }
}

function playPerson(world: World, person: Person, input: Input): void {
  const { state, town } = world;
  drive(world, person, false, input, speedOf(person, world));
  person.isPushingGate = !person.holders && isIntoGate(town, person, input.moveX, input.moveZ);
  if (input.shoot) fire(world, person, input.lag);
  // A gun takes both hands.
  if (person.shotAt === state.tick) dropLoad(state, person);
  visitShelter(world, person);
  if (input.call) callOffer(person, world)?.accept();
  if (input.use) useOffer(person, world)?.accept();
}

function playZombie(world: World, zombie: Zombie, input: Input): void {
  // He holds on until he walks away.
  if (isPushed(input) && !input.shoot) letGo(world.state, zombie);
  const speed = zombieSpeed(zombie, world);
  drive(world, zombie, true, input, speed);
  if (!input.shoot || speed === 0) return;
  const prey = nearest(
    world.state.people.filter((person) => canAttack(zombie, person, world.isEscape)),
    zombie,
  );
  if (prey && flatDistance(prey, zombie) <= REACH_METRES * 1.3) attack(world, zombie, prey);
}

const companionsOf = (state: State): Person[] => groupOf(state, state.home).filter(({ seat }) => seat === undefined);

/** A companion if there is one, and one who is not in a zombie's grip if he can choose. Failing that, a zombie. */
function takeOver({ state, tuning }: World, player: Player, seat: number): void {
  const companions = companionsOf(state);
  const person =
    nearest(
      companions.filter(({ holders }) => !holders),
      player.lost,
    ) ?? companions[0];
  const body =
    person ??
    nearest(
      state.zombies.filter((each) => each.seat === undefined && each.health > 0),
      player.lost,
    );
  if (!body) return;
  // He now sees from another place.
  wakeUnseen(state);
  Object.assign(player, { body: person ? 'person' : 'zombie', id: body.id });
  Object.assign(body, { seat, plan: undefined, workingSince: NEVER, dropped: undefined });
  if (person) {
    const rounds = person.role === 'defender' ? person.rounds : tuning.gun.rounds;
    Object.assign(person, { role: 'player', rounds, job: undefined, hasKit: false, despair: 0, spirit: 'steady' });
  } else {
    letGo(state, body as Zombie);
    (body as Zombie).prey = NOBODY;
  }
  record(state, 'takeOver', body, { who: person?.id, which: person ? undefined : body.id, isNews: true });
}

export function play(world: World, seat: number, input: Input): void {
  const { state, tuning } = world;
  const player = state.players[seat]!;
  const body = bodyOf(state, player);
  if (player.body === 'zombie') playZombie(world, body as Zombie, input);
  else if (body && isInTown(body as Person)) {
    player.lastAliveAt = state.tick;
    playPerson(world, body as Person, input);
  } else if (!body && state.overAt === undefined && state.tick >= player.lost.at + ticksIn(tuning.takeOverSeconds)) {
    takeOver(world, player, seat);
  }
}

/** A player who is about to take over a companion counts as alive. */
export const isAnyPlayerAlive = (state: State): boolean =>
  state.players.some(({ body, id }) =>
    body === 'person' ? isInTown(state.people[id]!) : body === 'none' && companionsOf(state).length > 0,
  );

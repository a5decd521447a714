// Phones as controllers: who plays on which television, and what the room relays between the two.
import { expect, test } from 'vitest';
import { SeatClient } from '../../src/client/seat-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { packSeatFrames, unpackSeatFrames } from '../../src/protocol/controller.ts';
import { CONTROLLER_FRAME, parseTextFrame, SEATS_FRAME, textFrame } from '../../src/protocol/frames.ts';
import { loadPlayable } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const split = { ...crownChase, game: { ...crownChase.game, hasSharedCamera: false } };
const board = await loadPlayable('king-of-the-apocalypse');
const STATE = { move: [1, 0], look: [0, 0], down: ['jump'], pressed: ['jump'] };
const READOUT = { gauges: [], notes: ['Hello'], buttons: { jump: false }, buzzAt: 3 };

/** A room that was opened on a television, with a phone for each name. */
function party(names, playable = crownChase, more = {}) {
  const room = evening([playable], { think: () => new Promise(() => {}), ...more });
  const television = room.join('', { isTelevision: true });
  const phones = names.map((name) => room.join(name, { isHandheld: true, profile: name }));
  const clients = new Map();
  const states = [];
  let now = 0;
  const seatOf = ({ id }) => television.status.match.seats.findIndex(({ member }) => member === id);
  phones[0].ask({ type: 'evening', warmsUp: false });

  /** The television asks for a seat, and then runs it to the right. */
  function show(phone, screen = television) {
    const { number, plan } = screen.status.match;
    const { game } = playable;
    const seat = seatOf(phone);
    const send = (frame) => screen.send(packSeatFrames([{ seat, frame }]));
    clients.set(seat, new SeatClient({ game, config: configure(game, plan.choices), now: () => now, send }));
    screen.ask({ type: 'follow-seat', match: number, seat });
  }
  function play(seconds, heard = phones) {
    for (const end = now + seconds * 1000; now < end; now += 20) {
      for (const phone of heard) if (now % 400 === 0) phone.send(textFrame(STATE, CONTROLLER_FRAME));
      room.pass(0.02);
      for (const { seat, frame } of television.relayed.splice(0).flatMap(unpackSeatFrames)) {
        if (frame[0] === CONTROLLER_FRAME) states.push({ seat, ...parseTextFrame(frame) });
        else clients.get(seat).receive(frame);
      }
      for (const client of clients.values()) {
        client.setRunning(television.status.match.phase === 'playing');
        client.update({ ...playable.game.idle, moveX: 1 });
      }
    }
  }
  const kindOf = (phone) => television.status.match.seats[seatOf(phone)].kind;
  const screensOf = (guests) =>
    guests.map((guest) => guest.status.match.seats.find(({ member }) => member === guest.id).television);
  return { ...room, television, phones, clients, states, show, play, seatOf, kindOf, screensOf };
}

function started(names, playable) {
  const room = party(names, playable);
  room.phones[0].ask({ type: 'start' });
  for (const phone of room.phones) room.show(phone);
  room.play(1.5);
  return room;
}

test('only a handheld in a room that was opened on a television starts as a controller, and anyone can choose', () => {
  const { television, phones, join } = party(['Ana']);
  const laptop = join('Ben');
  const chosen = () => television.status.members.map((member) => member.television);
  expect(chosen()).toEqual([television.id, undefined]);
  phones[0].ask({ type: 'screen' });
  laptop.ask({ type: 'screen', television: television.id });
  expect(chosen()).toEqual([undefined, television.id]);
  phones[0].ask({ type: 'screen', television: laptop.id });
  expect(phones[0].last('notice').text).toBe('That TV has left the room.');

  const other = evening();
  other.join('Host');
  other.join('', { isTelevision: true });
  expect(other.join('Cy', { isHandheld: true }).status.members[1].television).toBeUndefined();
});

test('a match waits for the television, which then plays the seat. The phone is sent no snapshot', () => {
  const { phones, television, show, play, clients, states, kindOf } = party(['Ana']);
  phones[0].ask({ type: 'start' });
  play(1);
  expect(television.status.match.phase).toBe('gathering');
  show(phones[0]);
  play(1.5);
  expect([television.status.match.phase, kindOf(phones[0]), clients.get(0).seat]).toEqual(['playing', 'person', 0]);
  expect(states.at(-1)).toEqual({ seat: 0, ...STATE });
  expect(phones[0].snapshots).toEqual([]);
  television.send(packSeatFrames([{ seat: 0, frame: textFrame(READOUT, CONTROLLER_FRAME) }]));
  expect(phones[0].relayed.map(parseTextFrame)).toEqual([READOUT]);
});

test('another television, or a player, gets nothing of a seat and cannot write to its phone', () => {
  const { phones, join, play } = started(['Ana']);
  for (const spy of [join('', { isTelevision: true }), join('Ben')]) {
    spy.ask({ type: 'follow-seat', match: spy.status.match.number, seat: 0 });
    spy.send(packSeatFrames([{ seat: 0, frame: textFrame(READOUT, CONTROLLER_FRAME) }]));
    play(1);
    expect([spy.relayed, phones[0].relayed]).toEqual([[], []]);
  }
});

test.each([
  ['locks', (phone) => phone.ask({ type: 'away' })],
  ['drops', (phone) => phone.drop()],
  ['goes silent', () => {}],
])('a bot plays for a phone that %s, and the others play on, until it is back', (_, lose) => {
  const { phones, join, play, clients, kindOf } = started(['Ana', 'Ben']);
  lose(phones[1]);
  play(3.5, [phones[0]]);
  expect([phones.map(kindOf), clients.get(1).seat]).toEqual([['person', 'away'], undefined]);
  const back = join('Ben', { token: phones[1].token });
  play(1.5, [phones[0], back]);
  expect([kindOf(back), clients.get(1).seat]).toEqual(['person', 1]);
});

test('a television that reloads gets its seats back, and a player can move to his phone meanwhile', () => {
  const { phones, television, join, screensOf } = started(['Ana', 'Ben']);
  television.drop();
  phones[1].ask({ type: 'screen' });
  const again = join('', { isTelevision: true, token: television.token });
  expect(screensOf(phones)).toEqual([again.id, undefined]);
  again.ask({ type: 'follow-seat', match: again.status.match.number, seat: 0 });
  expect(new Set(again.relayed.flatMap(unpackSeatFrames).map(({ seat }) => seat))).toEqual(new Set([0]));
});

test('between matches a new television takes the place of one that was closed, but not of one that is on', () => {
  const { phones, television, join } = party(['Ana']);
  join('', { isTelevision: true }).drop();
  expect(phones[0].status.members[0].television).toBe(television.id);
  television.drop();
  expect(join('', { isTelevision: true }).id).toBe(phones[0].status.members[0].television);
});

test('a shared camera takes every seat, and a split screen four, of which pads go first', () => {
  const names = ['Ana', 'Ben', 'Cy', 'Di', 'Ed'];
  for (const [playable, onTelevision] of [
    [crownChase, 5],
    [split, 3],
  ]) {
    const { phones, television, join, screensOf } = party(names, playable);
    join('Pad', { beside: television.token });
    phones[0].plan({ players: 8 });
    phones[0].ask({ type: 'start' });
    expect(screensOf(phones).filter(Boolean)).toHaveLength(onTelevision);
  }
});

test('those who chose a television sit together, it shows their table, and those left over play on their phones', () => {
  const { phones, television, join, screensOf } = party(['Ana', 'Ben', 'Cy'], board);
  const elsewhere = join('Di');
  phones[0].ask({ type: 'start' });
  expect(screensOf([...phones, elsewhere])).toEqual([television.id, television.id, undefined, undefined]);
  expect(television.status.match.number).toBe(phones[0].status.match.number);
  // In a game of turns a phone has its own seat's view, and the television a spectator's.
  expect([phones[0].seat.newest.seat, television.seat.newest.seat, television.relayed]).toEqual([0, undefined, []]);
  const configs = ({ reports }) => reports.flatMap(({ config }) => config ?? []);
  expect([configs(phones[0]), configs(elsewhere)]).toEqual([[configure(board.game)], []]);
});

test('the choice of a television is stored with the room', () => {
  let record;
  const persist = (entry, onStored) => {
    record = entry.record ? JSON.parse(entry.record.json) : record;
    onStored();
  };
  const { phones, television } = party(['Ana'], crownChase, { persist });
  const later = evening([crownChase], { stored: { record, journals: new Map() } });
  expect(later.join('Ana', { token: phones[0].token }).status.members[0].television).toBe(television.id);
});

test.each([
  ['a stick that is pushed too far', 'phone', textFrame({ ...STATE, move: [9, 0] }, CONTROLLER_FRAME)],
  ['text from a phone', 'phone', textFrame({ ...STATE, text: 'hello' }, CONTROLLER_FRAME)],
  ['a frame that is cut off', 'television', Uint8Array.of(SEATS_FRAME, 0, 0, 0, 9, 1)],
  ['too many frames', 'television', packSeatFrames(Array(65).fill({ seat: 7, frame: Uint8Array.of(1) }))],
])('%s ends that connection alone', (_, sender, frame) => {
  const { phones, television, faults } = started(['Ana']);
  (sender === 'phone' ? phones[0] : television).send(frame);
  expect([phones[0].isOpen, television.isOpen, faults]).toEqual([sender !== 'phone', sender === 'phone', []]);
});

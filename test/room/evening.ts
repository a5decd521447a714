// A room on a stepped clock, with members joined to it directly.
import { SeatClient } from '../../src/client/seat-client.ts';
import { TurnClient } from '../../src/client/turn-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { SNAPSHOT_FRAME, textFrame } from '../../src/protocol/frames.ts';
import { checkDesign } from '../../src/registry/design-check.ts';
import { Room } from '../../src/room/room.ts';
import { loadPlayable } from '../support/games.ts';
import { Inbox } from '../support/member.ts';

const { game, bots } = await loadPlayable('crown-chase');
const offering = (setting, value) => ({ ...setting, offers: [[value, 'Quick']] });

/** With a five-second match on offer. */
export const crownChase = {
  bots,
  game: {
    ...game,
    tuning: {
      ...game.tuning,
      matchSeconds: offering(game.tuning.matchSeconds, 5),
      countdownSeconds: offering(game.tuning.countdownSeconds, 0),
    },
  },
};

/** `persist` stands in for storage, and `stored` is what it gives back. */
export function evening(
  games = [crownChase],
  { persist = (_entry, onStored) => onStored(), stored, warmsUp = false, ...more } = {},
) {
  let now = 0;
  let tokens = 0;
  const faults = [];
  const guests = [];
  const room = new Room(
    {
      games: new Map(games.map((playable) => [playable.game.id, playable])),
      now: () => now,
      isShared: true,
      checkDesign: (design) => checkDesign({ loadPlayable }, design),
      drawToken: () => `token-${stored ? 'later-' : ''}${++tokens}`,
      drawSeed: () => 7,
      reportFault: (error) => faults.push(error),
      ...more,
    },
    persist,
    stored,
  );

  /** Like a page, a guest follows each match as it is called, and sends her `keys`. */
  function join(name, hello = {}) {
    const guest = Object.assign(new Inbox(), {
      isOpen: true,
      isLoading: false,
      keys: {},
      following: 0,
      seat: undefined,
    });
    const connection = {
      send(frame) {
        guest.take(frame);
        if (frame[0] === SNAPSHOT_FRAME) guest.seat?.receive(frame);
      },
      isBackedUp: () => false,
      close() {
        guest.isOpen = false;
      },
    };
    guest.send = (frame) => room.receive(connection, frame);
    guest.ask = (request) => {
      guest.send(textFrame(request));
      pass(0.1);
    };
    guest.plan = (choices, more = {}) => guest.ask({ type: 'plan', plan: { ...guest.status.plan, choices, ...more } });
    guest.drop = () => {
      guest.isOpen = false;
      room.drop(connection);
      pass(0.1);
    };
    guest.play = () => {
      const { match } = guest.status ?? {};
      if (!match || !guest.isOpen || guest.isLoading) return;
      const { game } = games.find((playable) => playable.game.id === match.plan.game);
      if (guest.following !== match.number) {
        guest.following = match.number;
        guest.seat =
          game.clock === 'turns'
            ? new TurnClient(guest.send)
            : new SeatClient({
                game,
                config: configure(game, match.plan.choices, guest.last('design')?.design),
                now: () => now,
                send: guest.send,
              });
        guest.send(textFrame({ type: 'follow', match: match.number }));
      }
      if (game.clock === 'turns') return;
      guest.seat.setRunning(match.phase === 'playing');
      guest.seat.update({ ...game.idle, ...guest.keys });
    };
    guests.push(guest);
    room.join(connection, { name, ...hello });
    if (guests.length === 1 && !stored) guest.send(textFrame({ type: 'evening', warmsUp }));
    pass(0.1);
    return guest;
  }

  function pass(seconds) {
    for (const end = now + seconds * 1000; now < end; now += 20) {
      room.advance();
      for (const guest of guests) guest.play();
    }
  }

  /** Time that passes in the middle of the room's own work. */
  function stall(milliseconds) {
    now += milliseconds;
    return true;
  }

  return { room, join, pass, stall, faults };
}

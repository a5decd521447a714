// A table and its clients on a stepped clock, joined by ordered lines with a delay and jitter.
import { SeatClient } from '../../src/client/seat-client.ts';
import { between, createRandom } from '../../src/engine/random.ts';
import { TickTable } from '../../src/table/tick-table.ts';

const SERVER_TIMER = 5;

/** Times are in milliseconds. Jitter is how far a round trip strays either way, half of it on each leg. */
export function simulate(plan, { roundTrip = 150, jitter = 30, seed = 1 } = {}) {
  const random = createRandom(seed);
  const lines = [];
  const players = [];
  let now = 0;
  const table = new TickTable({ seed, levels: Array(plan.config.players).fill('normal'), ...plan }, () => now);

  function line(deliver) {
    const inFlight = [];
    lines.push(() => {
      while (inFlight[0]?.due <= now) deliver(inFlight.shift().frame);
    });
    return (frame) => inFlight.push({ frame, due: now + (roundTrip + between(random, -jitter, jitter)) / 2 });
  }

  return {
    table,
    now: () => now,
    /** `intend` is asked on each frame, with the picture of the frame before. */
    join(seat, intend, { framesPerSecond = 60, onCorrection = undefined, onFrame = undefined } = {}) {
      const player = {
        picture: undefined,
        isBackedUp: false,
        isFrozen: false,
        bytes: 0,
        frameAt: 0,
        clock: 123_456,
      };
      const toClient = line((frame) => player.client.receive(frame));
      player.connection = {
        send(frame) {
          player.bytes += frame.length;
          toClient(frame);
        },
        isBackedUp: () => player.isBackedUp,
        close() {},
      };
      const send = line((frame) => table.receive(player.connection, frame));
      // The page's clock has nothing to do with the server's.
      player.client = new SeatClient({ ...plan, now: () => player.clock, send, onCorrection });
      player.client.setRunning(true);
      player.frame = () => {
        if (now < player.frameAt || player.isFrozen) return;
        player.frameAt = Math.max(player.frameAt, now - 1) + 1000 / framesPerSecond;
        player.client.update({ ...plan.game.idle, ...(player.picture && intend(player.picture)) });
        player.picture = player.client.picture();
        if (player.picture) onFrame?.(player.picture);
      };
      table.follow(player.connection, [seat]);
      table.play();
      players.push(player);
      return player;
    },
    pass(milliseconds) {
      for (const end = now + milliseconds; now < end; now++) {
        for (const player of players) if (!player.isClockStopped) player.clock++;
        for (const deliver of lines) deliver();
        if (now % SERVER_TIMER === 0) table.advance();
        for (const player of players) player.frame();
      }
    },
  };
}

// One recorded 16-player match of Snow Wars, coded our way and as Colyseus Schema state, in the same run.
import { getMessageBytes, Protocol } from '@colyseus/core';
import { VIEWS_PER_SECOND } from '../dist/engine/game.js';
import { configure } from '../dist/engine/settings.js';
import type { State } from '../dist/games/snow-wars/rules/state.js';
import { CHANNEL } from '../dist/protocol/frames.js';
import { snapshotWriter } from '../dist/protocol/snapshots.js';
import { TickMatch } from '../dist/table/tick-match.js';
import { registryOf } from '../test/support/served-games.js';
import type { Figure } from './figure.ts';
import { schemaPeer } from './schema-peer.ts';

const PLAYERS = 16;
const ROUNDS = 7;

/** Takes a state, and gives the bytes for all players together. */
type Coding = (state: State) => number;

export async function measureWire(): Promise<Figure[]> {
  const { game, bots } = await registryOf().loadPlayable('snow-wars');
  const config = configure(game, { players: PLAYERS, tuning: { teamWinningScore: 20 } });

  /** A match is recorded by its seed. The codings take turns to go first on each snapshot of it. */
  function playWith(codings: Coding[]): { bytes: number; times: number[] }[] {
    const state = game.setup(config, 1) as State;
    const levels = Array(PLAYERS).fill('normal');
    const match = new TickMatch({ game: { ...game, setup: () => state }, bots, config, seed: 1, levels });
    const totals = codings.map(() => ({ bytes: 0, times: [] as number[] }));
    while (!match.outcome) {
      match.step();
      if (match.tick % match.ticksPerView) continue;
      for (let turn = 0; turn < codings.length; turn++) {
        const index = (turn + match.tick / match.ticksPerView) % codings.length;
        const startedAt = performance.now();
        totals[index]!.bytes += codings[index]!(state);
        totals[index]!.times.push(performance.now() - startedAt);
      }
    }
    return totals;
  }

  /** From the state to the bytes that each socket is given. */
  function ours(): Coding {
    const writers = Array.from({ length: PLAYERS }, () => snapshotWriter(game));
    return (state) => {
      let bytes = 0;
      for (let seat = 0; seat < PLAYERS; seat++) {
        const frame = writers[seat]!({ seat, transit: (state.tick % 7) / 4, view: game.view(state, seat, config) });
        bytes += getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, CHANNEL, undefined, frame).length;
      }
      return bytes;
    };
  }

  const rounds = Array.from({ length: ROUNDS }, () =>
    playWith([ours(), schemaPeer(PLAYERS, false), schemaPeer(PLAYERS, true)]),
  );
  // The match is the same in each round, so the least time for each snapshot is its time without interruptions.
  const [rumpus, plain, filtered] = rounds[0]!.map(({ bytes, times }, coding) => {
    const least = times.map((_, snapshot) => Math.min(...rounds.map((round) => round[coding]!.times[snapshot]!)));
    return {
      kilobytes: (bytes / PLAYERS / times.length / 1000) * VIEWS_PER_SECOND,
      microseconds: (least.reduce((sum, time) => sum + time, 0) / times.length) * 1000,
    };
  }) as [Cost, Cost, Cost];

  const named = { Rumpus: rumpus, 'Schema, one state for all': plain, 'Schema, filtered by player': filtered };
  const ratio = (measure: keyof Cost): number => rumpus[measure] / Math.min(plain[measure], filtered[measure]);
  return [
    ...Object.entries(named).flatMap(([name, { kilobytes, microseconds }]) => [
      { name: `Snow Wars, 16 players: ${name}`, value: kilobytes, unit: 'kB/s each' },
      { name: `Snow Wars, 16 players: ${name}`, value: microseconds, unit: 'µs for all' },
    ]),
    { name: 'Snow Wars: our bytes against the smaller Schema', value: ratio('kilobytes'), unit: 'x', atMost: 0.25 },
    { name: 'Snow Wars: our CPU against the faster Schema', value: ratio('microseconds'), unit: 'x' },
  ];
}

interface Cost {
  kilobytes: number;
  microseconds: number;
}

// King of the Apocalypse against the same rules in boardgame.io: how fast moves are applied, and whose bot wins.
import { deepStrictEqual } from 'node:assert';
import { createRandom, deriveSeed } from '../dist/engine/random.js';
import { configure } from '../dist/engine/settings.js';
import { bots, EFFORTS, thinkWithEffort } from '../dist/games/king-of-the-apocalypse/bots/bots.js';
import { kingOfTheApocalypse as game } from '../dist/games/king-of-the-apocalypse/rules/game.js';
import type { Move } from '../dist/games/king-of-the-apocalypse/rules/moves.js';
import type { Config } from '../dist/games/king-of-the-apocalypse/rules/position.js';
import { mctsBot } from './boardgame-io/mcts.ts';
import { inProduction, loadPeer, type Peer } from './boardgame-io/peer.ts';
import { actionOf, type G, type Style, wrappedGame } from './boardgame-io/wrapped-game.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';

const RECORDINGS = 10;
const TIMING_MS = 1500;
const DUELS = 30;
/** The hard bot, narrowed to some tens of milliseconds a turn. With much less, MCTS could not try each move once. */
const EFFORT = { ...EFFORTS.hard, width: 2, plans: 4 };

function configOf(index: number): Config {
  const { maps } = game.modes[0]!;
  return configure<Config>(game, { map: maps[index % maps.length] });
}

function record(seed: number) {
  const config = configOf(seed);
  const state = game.setup(config, seed);
  const moves: [move: Move, seat: number][] = [];
  while (!game.outcome(state, config)) {
    const seat = state.position.side;
    const brief = { config, seat, level: 'normal' as const, seed: deriveSeed(seed, moves.length) };
    for (const move of bots.think(game.view(state, seat, config), brief))
      if (!game.play(state, seat, move, config)) moves.push([move, seat]);
  }
  return { config, seed, moves, end: state.position };
}

type Recording = ReturnType<typeof record>;
/** Sets up outside the timing, and gives the function that plays the recording. */
type Replayer = (recording: Recording) => () => Recording['end'];

const ours: Replayer = ({ config, seed, moves }) => {
  const state = game.setup(config, seed);
  return () => {
    for (const [move, seat] of moves) if (!game.play(state, seat, move, config)) game.outcome(state, config);
    return state.position;
  };
};

const theirs =
  (peer: Peer, style: Style): Replayer =>
  ({ config, seed, moves }) => {
    const wrapped = wrappedGame(peer, config, seed, style);
    const reduce = peer.CreateGameReducer<G>({ game: wrapped });
    const start = peer.InitializeGame<G>({ game: wrapped, numPlayers: 2 });
    return () => moves.reduce((state, [move, seat]) => reduce(state, actionOf(move, seat)), start).G.position;
  };

/** Measured twice over, so that the first time warms it up. */
function actionsPerSecond(recordings: Recording[], replayer: Replayer): number {
  for (const recording of recordings) deepStrictEqual(replayer(recording)(), recording.end);
  const measure = (): number => {
    let [actions, ms] = [0, 0];
    while (ms < TIMING_MS) {
      const replays = recordings.map(replayer);
      const start = cpuMs();
      for (const replay of replays) replay();
      ms += cpuMs() - start;
      for (const { moves } of recordings) actions += moves.length;
    }
    return (actions / ms) * 1000;
  };
  measure();
  return measure();
}

function measureMoves(peer: Peer): Figure[] {
  const recordings = Array.from({ length: RECORDINGS }, (_, seed) => record(seed));
  const [own, draft, copy] = [ours, theirs(peer, 'draft'), theirs(peer, 'copy')].map((replayer) =>
    actionsPerSecond(recordings, replayer),
  ) as [number, number, number];
  return [
    { name: 'Board game: moves applied by Rumpus', value: own, unit: 'a second' },
    { name: 'Board game: by boardgame.io, changing its draft', value: draft, unit: 'a second' },
    { name: 'Board game: by boardgame.io, returning a copy', value: copy, unit: 'a second' },
    {
      name: "Board game: ours against boardgame.io's faster way",
      value: own / Math.max(draft, copy),
      unit: 'times',
      atLeast: 20,
    },
  ];
}

/** Each map is played from both sides. MCTS may spend what our bot has spent so far, and carries over what is left. */
async function measureBots(peer: Peer): Promise<Figure[]> {
  const own = { ms: 0, turns: 0, wins: 0 };
  const mcts = { ms: 0, turns: 0, wins: 0, iterations: 0 };
  for (let duel = 0; duel < DUELS; duel++) {
    const [seed, ownSeat] = [duel >> 1, duel % 2];
    const config = configOf(seed);
    const state = game.setup(config, seed);
    const wrapped = wrappedGame(peer, config, seed, 'copy');
    const reduce = peer.CreateGameReducer<G>({ game: wrapped });
    let mirror = peer.InitializeGame<G>({ game: wrapped, numPlayers: 2 });
    const bot = mctsBot(peer, config, 1 - ownSeat, seed, () => {
      const tokenBucket = (own.ms / Math.max(1, own.turns)) * (mcts.turns + 1) - mcts.ms;
      const share = tokenBucket / (state.position.points + 1);
      const iterations = Math.max(1, Math.round(mcts.ms && (share * mcts.iterations) / mcts.ms));
      mcts.iterations += iterations;
      return iterations;
    });
    for (let thought = 0; !game.outcome(state, config); thought++) {
      const seat = state.position.side;
      const brief = { config, seat, level: 'hard' as const, seed: deriveSeed(seed, thought) };
      // Neither bot may know the dice to come, and MCTS would read them from the state.
      const seen = { ...mirror, G: { ...mirror.G, random: createRandom(brief.seed) } };
      const start = cpuMs();
      const moves =
        seat === ownSeat
          ? thinkWithEffort(game.view(state, seat, config), brief, EFFORT)
          : ((await bot.play(seen, String(seat))).action.payload.args as Move[]);
      const tally = seat === ownSeat ? own : mcts;
      tally.ms += cpuMs() - start;
      for (const move of moves) {
        const refusal = game.play(state, seat, move, config);
        if (refusal) throw new Error(`Seat ${seat} played ${JSON.stringify(move)}. ${refusal}`);
        mirror = reduce(mirror, actionOf(move, seat));
      }
      if (state.position.side !== seat || state.position.winner === seat) tally.turns++;
      if (state.position.winner === seat) tally.wins++;
    }
    deepStrictEqual(mirror.G.position, state.position);
  }
  return [
    { name: 'Board game: our bot thinks for', value: own.ms / own.turns, unit: 'ms a turn' },
    { name: "Board game: boardgame.io's MCTS bot thinks for", value: mcts.ms / mcts.turns, unit: 'ms a turn' },
    { name: 'Board game: MCTS iterations', value: mcts.iterations / mcts.turns, unit: 'a turn' },
    { name: `Board game: of ${DUELS} games, MCTS wins`, value: (100 * mcts.wins) / DUELS, unit: '%' },
    { name: `Board game: of ${DUELS} games, our bot wins`, value: (100 * own.wins) / DUELS, unit: '%', atLeast: 90 },
  ];
}

export async function measureBoardPeer(): Promise<Figure[]> {
  return inProduction(async () => {
    const peer = loadPeer();
    return [...measureMoves(peer), ...(await measureBots(peer))];
  });
}

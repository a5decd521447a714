// What must hold for every game, when its own bots play it.
import { BOT_LEVELS } from '../engine/bot.ts';
import { between, createRandom } from '../engine/random.ts';
import { configure } from '../engine/settings.ts';
import { playMatch } from '../library/play.ts';
import type { Playable } from '../registry/registry.ts';
import { Playback } from '../replay/playback.ts';
import { readReplay } from '../replay/read.ts';
import { verifyReplay } from '../replay/verify.ts';
import { openMatch } from '../table/kinds.ts';
import type { Position } from '../table/position.ts';
import { type Checks, demand } from './claims.ts';

/** Of a match that its own bots never end. */
const MAX_POSITIONS = 5000;

export const MATCH_CHECKS: Checks = {
  'has maps that can be played'({ game, mode }) {
    for (const id of game.modes.find((each) => each.id === mode)!.maps) {
      const { map, tuning } = configure(game, { mode, map: id });
      const [fault] = game.mapFaults?.(map, tuning) ?? [];
      demand(!fault, `${id}: ${fault}`);
    }
  },

  'goes on from any stored position to the very same end'({ game, bots, matches }) {
    const { seed, config } = matches(1)[0]!;
    const lineup = { config, seed, levels: Array(config.players).fill('easy') };
    const random = createRandom(seed);
    const match = openMatch({ game, bots } as Playable, lineup);
    const journal = match.record();
    const [pages, positions]: [Uint8Array[], Position[]] = [[], []];
    while (!match.outcome) {
      demand(positions.push(match.position()) < MAX_POSITIONS, `The easy bots do not end seed ${seed}.`);
      const steps = between(random, 1, game.clock === 'turns' ? 8 : 300);
      for (let step = 0; step < steps && !match.outcome; step++) match.step();
      pages.push(journal.turnPage()!);
    }
    for (const [page, position] of positions.entries()) {
      // Nothing but the position may link the two matches.
      const resumed = openMatch({ game, bots } as Playable, {
        ...lineup,
        config: structuredClone(config),
        seed: seed + 1,
      });
      resumed.resume(position);
      resumed.replay(pages.slice(page));
      const [end, expected] = [resumed, match].map((each) => `${each.hash()} ${each.steps} ${each.position().movesBy}`);
      demand(end === expected, `From step ${position.steps}, seed ${seed} ended otherwise. Keep the state plain data.`);
    }
  },

  'has bots whose answers the rules allow, and a replay that verifies'({ game, bots, mode, quick, matches }) {
    const { seed, config } = matches(1)[0]!;
    const seats = Array.from({ length: config.players }, (_, seat) => BOT_LEVELS[seat % BOT_LEVELS.length]!);
    const { replay } = playMatch({ game, bots }, { mode, players: config.players, tuning: quick, seed, seats });
    const { status, sentence } = verifyReplay(new Playback(readReplay(replay(), 'The replay'), game));
    demand(status === 'verified', sentence);
  },
};

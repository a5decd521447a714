// What must hold for a live match of every game: its secret decides all of its chance, and reaches no view.
import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { verifyReplay } from '../../src/replay/verify.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { record } from '../replay/recording.ts';
import { openReplay } from '../support/games.ts';
import { MODES } from './games.ts';

const SECRETS = ['5ec2e7a11d00c0ffee15bad0ddba1100', 'f00dfeed0ddc0de5a17ab1e0b57ac1e5'];

const generatorsIn = (value) =>
  value?.words ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(generatorsIn) : [];

describe.each(MODES)('$id, $mode', ({ id, mode, game, quick }) => {
  const steps = game.clock === 'turns' ? 12 : 120;
  const play = (seed, secret, watch) => record(id, { mode, tuning: quick, steps, seed, secret, watch });

  test('follows from its secret and not from its seed, bots and all, and its replay verifies', async () => {
    const [first, otherSeed, otherSecret] = [
      await play(1, SECRETS[0]),
      await play(2, SECRETS[0]),
      await play(1, SECRETS[1]),
    ];
    expect(otherSeed.log.hash).toBe(first.log.hash);
    expect(otherSecret.log.hash).not.toBe(first.log.hash);
    expect(verifyReplay(await openReplay(first.bytes, id)).status).toBe('verified');
  });

  test('draws only from the cipher, whose keys are in no view', async () => {
    const shown = [];
    const { match } = await play(1, SECRETS[0], (each) => shown.push(each.view(0), each.view('spectator')));
    const generators = generatorsIn(match.position().state);
    expect(generators.map(({ draws }) => draws >= 0)).toEqual(id === 'zombie-attack' ? [true, true] : [true]);
    const words = generators.flatMap((random) => random.words).flatMap((word) => [Math.abs(word), word >>> 0]);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`\\b(${[SECRETS[0], ...words].join('|')})\\b`));
  });

  test('gives each real-time bot a cipher, and each bot a seed that the secret decides', () => {
    const config = configure(game, { mode, tuning: quick });
    const briefsOf = (secret) => {
      const briefs = [];
      const note = ({ seed }) => briefs.push({ seed, isKeyed: 'draws' in createRandom(seed) });
      const bots = {
        create: (brief) => note(brief) && { decide: () => game.idle },
        think: (view, brief) => note(brief) && game.offers(view, config).slice(-1),
      };
      openMatch({ game, bots }, { config, seed: 1, secret, levels: [] }).step();
      return briefs;
    };
    const [[first], [other]] = SECRETS.map(briefsOf);
    expect([first.isKeyed, first.seed === other.seed]).toEqual([game.clock !== 'turns', false]);
  });
});

test('a game that knows only of a numeric seed rolls secret dice, and can still reckon with the seed', () => {
  const game = {
    clock: 'turns',
    setup: (_, seed) => {
      const dice = createRandom(seed);
      return { first: seed % 2, rolls: Array.from({ length: 20 }, () => pick(dice, [1, 2, 3, 4, 5, 6])) };
    },
    view: (state) => state,
  };
  const [first, other] = SECRETS.map((secret) => openMatch({ game }, { config: { players: 2 }, seed: 7, secret }));
  expect(first.view(0).first).toBe(1);
  expect(first.view(0).rolls).not.toEqual(other.view(0).rolls);
});

import { describe, expect, test } from 'vitest';
import { playMatch } from '../../../src/library/play.ts';
import { MapFormat } from '../../../src/web/editor/format.ts';
import { bots } from '../bots/bots.ts';
import { editorSpec } from '../editor/spec.tsx';
import { snowWars as game } from '../rules/game.ts';
import { generator } from '../tools/generator/generator.ts';
import { LAYOUTS } from '../tools/generator/layouts.ts';

describe.each(game.modes)('$name', ({ id: mode }) => {
  const drafts = Array.from({ length: 50 }, (_, seed) => generator.draft(seed, mode));

  test('a seed always gives the same map, and no two seeds do', () => {
    expect(generator.draft(7, mode)).toEqual(drafts[7]);
    expect(new Set(drafts.map(({ props }) => JSON.stringify(props))).size).toBe(drafts.length);
  });

  test.for(LAYOUTS)(
    'a map of the kind $nouns.0 passes the checks, is unchanged by the editor, and is played',
    ({ nouns }) => {
      const ownMap = drafts.find(({ name }) => nouns.includes(name.split(' ')[1]));
      const map = game.mapSchema.parse(ownMap);
      const format = new MapFormat(game, editorSpec);
      expect(game.mapFaults(map)).toEqual([]);
      expect(format.fileOf(format.planOfFile(ownMap))).toEqual(map);
      const { metrics } = playMatch(
        { game, bots },
        { mode, ownMap, players: 4, tuning: { timeLimitSeconds: 12 } },
      ).outcome;
      expect([metrics.buffsTaken > 0, metrics.stuckSeconds]).toEqual([true, 0]);
    },
  );
});

import { describe, expect, test } from 'vitest';
import { fileText } from '../../../src/engine/files/writer.ts';
import { playMatch } from '../../../src/library/play.ts';
import { FORMATS } from '../../../test/editor/formats.ts';
import { bots } from '../bots/bots.ts';
import { shelter as game } from '../rules/game.ts';
import { mapFaults, mapSchema } from '../rules/map-check.ts';
import { generator } from '../tools/generator/generator.ts';
import { KINDS } from '../tools/generator/layouts.ts';

const kindOf = ({ name }) => KINDS.findIndex(({ nouns }) => nouns.includes(name.split(' ')[1]));

describe.each(generator.modes)('new towns for %s', (mode) => {
  const drafts = Array.from({ length: 20 }, (_, seed) => generator.draft(seed, mode));
  const samples = KINDS.map((_, kind) => drafts.find((draft) => kindOf(draft) === kind));

  test('pass the checks', () => {
    for (const draft of drafts) expect(mapFaults(mapSchema.parse(draft)), draft.name).toEqual([]);
  });

  test('are the same for one seed, and come in every layout and look', () => {
    expect(generator.draft(7, mode)).toEqual(drafts[7]);
    expect([new Set(drafts.map(kindOf)).size, new Set(drafts.map(({ look }) => look)).size]).toEqual([KINDS.length, 4]);
  });

  test('open in the editor and save unchanged', () => {
    const format = FORMATS.shelter;
    for (const draft of drafts)
      expect(mapSchema.parse(JSON.parse(fileText(format.fileOf(format.planOfFile(draft)))))).toEqual(draft);
  });

  test('are kept in fuel by people who are seldom stuck', () => {
    for (const ownMap of samples) {
      const { metrics } = playMatch({ game, bots }, { mode, ownMap, seed: 1, tuning: { timeLimit: 75 } }).outcome;
      expect(metrics.fuelDelivered, ownMap.name).toBeGreaterThan(1);
      expect(metrics.stuckSeconds / metrics.agentSeconds).toBeLessThan(0.01);
    }
  });
});

// Makes new maps away from the page, since checking one can take seconds.
import { expose } from 'comlink';
import { checkedMaps } from '../../registry/generator.ts';
import { manifestOf } from '../registry.ts';

/** It is for the generator's first mode, unless the generator has the wanted one. */
async function generate(id: string, seed: number, wanted?: string): Promise<{ map: { name: string }; mode: string }> {
  const { loadRules, loadGenerator } = manifestOf(id);
  const [game, generator] = await Promise.all([loadRules(), loadGenerator!()]);
  const mode = generator.modes.find((each) => each === wanted) ?? generator.modes[0]!;
  const [map] = checkedMaps(game, generator, mode, seed);
  if (!map) throw new Error('No map came of that. Try again.');
  return { map, mode };
}

export type Generate = typeof generate;

expose(generate);

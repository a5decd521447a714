// Checks maps away from the page, since finding every path across one can take seconds.
import { expose } from 'comlink';
import type { Design } from '../../engine/settings.ts';
import { manifestOf } from '../registry.ts';
import { faultsOf, type MapFault } from './faults.ts';

const check = async (design: Design): Promise<MapFault[]> =>
  faultsOf(await manifestOf(design.game).loadRules(), design);

export type Check = typeof check;

expose(check);

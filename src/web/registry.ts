// The games that the pages and their workers know.
import * as shipped from '../../games/index.ts';
import { createRegistry, type Registry } from '../registry/registry.ts';
import { outsideManifests } from './outside-games.ts';

export const registry: Registry = createRegistry([...Object.values(shipped), ...outsideManifests]);

export const { manifests, findManifest, manifestOf, loadPlayable } = registry;

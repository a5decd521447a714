// The shipped games, for tests and benchmarks.
import * as playback from '../../src/replay/playback.ts';
import { registry } from '../../src/web/registry.ts';

export const { manifests, manifestOf, loadPlayable } = registry;

export const openReplay = (bytes: Uint8Array, name: string) => playback.openReplay(bytes, name, registry);

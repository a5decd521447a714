// Hands an outside game's screen the page's own copies of the modules that keep state.
import * as signals from '@preact/signals';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsx from 'preact/jsx-runtime';
import * as kit from '../kit/index.ts';
import type { SHARED_MODULES } from '../registry/outside.ts';

const rumpusModules: Record<(typeof SHARED_MODULES)[number], object> = {
  'rumpus-arcade/kit': kit,
  preact,
  'preact/hooks': hooks,
  'preact/jsx-runtime': jsx,
  '@preact/signals': signals,
};

Object.assign(globalThis, { rumpusModules });

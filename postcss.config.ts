import { relative } from 'node:path';
import type { Root } from 'postcss';
import { scaleText, scopeToGame } from './src/plugins/styles.ts';

const gameOf = ({ source }: Root): string | undefined =>
  /^games\/([^/]+)\//.exec(relative('.', source?.input.file ?? '').replaceAll('\\', '/'))?.[1];

export default { plugins: [scaleText, scopeToGame(gameOf)] };

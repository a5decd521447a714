// All that is needed to play a map on a table, as one HTML document that loads nothing and runs nothing.
import { boardOf } from '../rules/board.ts';
import type { Config } from '../rules/position.ts';
import { escaped, type Paper, roomOn } from './paper.ts';
import { pictureDefinitions } from './print-art.ts';
import { boardSheets, tilingOf } from './print-board.ts';
import { ruleSheet } from './print-rules.ts';
import { styleFor } from './print-style.ts';
import { tokenSheets } from './print-tokens.ts';
import { trackSheet } from './print-tracks.ts';

/** The kit has the numbers of `tabletop`, whatever the mode. A puzzle keeps those that it was set for. */
export function printKit(chosen: Config, paper: Paper): string {
  const { map } = chosen;
  const config = { ...chosen, mode: map.puzzle ? 'puzzles' : 'tabletop' };
  const board = boardOf(map);
  const room = roomOn(paper);
  const tiling = tilingOf(board, room);
  const name = escaped(map.name);
  const sheets = [
    ruleSheet(config),
    ...boardSheets(map, tiling, room),
    ...tokenSheets(board, tiling.square, room),
    trackSheet(config, room),
  ].map(
    ({ title, note, body }) =>
      `<article class="sheet"><header><b>${escaped(title)}</b><bdi>${name}</bdi><span>${escaped(note)}</span></header>${body}</article>`,
  );
  return `<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><title>King of the Apocalypse: ${name}</title>
<style>${styleFor(paper)}</style></head>
<body>${pictureDefinitions()}
${sheets.join('\n')}
</body></html>`;
}

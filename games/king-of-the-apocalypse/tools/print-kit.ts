// All that is needed to play a map on a table, as one HTML document that loads nothing and runs nothing.
import { boardOf } from '../rules/board.ts';
import type { Config } from '../rules/position.ts';
import { escaped, HEADING_HEIGHT, MARGIN, PAPER_SIZES, type Paper, roomOn } from './paper.ts';
import { INK, pictureDefinitions } from './print-art.ts';
import { boardSheets, tilingOf } from './print-board.ts';
import { ruleSheet } from './print-rules.ts';
import { tokenSheets } from './print-tokens.ts';
import { trackSheet } from './print-tracks.ts';

/** The style sheet of the printed kit. On a screen it shows the same sheets, one under another. */
function styleFor(paper: Paper): string {
  const { width, height } = PAPER_SIZES[paper];
  // A sheet is slightly shorter than its page, or rounding could spill it on to a blank one.
  return `
@page { size: ${paper} landscape; margin: 0 }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { color: ${INK}; font: 9pt/1.27 Arial, Helvetica, 'Liberation Sans', sans-serif;
  -webkit-print-color-adjust: exact; print-color-adjust: exact }
.sheet { width: ${width}mm; height: ${height - 0.5}mm; padding: ${MARGIN}mm ${MARGIN}mm 0; background: #fff }
.sheet + .sheet { break-before: page }
.sheet > svg { display: block }
header { display: flex; gap: 3mm; height: ${HEADING_HEIGHT}mm; white-space: nowrap }
header bdi { overflow: hidden; text-overflow: ellipsis }
header span { margin-left: auto; font-size: 8pt }
text { fill: var(--text, ${INK}); font-weight: bold; text-anchor: middle }
.caption text { text-anchor: start }
.cut { fill: none; stroke: #999; stroke-width: .15 }
.rules { display: flex; flex-direction: column; justify-content: space-between;
  height: ${height - 2 * MARGIN - HEADING_HEIGHT}mm }
.masthead { display: flex; gap: 6mm; align-items: center; padding: 3mm 5mm; border: .6mm solid; border-radius: 4mm;
  background: #fff3e4 }
h1 { font-size: 25pt; line-height: 1; rotate: -2deg }
h1 small { display: block; font-size: 13pt }
.masthead p { flex: 1; font-style: italic }
.masthead ul { display: flex; gap: 3mm; font-size: 7.5pt; list-style: none }
.masthead li { display: grid; gap: 1mm; justify-items: center }
.columns { columns: 3; column-gap: 7mm; font-size: 10pt }
section svg { display: block; margin-top: 2mm }
section { break-inside: avoid; padding-bottom: 2mm }
h2 { margin-bottom: 1.2mm; border-bottom: .5mm solid #ef6a48; font-size: 12pt }
section p { margin-bottom: 1.2mm }
table { width: 100%; border-collapse: collapse }
th, td { padding: .5mm 1.5mm; border-bottom: .2mm solid #8d7f9f; text-align: center }
thead th { background: ${INK}; color: #fff; font-size: 8pt }
tbody th { text-transform: capitalize; white-space: nowrap }
tr > :first-child, tr > :last-child { text-align: left }
th svg { margin-right: 1mm; vertical-align: middle }
@media screen { body { background: #3d2058 } .sheet { margin: 8mm auto } }
`;
}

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
    ...boardSheets(config, tiling, room),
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

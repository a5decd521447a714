// The sheet of the printed kit that keeps count: each unit's flame, who is away, and the turns played.
import { SIDE_NAMES } from '../rules/board.ts';
import type { Config } from '../rules/position.ts';
import { statsOf, UNIT_TYPES } from '../rules/units.ts';
import { counted, drawing, label, repeat, rounded, type Sheet, type Size } from './paper.ts';
import { COLOURS, INK, picture } from './print-art.ts';
import { COUNTER_SIZE } from './print-tokens.ts';

const GAP = 6;
const BANNER = 11;
const ROW = COUNTER_SIZE + 3;
const AWAY_HEIGHT = 24;
const CARD_HEIGHT = BANNER + UNIT_TYPES.length * ROW + AWAY_HEIGHT + 16;
const TURN_ROWS = 3;
const TURNS_A_ROW = 20;

const box = (x: number, y: number, { width, height }: Size, fill: string): string =>
  `<rect x="${rounded(x + 0.6)}" y="${rounded(y + 0.6)}" width="${rounded(width - 1.2)}" height="${rounded(height - 1.2)}" rx="2" fill="${fill}" stroke="${INK}" stroke-width=".35"/>`;

const caption = (x: number, y: number, text: string): string => `<g class="caption">${label(x, y, 3, text)}</g>`;

function card(side: number, width: number, config: Config): string {
  const { fill, glyph, pale } = COLOURS[side]!;
  const stats = UNIT_TYPES.map((type) => statsOf(type, config, side));
  const step = (width - ROW - 6) / Math.max(...stats.map(({ flameTurns }) => flameTurns));
  const flames = UNIT_TYPES.map((type, row) => {
    const y = BANNER + 7 + row * ROW;
    const { flameTurns } = stats[row]!;
    const track = repeat(flameTurns, (place) => {
      const x = 3 + ROW + place * step;
      return box(x, y, { width: step, height: ROW }, pale) + label(x + step / 2, y + ROW / 2, 6, flameTurns - place);
    });
    return picture(`${type}-${side}`, 2.5 + ROW / 2, y + ROW / 2, ROW - 2) + track;
  });
  const longest = Math.max(...stats.map(({ awayTurns }) => awayTurns));
  const wait = { width: (width - 6) / (longest + 1), height: AWAY_HEIGHT };
  const y = CARD_HEIGHT - AWAY_HEIGHT - 3;
  const away = repeat(longest + 1, (place) => {
    const words = place < longest ? `Misses ${counted(longest - place, 'turn')}` : 'Returns next turn';
    const x = 3 + place * wait.width;
    return (
      box(x, y, wait, '#fff') + label(x + wait.width / 2, y + AWAY_HEIGHT / 2, Math.min(4, wait.width / 11), words)
    );
  });
  return `${box(0, 0, { width, height: CARD_HEIGHT }, '#fff')}${box(0, 0, { width, height: BANNER + 1 }, fill)}
    ${picture(`emblem-${side}`, 8, 6, 10)}<g style="--text:${glyph}">${label(width / 2, 6, 6, SIDE_NAMES[side]!)}</g>
    ${caption(4, BANNER + 4.2, 'Turns left on each flame')}${flames.join('')}${caption(4, y - 2, 'Away after a defeat')}${away}`;
}

function turnTrack(turns: number, room: Size): string {
  const top = CARD_HEIGHT + 8;
  const shown = Math.min(turns, TURN_ROWS * TURNS_A_ROW);
  const size = { width: room.width / TURNS_A_ROW, height: Math.min(COUNTER_SIZE + 1, (room.height - top) / TURN_ROWS) };
  const boxes = repeat(shown, (turn) => {
    const [x, y] = [(turn % TURNS_A_ROW) * size.width, top + Math.floor(turn / TURNS_A_ROW) * size.height];
    return box(x, y, size, '#fff') + label(x + size.width / 2, y + size.height / 2, 4, turn + 1);
  });
  const words = `Turns each: ${turns} at most${shown < turns ? ', so go round again' : ''}`;
  return caption(1, top - 2.5, words) + boxes;
}

export function trackSheet(config: Config, room: Size): Sheet {
  const width = (room.width - GAP) / 2;
  const cards = repeat(
    2,
    (side) => `<g transform="translate(${rounded(side * (width + GAP))} 1)">${card(side, width, config)}</g>`,
  );
  return {
    title: 'Tracks',
    note: 'Keep this sheet beside the board. Counters and waiting units move to the right.',
    body: drawing(room, cards + turnTrack(config.map.puzzle?.dice.length ?? config.tuning.turnsEach, room)),
  };
}

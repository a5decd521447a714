// A heat map over the plan of its level. The shades darken as they rise, so they read without colour too.
import type { Ground, Landmark, Rounds } from '../../engine/telemetry.ts';
import type { Spot } from '../../engine/vector.ts';
import type { HeatMap } from '../heat.ts';
import { amount } from '../words.ts';
import { columnChart } from './charts.ts';
import { type Tag, tag } from './markup.ts';

const SHADES = ['#fff3c4', '#ffe38a', '#ffc93c', '#ff9f45', '#ff6f61', '#ec3f8c', '#b02a8f', '#6a1b8a'];
/** This share of the squares that were used may be off the scale, so that one hot spot does not wash out the rest. */
const HOTTEST = 0.02;
const COMPASS = ['north-west', 'north', 'north-east', 'west', 'middle', 'east', 'south-west', 'south', 'south-east'];

const short = (value: number): number => Math.round(value * 100) / 100;

function landmark({ kind, x, z, width, depth, yaw = 0, isRound, label }: Landmark): Tag {
  const box = { x: short(-width / 2), y: short(-depth / 2), width: short(width), height: short(depth) };
  return tag(
    'g',
    { class: `lab-${kind}`, transform: `translate(${short(x)} ${short(z)}) rotate(${short((-yaw * 180) / Math.PI)})` },
    tag('rect', { ...box, rx: isRound ? short(width / 2) : undefined }),
    // Browsers round a tiny font up, so the letter is drawn large and scaled down.
    label && tag('text', { y: 7, 'font-size': 20, transform: `scale(${(width / 28).toFixed(4)})` }, label),
  );
}

/** One path for each shade, in squares. */
function shading(counts: readonly number[][]): Tag[] {
  const used = counts
    .flat()
    .filter(Boolean)
    .sort((a, b) => a - b);
  const top = used[Math.ceil((used.length - 1) * (1 - HOTTEST))] ?? 1;
  const paths = SHADES.map(() => '');
  for (const [row, squares] of counts.entries())
    for (const [column, count] of squares.entries())
      if (count) paths[Math.ceil(Math.min(1, count / top) ** 0.7 * SHADES.length) - 1] += `M${column} ${row}h1v1h-1z`;
  return paths.flatMap((d, shade) => (d ? [tag('path', { d, fill: SHADES[shade] })] : []));
}

function summary(counts: readonly number[][]): string {
  const ninths = COMPASS.map(() => 0);
  const third = (index: number, of: number): number => Math.floor(((index + 0.5) * 3) / of);
  for (const [row, squares] of counts.entries())
    for (const [column, count] of squares.entries())
      ninths[third(row, counts.length) * 3 + third(column, squares.length)]! += count;
  const most = Math.max(...ninths);
  return most ? `most in the ${COMPASS[ninths.indexOf(most)]}` : 'none';
}

function overLevel({ name, counts }: HeatMap, { width, depth, landmarks }: Ground, marked?: Spot): Tag {
  const corner = `${-width / 2} ${-depth / 2}`;
  const transform = `translate(${corner}) scale(${width / counts[0]!.length} ${depth / counts.length})`;
  return tag(
    'svg',
    {
      class: 'lab-level',
      viewBox: `${corner} ${width} ${depth}`,
      role: 'img',
      'aria-label': `${name}: ${summary(counts)}`,
    },
    tag('g', { transform, 'shape-rendering': 'crispEdges' }, shading(counts)),
    landmarks.map(landmark),
    marked && tag('circle', { class: 'lab-place', cx: marked.x, cy: marked.z, r: short(Math.max(width, depth) / 18) }),
  );
}

function byRound({ counts }: HeatMap, { name }: Rounds, matches: number): Tag {
  const columns = counts[0]!.map((count, round) => ({
    label: String(round + 1),
    value: count / matches,
    told: `${name} ${round + 1}: ${amount(count / matches)}`,
  }));
  return columnChart(columns, amount);
}

export const heatChart = (map: HeatMap, ground: Ground | Rounds, matches: number, marked?: Spot): Tag =>
  tag(
    'figure',
    {},
    tag('figcaption', {}, map.name),
    'rounds' in ground ? byRound(map, ground, matches) : overLevel(map, ground, marked),
  );

export const heatKey = (ground: Ground | Rounds): Tag =>
  'rounds' in ground
    ? tag('p', { class: 'lab-note' }, `The mean for one match, on each ${ground.name.toLowerCase()}.`)
    : tag(
        'p',
        { class: 'lab-note' },
        'Seldom ',
        tag(
          'svg',
          { class: 'lab-shades', viewBox: `0 0 ${SHADES.length} 1`, 'aria-hidden': 'true' },
          SHADES.map((fill, x) => tag('rect', { x, width: 1.05, height: 1, fill })),
        ),
        ` often. North is up. ${ground.key}`,
      );

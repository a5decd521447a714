// The town from above, as its map file has it: roads, buildings, fences and trees.
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Town } from '../../rules/town.ts';

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** A path that is styled by its class. Its units are metres. */
export function addLayer(drawing: SVGElement, className: string, data = ''): SVGElement {
  const layer = drawing.appendChild(document.createElementNS(NAMESPACE, 'path'));
  layer.setAttribute('class', className);
  layer.setAttribute('d', data);
  return layer;
}

/** With round ends to its stroke, each is a dot. */
export const dots = (spots: readonly Spot[]): string =>
  spots.map(({ x, z }) => `M${x.toFixed(0)} ${z.toFixed(0)}h0`).join('');

const lines = (all: readonly (Spot & { to: Spot })[]): string =>
  all.map(({ x, z, to }) => `M${x} ${z}L${to.x} ${to.z}`).join('');

export function drawTown({ map, buildings }: Town): SVGElement {
  const drawing = document.createElementNS(NAMESPACE, 'svg');
  drawing.setAttribute('viewBox', `${-map.width / 2} ${-map.depth / 2} ${map.width} ${map.depth}`);
  drawing.setAttribute('aria-hidden', 'true');
  const boxes = buildings.map(
    ({ x, z, width, depth }) => `M${x - width / 2} ${z - depth / 2}h${width}v${depth}h${-width}z`,
  );
  addLayer(drawing, 'trees', dots(map.props.filter(({ kind }) => kind === 'pine')));
  addLayer(drawing, 'roads', lines(map.roads));
  addLayer(drawing, 'fences', lines(map.fences));
  addLayer(drawing, 'buildings', boxes.join(''));
  return drawing;
}

// Marks on the ground: a ring round the inspected agent with the path of his plan, and the automatic target.
import type { Spot } from '../../../../src/engine/vector.ts';
import { withAttributes } from '../../../../src/kit/hud/elements.ts';
import { placeOf } from './minds.ts';
import type { Agent, Scene } from './scene.ts';
import { addLayer } from './town-map.ts';

const RING_SIDES = 20;

export class Trails {
  readonly element = withAttributes(document.createElementNS('http://www.w3.org/2000/svg', 'svg'), {
    class: 'shelter-trails',
  });
  private readonly layers = ['later', 'now', 'ring', 'target'].map((name) => addLayer(this.element, name));

  show(scene: Scene, inspected: Agent | undefined, target: Spot | undefined): void {
    const line = (spots: readonly Spot[]): string =>
      spots
        .map(({ x, z }, index) => {
          const pixel = scene.viewport.project(x, 0, z);
          return `${index ? 'L' : 'M'}${pixel.x.toFixed(1)} ${pixel.y.toFixed(1)}`;
        })
        .join('');
    const ring = (spot: Spot | undefined, metres: number): string => {
      if (!spot) return '';
      const turns = Array.from({ length: RING_SIDES }, (_, side) => (side / RING_SIDES) * 2 * Math.PI);
      return `${line(turns.map((turn) => ({ x: spot.x + Math.sin(turn) * metres, z: spot.z + Math.cos(turn) * metres })))}z`;
    };
    const places = (inspected?.plan?.steps.slice(inspected.step) ?? []).flatMap((step) => placeOf(step, scene) ?? []);
    const [next] = places;
    const paths = [
      line(places),
      inspected && next ? line([inspected, next]) : '',
      ring(inspected, 1.1) + ring(next, 0.45),
      ring(target, 0.9),
    ];
    for (const [index, layer] of this.layers.entries()) {
      if (layer.getAttribute('d') !== paths[index]) layer.setAttribute('d', paths[index]!);
    }
  }
}

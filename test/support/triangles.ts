// Counts a staged frame's triangles at the WebGL context, in a page that has run `countGpuWork`.
import { prefer } from '../../src/kit/preferences.ts';
import { lens } from '../../src/kit/toon/lens.ts';

/** On each quality. It is the dearest case: the first such frame, before the renderer has adapted to it. */
export function trianglesOf(drawFrame: () => void) {
  const countOn = (graphics) => {
    prefer({ graphics });
    // Otherwise it would adapt to the frame before.
    lens.adapt = () => lens.reset();
    window.gpu.triangles = 0;
    drawFrame();
    return window.gpu.triangles;
  };
  const counts = { low: countOn('low'), high: countOn('high') };
  prefer({ graphics: 'auto' });
  Reflect.deleteProperty(lens, 'adapt');
  return counts;
}

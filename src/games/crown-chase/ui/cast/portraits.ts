// Photographs the puppets for the HUD, so that portraits always match the characters.
import { OrthographicCamera } from 'three';
import type { Display } from '../../../../kit/toon/renderer.ts';
import type { ToonScene } from '../../../../kit/toon/scene.ts';
import type { Decay } from './face.ts';
import type { Puppet } from './puppet.ts';

/** Image addresses. They are plain data, so they outlive a lost context. */
export type Portrait = Record<Decay, string>;

const PIXELS = 128;
const HALF_FRAME = 0.86;

/** By seat, or undefined while the context is lost. The match's own scene is the studio, so no shader is built twice. */
export function takePortraits(display: Display, scene: ToonScene, puppets: readonly Puppet[]): Portrait[] | undefined {
  const camera = new OrthographicCamera(-HALF_FRAME, HALF_FRAME, HALF_FRAME, -HALF_FRAME, 0.1, 6);
  camera.position.set(0, 2.1, 3);
  const { background } = scene;
  const shown = scene.children.filter((child) => child.visible && !('isLight' in child));
  for (const child of shown) child.visible = false;
  scene.background = null;
  const portraits = puppets.map((puppet) => {
    const take = (decay: Decay): string => {
      puppet.sit(decay);
      return display.photograph(scene, camera, PIXELS) ?? '';
    };
    puppet.root.visible = true;
    const portrait = { monster: take('monster'), smudged: take('smudged'), fresh: take('fresh') };
    puppet.root.visible = false;
    return portrait;
  });
  for (const child of shown) child.visible = true;
  scene.background = background;
  return portraits.flatMap(Object.values).every(Boolean) ? portraits : undefined;
}

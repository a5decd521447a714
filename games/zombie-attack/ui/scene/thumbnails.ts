// Thumbnails of faces and weapons for the cards, each rendered on first use.
import { Box3, OrthographicCamera, Vector3 } from 'three';
import { Model } from '../../../../src/kit/toon/model.ts';
import { PictureCache } from '../../../../src/kit/toon/picture-cache.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { type Look, type Mood, Portraits } from '../../../undead/figures/figures.ts';
import type { WeaponKind } from '../../rules/weapons.ts';
import { kindOf, WEAPON_PROPS } from './weapons.ts';

/** Each returns an image URL, which is empty where there is no WebGL. */
export interface Pictures {
  face(look: Look, mood?: Mood): string;
  weapon(type: string): string;
}

export const NO_PICTURES: Pictures = { face: () => '', weapon: () => '' };

export class Thumbnails implements Pictures {
  private readonly portraits: Portraits;
  private readonly weapons = new PictureCache();
  private readonly scene = new ToonScene({ fog: ['#fff', 50, 60], sunFrom: [-0.6, 0.7, 0.8], shadowMetres: 2 });

  constructor(
    private readonly display: Display,
    private readonly onOverwrite: () => void,
  ) {
    this.portraits = new Portraits(display, onOverwrite);
    this.scene.background = null;
    this.scene.traverse((part) => Object.assign(part, { castShadow: false }));
  }

  face(look: Look, mood?: Mood): string {
    return this.portraits.of(look, mood);
  }

  weapon(type: string): string {
    const kind = kindOf(type);
    return this.weapons.of(kind, () => this.take(kind));
  }

  dispose(): void {
    this.portraits.dispose();
    this.scene.free();
  }

  private take(kind: WeaponKind): string {
    const model = new Model({ ink: 0.03, castsShadow: false });
    const { root } = model.group({ turn: [-0.6, 1.35, 0] }, () => WEAPON_PROPS[kind](model)).build();
    const box = new Box3().setFromObject(root);
    const { x, y } = box.getSize(new Vector3());
    const half = Math.max(x, y) * 0.54;
    const camera = new OrthographicCamera(-half, half, half, -half, 1, 20);
    box.getCenter(camera.position).z = 10;
    const picture = this.display.photograph(this.scene.add(root), camera, 160);
    root.visible = false;
    this.onOverwrite();
    return picture;
  }
}

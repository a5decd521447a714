// A scene with the arcade's standard lighting, a warm sun under a lavender sky, and a way to free all that is in it.
import {
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  InstancedMesh,
  type Material,
  Mesh,
  type Object3D,
  Quaternion,
  Scene,
  ShaderMaterial,
  SkinnedMesh,
  Texture,
  Vector3,
} from 'three';
import type { Vec3 } from '../../engine/vector.ts';
import { SHADOW_LAYER } from './lens.ts';
import type { Triple } from './shapes.ts';

const SHADOW_PIXELS = 2048;
const SUN_METRES = 50;
const inverse = new Quaternion();

export interface Lighting {
  /** The colour of the distance, and where the fog starts and ends. */
  fog: readonly [colour: string, near: number, far: number];
  sunFrom: Triple;
  /** How far from the point given to `shineOn` shadows are cast. */
  shadowMetres: number;
  /** The light from above and from below, in place of the standard colours. */
  sky?: readonly [above: string, below: string];
  /** The sun's colour and strength, likewise. */
  sunlight?: readonly [colour: string, strength: number];
}

export class ToonScene extends Scene {
  readonly sun: DirectionalLight;
  readonly sky: HemisphereLight;
  readonly towardsSun: Vector3;

  constructor({ fog, sunFrom, shadowMetres: reach, sky = ['#b9c8ff', '#e8c4ec'], sunlight }: Lighting) {
    super();
    // Otherwise the matrix of everything in it would be worked out again in each frame.
    this.matrixAutoUpdate = false;
    this.sun = new DirectionalLight(...(sunlight ?? ['#ffe9bd', 2.35]));
    this.fog = new Fog(...fog);
    this.background = new Color(fog[0]);
    this.towardsSun = new Vector3(...sunFrom).setLength(SUN_METRES);
    const { sun } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
    sun.shadow.camera.layers.enable(SHADOW_LAYER);
    sun.shadow.radius = 2;
    sun.shadow.normalBias = 0.05;
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: SUN_METRES * 2 });
    // Shadows get only the sky's light, which makes them lavender instead of grey.
    this.sky = new HemisphereLight(...sky, 2.6);
    this.add(sun, sun.target, this.sky);
    this.shineOn({ x: 0, y: 0, z: 0 });
  }

  /** Centres the shadows on a point. They move by whole texels, so that their edges do not crawl. */
  shineOn(point: Vec3): void {
    const { position, target, shadow } = this.sun;
    const { quaternion, right } = shadow.camera;
    const texel = (right * 2) / SHADOW_PIXELS;
    target.position.copy(point).applyQuaternion(inverse.copy(quaternion).invert());
    target.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(quaternion);
    position.addVectors(target.position, this.towardsSun);
  }

  /** Frees the GPU objects of everything in the scene, hidden or not. */
  free(): void {
    this.sun.dispose();
    freeAll(this);
    this.clear();
  }
}

/** A group that stays at the origin, so that the matrices of what is in it need not be worked out in each frame. */
export class FixedGroup extends Group {
  override matrixAutoUpdate = false;
}

/** Frees the GPU objects of a thing and all its parts. */
export function freeAll(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (object instanceof InstancedMesh) object.dispose();
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    if (!object.material.userData.isShared) freeMaterial(object.material);
  });
}

function freeMaterial(material: Material): void {
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms) : [];
  for (const held of [...Object.values(material), ...uniforms.map(({ value }) => value)]) {
    if (held instanceof Texture) held.dispose();
  }
  material.dispose();
}

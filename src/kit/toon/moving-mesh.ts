// Draws a model at the level of detail for its size in the picture, without the joints that are scaled to nothing.
import { type Bone, type Mesh, Sphere } from 'three';
import type { Batch } from './batch.ts';
import { lens } from './lens.ts';
import { quality } from './quality.ts';
import { Cluster, Selection, steadyLevel } from './selection.ts';
import { SHADOW_LEVEL } from './simplify.ts';

const HIDDEN_SCALE = 0.01;
const bounds = new Sphere();

const isHidden = (bone: Bone): boolean =>
  bone.scale.x < HIDDEN_SCALE || (bone.parent?.type === 'Bone' && isHidden(bone.parent as Bone));

export function drawAsMoving(mesh: Mesh, batch: Batch, bones: readonly Bone[]): void {
  const clusters = bones.map(() => new Cluster(batch));
  for (const part of batch.parts) clusters[part.joint]!.parts.push(part);
  const wereSmall = bones.map(() => false);
  let level = -2;

  function addAll(isShadow: boolean): void {
    if (isShadow && !mesh.castShadow) return;
    for (const [joint, cluster] of clusters.entries()) {
      if (isHidden(bones[joint]!)) continue;
      selection.add(cluster.triangles(isShadow ? Math.max(level, SHADOW_LEVEL) : level, isShadow));
    }
  }

  const selection = new Selection(mesh, batch, () => {
    bounds.copy(mesh.geometry.boundingSphere!).applyMatrix4(mesh.matrixWorld);
    // A figure has the most parts, and moves too much for their corners to be noticed.
    const roughness = quality.isLow && bones.length > 1 ? 1.5 : 1;
    const wanted = steadyLevel(lens.levelOf(bounds, mesh.matrixWorld.getMaxScaleOnAxis() / roughness), level);
    let hasChanged = wanted !== level;
    level = wanted;
    for (let joint = 0; joint < bones.length; joint++) {
      const isSmall = bones[joint]!.scale.x < HIDDEN_SCALE;
      hasChanged ||= isSmall !== wereSmall[joint];
      wereSmall[joint] = isSmall;
    }
    if (hasChanged) selection.refill(addAll);
  });
}

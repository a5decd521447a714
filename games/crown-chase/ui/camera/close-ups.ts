// Renders a live close-up of one contestant's face for the HUD, since the camera behind her shows mostly hair.
import { type Object3D, PerspectiveCamera, Vector3 } from 'three';
import type { Seat } from '../../../../src/engine/game.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import type { ToonScene } from '../../../../src/kit/toon/scene.ts';
import type { Avatar } from '../characters/avatar.ts';

/** Only the subject and the lights are on this layer, so a close-up takes a handful of draw calls. */
const LAYER = 7;
const METRES = 3;

/** `turn` is radians round to her left. */
export type CloseUp = (seat: Seat, onto: CanvasRenderingContext2D, turn?: number) => void;

export function createCloseUps(display: Display, scene: ToonScene, avatarOf: (seat: Seat) => Avatar): CloseUp {
  const camera = new PerspectiveCamera(29, 1, 0.5, 8);
  const [middle, gaze] = [new Vector3(), new Vector3()];
  camera.layers.set(LAYER);
  scene.traverse((object: Object3D) => 'isLight' in object && object.layers.enable(LAYER));

  return (seat, onto, turn = 0) => {
    const { root, joints } = avatarOf(seat);
    const [{ visible }, { background }] = [root, scene];
    joints.head.getWorldPosition(middle);
    joints.head.getWorldDirection(gaze);
    const yaw = Math.atan2(gaze.x, gaze.z) + turn;
    camera.position.setFromSphericalCoords(METRES, Math.acos(gaze.y * 0.85), yaw).add(middle);
    camera.lookAt(middle);
    root.traverse(({ layers }) => layers.enable(LAYER));
    root.visible = true;
    scene.background = null;
    // Only she needs to be posed.
    root.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = false;
    display.project(scene, camera, onto);
    scene.matrixWorldAutoUpdate = true;
    scene.background = background;
    root.visible = visible;
    root.traverse(({ layers }) => layers.disable(LAYER));
  };
}

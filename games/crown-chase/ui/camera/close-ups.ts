// Renders a live close-up of one contestant's face for the HUD, since the camera behind her shows mostly hair.
import { PerspectiveCamera, Vector3 } from 'three';
import type { Seat } from '../../../../src/engine/game.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import type { ToonScene } from '../../../../src/kit/toon/scene.ts';
import type { Avatar } from '../characters/avatar.ts';

const METRES = 3;

/** `turn` is radians round to her left. */
export type CloseUp = (seat: Seat, onto: CanvasRenderingContext2D, turn?: number) => void;

export function createCloseUps(display: Display, scene: ToonScene, avatarOf: (seat: Seat) => Avatar): CloseUp {
  const camera = new PerspectiveCamera(29, 1, 0.5, 8);
  const [middle, gaze] = [new Vector3(), new Vector3()];

  return (seat, onto, turn = 0) => {
    const { root, joints } = avatarOf(seat);
    const { visible } = root;
    const { background } = scene;
    joints.head.getWorldPosition(middle);
    joints.head.getWorldDirection(gaze);
    const yaw = Math.atan2(gaze.x, gaze.z) + turn;
    camera.position.setFromSphericalCoords(METRES, Math.acos(gaze.y * 0.85), yaw).add(middle);
    camera.lookAt(middle);
    // Only she and the lights are drawn, so a close-up takes two draw calls.
    const others = scene.children.filter((child) => child.visible && child !== root && !('isLight' in child));
    for (const other of others) other.visible = false;
    root.visible = true;
    scene.background = null;
    // Only she needs to be posed.
    root.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = false;
    display.project(scene, camera, onto);
    scene.matrixWorldAutoUpdate = true;
    scene.background = background;
    root.visible = visible;
    for (const other of others) other.visible = true;
  };
}

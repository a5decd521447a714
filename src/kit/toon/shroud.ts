// Darkness over everything beyond a circle on the ground, for a player whose sight is limited.
import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import type { Vec3 } from '../../sim/vector.ts';
import { screenColour } from './instances.ts';

const vertexShader = `
  varying vec2 vOffset;
  void main() {
    vOffset = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 tint; uniform float radius, opacity; varying vec2 vOffset;
  void main() { gl_FragColor = vec4(tint, opacity * smoothstep(radius - 1.3, radius + 0.7, length(vOffset))); }`;

/** It suits a camera that looks down, since it covers only what is below the horizon. */
export class Shroud {
  readonly mesh: Mesh;
  private readonly radius = { value: 0 };
  private readonly opacity = { value: 0 };

  constructor(colour: string) {
    const { radius, opacity } = this;
    const uniforms = { radius, opacity, tint: { value: screenColour(colour) } };
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true });
    material.depthTest = false;
    this.mesh = new Mesh(new PlaneGeometry(600, 600, 12, 12).rotateX(-Math.PI / 2), material);
    this.mesh.renderOrder = 10;
  }

  show(centre: Vec3, radius: number, opacity: number): void {
    this.mesh.position.copy(centre);
    this.mesh.visible = opacity > 0.01;
    this.radius.value = radius;
    this.opacity.value = opacity;
  }
}

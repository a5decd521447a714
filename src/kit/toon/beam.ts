// A cone of light that fades along its length and at its edges.
import { AdditiveBlending, CylinderGeometry, Mesh, ShaderMaterial } from 'three';
import { screenColour } from './instances.ts';

const vertexShader = `
  varying vec3 vNormal, vView; varying float vAlong;
  void main() {
    vAlong = uv.y;
    vNormal = normalMatrix * normal;
    vView = (modelViewMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(vView, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 tint; varying vec3 vNormal, vView; varying float vAlong;
  void main() {
    float facing = abs(dot(normalize(vNormal), normalize(vView)));
    gl_FragColor = vec4(tint * smoothstep(0.0, 0.8, facing) * sqrt(max(vAlong, 0.0)), 1.0);
  }`;

/** Put its `position` at the lamp, and aim it with `lookAt`. */
export function beamMesh(colour: string, length: number, radius: number, strength: number): Mesh {
  const cone = new CylinderGeometry(radius * 0.06, radius, length, 20, 1, true);
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { tint: { value: screenColour(colour).clone().multiplyScalar(strength) } },
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
  });
  return new Mesh(cone.translate(0, -length / 2, 0).rotateX(-Math.PI / 2), material);
}

// The figures' shaders: the kit's toon material, posed and coloured from the figure texture, with a face on the head.
import { GreaterDepth, type Material, MeshBasicMaterial, MeshDepthMaterial, type Texture } from 'three';
import { GLOW, type Patch, patched, toonMaterial } from '../../../src/kit/toon/material.ts';
import { FACE_COLUMNS } from './faces.ts';
import { FIRST_DYE, LAST_TEXEL } from './figure-texture.ts';
import { FACE, HEAD, SKIN } from './piece.ts';

const posing =
  (figureTexture: Texture): Patch =>
  (shader): void => {
    shader.uniforms.figureTexture = { value: figureTexture };
    shader.vertexShader = `
      uniform highp sampler2D figureTexture; attribute vec3 fitting; attribute float row;
      vec4 texel(float column) { return texelFetch(figureTexture, ivec2(column + 0.5, row + 0.5), 0); }
      ${shader.vertexShader}`
      .replace(
        'void main() {',
        `$&\nmat3x4 joint = mat3x4(texel(fitting.x * 3.0), texel(fitting.x * 3.0 + 1.0), texel(fitting.x * 3.0 + 2.0));`,
      )
      .replace('#include <beginnormal_vertex>', '$&\nobjectNormal = vec4(normal, 0.0) * joint;')
      .replace('#include <begin_vertex>', '$&\ntransformed = vec4(position, 1.0) * joint;');
  };

const painting =
  (faces: Texture): Patch =>
  (shader): void => {
    const varyings = 'varying vec3 vFace; flat varying vec4 vCell;\n';
    shader.uniforms.faces = { value: faces };
    shader.vertexShader = (varyings + shader.vertexShader).replace(
      '#include <color_vertex>',
      `$&
      bool isFace = fitting.y == ${FACE.dye}.0;
      vec3 dyed = fitting.y == 0.0 ? vec3(1.0) : texel(${FIRST_DYE - 1}.0 + (isFace ? ${SKIN.dye}.0 : fitting.y)).rgb;
      vColor.rgb = color.rgb * dyed + fitting.z * (1.0 - dyed) * vec3(0.02, 0.011, 0.022) / ${GLOW};
      vec4 mood = texel(${LAST_TEXEL}.0);
      float line = floor((mood.x + 0.5) / ${FACE_COLUMNS}.0);
      vCell = vec4(mood.x - line * ${FACE_COLUMNS}.0, ${FACE_COLUMNS - 1}.0 - line, mood.y, fitting.z);
      vFace = vec3(position.xy / vec2(${HEAD[0]}, ${HEAD[1]}), isFace ? position.z : -1.0);`,
    );
    shader.fragmentShader = `uniform sampler2D faces; ${varyings}${shader.fragmentShader}`.replace(
      '#include <opaque_fragment>',
      `vec2 onFace = clamp(vFace.xy * 0.5 + 0.5, 0.0, 1.0);
      vec4 feature = texture2D(faces, (vCell.xy + onFace) / ${FACE_COLUMNS}.0, -0.5);
      outgoingLight = mix(outgoingLight, vec3(1.5, 1.45, 1.2), vCell.z);
      outgoingLight = mix(outgoingLight, feature.rgb * 1.15, feature.a * step(0.0, vFace.z));
      outgoingLight = mix(outgoingLight, diffuseColor.rgb * ${GLOW}, vCell.w);
      $&`,
    );
  };

/**
 * The silhouette is moved towards the camera and has no feet, so that it shows only where a figure is really hidden.
 */
const silhouettePatch: Patch = (shader): void => {
  shader.vertexShader = `varying float vHeight;\n${shader.vertexShader}`.replace(
    '#include <project_vertex>',
    `$&
    vHeight = transformed.y;
    vColor.rgb = texel(${LAST_TEXEL - 1}.0).rgb * 0.7 + vec3(0.06, 0.04, 0.1);
    gl_Position = projectionMatrix * vec4(mvPosition.xyz - normalize(mvPosition.xyz) * 0.9, 1.0);`,
  );
  shader.fragmentShader = `varying float vHeight;\n${shader.fragmentShader}`.replace(
    '#include <clipping_planes_fragment>',
    'if (vHeight < 0.15) discard;',
  );
};

export interface Materials {
  figure: Material;
  /** The flat shape of a figure that is behind something. */
  silhouette: Material;
  shadow: Material;
}

export function materialsOf(figureTexture: Texture, faces: Texture): Materials {
  const hidden = new MeshBasicMaterial({ vertexColors: true, depthFunc: GreaterDepth, depthWrite: false });
  return {
    figure: toonMaterial({}, posing(figureTexture), painting(faces)),
    silhouette: patched(hidden, [posing(figureTexture), silhouettePatch]),
    shadow: patched(new MeshDepthMaterial(), [posing(figureTexture)]),
  };
}

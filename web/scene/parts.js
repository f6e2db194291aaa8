// What every view is built from.
import { Color, ColorManagement, InstancedBufferAttribute, InstancedBufferGeometry, Mesh, ShaderMaterial } from "three";
import { themeColour } from "../ui/palette.js";
import { glyphAtlas } from "./glyphs.js";

// The shaders mix colours as CSS does, so that the stage and the panels match.
ColorManagement.enabled = false;

/** @param {string} name */
export const themed = (name) => new Color(themeColour(name));

/** For things that lie on the ground: they are painted in turn, and so never flicker against each other. */
export const FLAT = { transparent: true, depthWrite: false };

/**
 * @param {import("three").BufferGeometry} geometry
 * @param {[vertex: string, fragment: string]} shaders
 * @param {Record<string, unknown>} values of uniforms
 * @param {import("three").ShaderMaterialParameters & { order?: number }} [options]
 */
export function shadedMesh(geometry, [vertexShader, fragmentShader], values, { order = 0, ...options } = {}) {
  const uniforms = Object.fromEntries(
    Object.entries({ glyphs: glyphAtlas(), ...values }).map(([name, value]) => [name, { value }]),
  );
  const mesh = new Mesh(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...options }));
  mesh.frustumCulled = false; // the shaders move the vertices
  mesh.renderOrder = order;
  return mesh;
}

/**
 * @param {import("three").BufferGeometry} shape
 * @param {number} count
 * @param {Record<string, Float32Array>} attributes
 */
export function instanced(shape, count, attributes) {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  for (const name of ["position", "normal"]) geometry.setAttribute(name, shape.getAttribute(name));
  for (const [name, values] of Object.entries(attributes))
    geometry.setAttribute(name, new InstancedBufferAttribute(values, values.length / count));
  geometry.instanceCount = count;
  return geometry;
}

/** Frees the meshes under `root`, with their own textures. @param {import("three").Object3D} root */
export function disposeMeshes(root) {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    for (const { value } of Object.values(/** @type {ShaderMaterial} */ (object.material).uniforms))
      if (value !== glyphAtlas()) value?.dispose?.();
    object.geometry.dispose();
    object.material.dispose();
  });
}

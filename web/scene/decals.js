import { Color, PlaneGeometry } from "three";
import fragment from "../../shaders/decal.frag.glsl";
import vertex from "../../shaders/decal.vert.glsl";
import { FLAT, instanced, shadedMesh, themed } from "./parts.js";

const SHAPES = { shadow: 0, chevron: 1, arrow: 2, bar: 3, ring: 4 };
const BLACK = new Color(0);

/** Shadows and marks on the ground, all in one draw call. */
export class Decals {
  #attributes;

  /** @param {number} capacity @param {number} order */
  constructor(capacity, order) {
    this.#attributes = {
      placing: new Float32Array(capacity * 4),
      halfSize: new Float32Array(capacity * 2),
      paint: new Float32Array(capacity * 4),
    };
    this.geometry = instanced(new PlaneGeometry(), capacity, this.#attributes);
    this.mesh = shadedMesh(this.geometry, [vertex, fragment], { halo: themed("surface") }, { ...FLAT, order });
    this.clear();
  }

  clear() {
    this.geometry.instanceCount = 0;
  }

  /**
   * @param {keyof typeof SHAPES} shape
   * @param {{ x: number, z: number }} place
   * @param {{ colour?: Color, opacity?: number, angle?: number, halfSize?: number[] }} look the angle runs from +x to +z
   */
  add(shape, { x, z }, { colour = BLACK, opacity = 1, angle = 0, halfSize = [0.55, 0.55] }) {
    const index = this.geometry.instanceCount++;
    this.#attributes.placing.set([x, z, angle, SHAPES[shape]], index * 4);
    this.#attributes.halfSize.set(halfSize, index * 2);
    this.#attributes.paint.set([colour.r, colour.g, colour.b, opacity], index * 4);
    for (const name in this.#attributes) this.geometry.getAttribute(name).needsUpdate = true;
  }
}

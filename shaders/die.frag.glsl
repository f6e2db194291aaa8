#include "light.glsl"
#include "shapes.glsl"
#include "glyphs.glsl"
#include "faces.glsl"

uniform int numbers[6];
uniform bool hasPips;
uniform vec3 body;
uniform vec3 ink;
uniform vec3 accent;
uniform float opacity;
in vec3 local;
in vec3 viewNormal;
in vec3 viewPosition;

// From the nearest pip's centre.
vec2 fromPip(int count, vec2 point) {
  const float SPREAD = 0.235;
  vec2 cell = clamp(round(point / SPREAD), -1.0, 1.0);
  bool isCorner = cell.x * cell.y != 0.0;
  bool hasPip = isCorner ? count >= (cell.x == cell.y ? 2 : 4) : cell.y == 0.0 && (cell.x == 0.0 ? count % 2 == 1 : count == 6);
  return count == 1 ? point * 0.68 : hasPip ? point - cell * SPREAD : vec2(1.0);
}

void main() {
  int face = faceOf(local);
  vec2 point = onFace(local, face);
  float pixel = 0.7 * length(fwidth(local));
  vec3 colour = body;
  if (hasPips) {
    vec2 offset = fromPip(numbers[face], point);
    vec3 hollow = mix(numbers[face] == 1 ? accent : ink, vec3(1.0), 0.2 * smoothstep(0.02, 0.1, length(offset)));
    colour = mix(colour, hollow, inside(length(offset) - 0.088, pixel));
  } else {
    colour = mix(colour, ink, number(numbers[face], point, 0.5, 0.74, pixel));
    // Seen from any side, a 6 must not pass for a 9.
    colour = mix(colour, ink, 0.45 * inside(segment(point, vec2(-0.1, -0.29), vec2(0.1, -0.29)) - 0.012, pixel));
  }
  gl_FragColor = vec4(lit(colour, normalize(viewNormal), viewPosition, 0.1), opacity);
}

// Stamp's endless board, fading into the page. The plane is one unit wide, and is scaled to `reach` cells.
#include "shapes.glsl"

uniform float reach;
uniform vec2 shift; // of the plane's middle from the nearest cell
uniform vec3 line;
in vec3 local;

void main() {
  vec2 place = local.xz * reach + shift;
  float pixel = pixelSize(place);
  vec2 fromLine = 0.5 - abs(fract(place + 0.5) - 0.5);
  float cover = inside(min(fromLine.x, fromLine.y) - 0.012, pixel) * smoothstep(0.25, 0.06, pixel);
  gl_FragColor = vec4(line, cover * smoothstep(0.5, 0.15, length(local.xz)));
}

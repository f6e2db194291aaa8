// The shapes are numbered as in web/scene/decals.js. Those with a direction point along +x.
#include "shapes.glsl"

uniform vec3 halo;
in vec2 point;
flat in vec2 extent;
flat in vec4 colour;
flat in int shape;

float outline() {
  vec2 folded = vec2(point.x, abs(point.y));
  if (shape == 1) return segment(folded, vec2(0.05, 0.0), vec2(-0.05, 0.11)) - 0.028;
  if (shape == 2) return max(dot(folded - vec2(0.14, 0.0), vec2(0.7, 0.714)), -0.07 - point.x) - 0.02;
  if (shape == 3) return roundedBox(point, vec2(0.06, 0.42), 0.06);
  float scale = extent.x / 0.55;
  return (abs(roundedBox(point / scale, vec2(0.455), 0.14)) - 0.04) * scale;
}

void main() {
  float pixel = pixelSize(point);
  if (shape == 0) {
    float softness = min(min(extent.x, extent.y) * 0.62, 1.4);
    float cover = smoothstep(0.0, -softness, roundedBox(point, extent, softness));
    gl_FragColor = vec4(colour.rgb, colour.a * cover * cover);
    return;
  }
  float edge = outline();
  gl_FragColor = vec4(mix(halo, colour.rgb, inside(edge, pixel)), colour.a * inside(edge - 0.025, pixel));
}

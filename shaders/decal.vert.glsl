// Flat marks on the ground.
in vec4 placing; // x, z, angle, shape
in vec2 halfSize;
in vec4 paint;
out vec2 point;
flat out vec2 extent;
flat out vec4 colour;
flat out int shape;

void main() {
  point = position.xy * 2.0 * halfSize;
  extent = halfSize;
  colour = paint;
  shape = int(placing.w);
  vec2 ahead = vec2(cos(placing.z), sin(placing.z));
  vec2 ground = placing.xy + ahead * point.x + vec2(ahead.y, -ahead.x) * point.y;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(ground.x, 0.0, ground.y, 1.0);
}

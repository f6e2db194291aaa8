// Soft studio light, fixed to the camera so that no side is ever dark. Both vectors are in view space.
vec3 lit(vec3 colour, vec3 normal, vec3 position, float gloss) {
  vec3 key = normalize(vec3(-0.35, 0.75, 0.6));
  float diffuse = dot(normal, key) * 0.5 + 0.5;
  float shine = pow(max(dot(normal, normalize(key - normalize(position))), 0.0), 36.0);
  return colour * (0.62 + 0.42 * diffuse) + gloss * shine;
}

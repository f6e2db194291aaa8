out vec3 local;
out vec3 viewNormal;
out vec3 viewPosition;

void main() {
  local = position;
  viewNormal = normalMatrix * normal;
  viewPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(viewPosition, 1.0);
}

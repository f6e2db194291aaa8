// The faces of a box, in the order U R F D L B, each with the way that its rows are read.
const vec3 NORMALS[6] = vec3[](vec3(0, 1, 0), vec3(1, 0, 0), vec3(0, 0, 1), vec3(0, -1, 0), vec3(-1, 0, 0), vec3(0, 0, -1));
const vec3 RIGHTS[6] = vec3[](vec3(1, 0, 0), vec3(0, 0, -1), vec3(1, 0, 0), vec3(1, 0, 0), vec3(0, 0, 1), vec3(-1, 0, 0));

int faceOf(vec3 point) {
  vec3 size = abs(point);
  if (size.y >= max(size.x, size.z)) return point.y > 0.0 ? 0 : 3;
  if (size.x >= size.z) return point.x > 0.0 ? 1 : 4;
  return point.z > 0.0 ? 2 : 5;
}

vec2 onFace(vec3 point, int face) {
  return vec2(dot(point, RIGHTS[face]), dot(point, cross(NORMALS[face], RIGHTS[face])));
}

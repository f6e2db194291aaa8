// Text from the distance-field atlas of web/scene/glyphs.js. Points have y upward, and `size` is the font's.
uniform sampler2D glyphs;

float glyph(int index, vec2 point, float size, float pixel) {
  const float COLUMNS = 8.0;
  const float EM = 0.75; // of an atlas cell
  const float EM_PER_UNIT = 8.0 / 48.0; // the field's radius over the font's size
  vec2 inCell = vec2(point.x, -point.y) / size * EM + 0.5;
  if (index < 0 || any(greaterThan(abs(inCell - 0.5), vec2(0.49)))) return 0.0;
  float field = textureLod(glyphs, (vec2(index % 8, index / 8) + inCell) / COLUMNS, 0.0).r;
  return inside((0.75 - field) * EM_PER_UNIT * size, pixel) * smoothstep(2.5, 6.0, size / pixel);
}

// Centred, and made smaller where it would pass `width`.
float number(int value, vec2 point, float size, float width, float pixel) {
  const float ADVANCE = 0.62;
  int digits = 1;
  for (int rest = value; rest >= 10; rest /= 10) digits++;
  size = min(size, width / (float(digits) * ADVANCE));
  float fromRight = float(digits) * 0.5 - point.x / (size * ADVANCE);
  if (fromRight < 0.0 || fromRight >= float(digits)) return 0.0;
  for (int i = 0; i < int(fromRight); i++) value /= 10;
  return glyph(value % 10, vec2((0.5 - fract(fromRight)) * size * ADVANCE, point.y), size, pixel);
}

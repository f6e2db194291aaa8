// Every number that Stamp's dice print. Each shows itself only between the steps that make it and overwrite it.
uniform vec2 origin; // a whole cell near the camera, which keeps far cells exact
uniform float now;
uniform float pressing;
uniform float leastSize;
uniform vec3 colours[20];
in vec4 print; // x, y, value, button
in vec4 life; // first step, overwriting step, press, button of the print beneath or 0
out vec2 point;
flat out ivec2 label;
flat out vec3 colour;
flat out vec4 beneath;
flat out int state; // 0 printed, 1 on the present die's way, 2 still to come

void main() {
  bool isFuture = now < life.x;
  state = !isFuture ? 0 : life.z == pressing ? 1 : 2;
  bool isShown = now < life.y && (state != 2 || life.w == 0.0);
  point = position.xy;
  label = ivec2(print.zw);
  colour = colours[(label.y - 1) % 20];
  beneath = vec4(colours[(int(life.w) + 19) % 20], float(life.w > 0.0));
  vec2 ground = print.xy - origin + position.xy * (isShown ? leastSize : 0.0);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(ground.x, 0.0, -ground.y, 1.0);
}

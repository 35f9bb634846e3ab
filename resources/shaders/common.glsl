#version 330 core
// Put in front of every shader. Positions are the simulation's own: centimetres, Z up.

uniform mat4 worldToClip;
uniform mat4 worldToShadow;
uniform vec3 towardSun;

const vec3 horizonColor = vec3(0.80, 0.86, 0.91);

#include "cube/model/colours.h"

const char *const COLOUR_NAMES[COLOUR_COUNT] = {"white", "red", "green", "yellow", "orange", "blue"};

Scheme scheme_in_hold(int hold) {
    Scheme scheme;
    for (Face face = FACE_U; face < FACE_COUNT; face++)
        scheme.of_face[face] = (Colour)sticker_face(hold_cube(hold)->at[centre_of(face)]);
    return scheme;
}

Face scheme_face(const Scheme *scheme, Colour colour) {
    Face face = FACE_U;
    while (face < FACE_B && scheme->of_face[face] != colour) face++;
    return face;
}

void json_hold(Json *json, const Scheme *scheme, const Cube *cube) {
    json_begin_object(json, "hold");
    json_string(json, "up", colour_name(scheme, cube->at[centre_of(FACE_U)]));
    json_string(json, "front", colour_name(scheme, cube->at[centre_of(FACE_F)]));
    json_end_object(json);
}

#include "cube/methods/method.h"

bool read_cross_colours(Job *job, Colour *first, Colour *last) {
    const char *choices[COLOUR_COUNT + 1] = {[COLOUR_COUNT] = "best"};
    for (int colour = 0; colour < COLOUR_COUNT; colour++) choices[colour] = COLOUR_NAMES[colour];
    int choice = WHITE;
    if (!job_choice_option(job, "cross", choices, COUNT_OF(choices), &choice)) return false;
    *first = choice == COLOUR_COUNT ? WHITE : (Colour)choice;
    *last = choice == COLOUR_COUNT ? BLUE : (Colour)choice;
    return true;
}

int opening_for_cross(const Plan *plan, Colour colour) {
    return cube_is_solved(&plan->start) ? 0
                                        : hold_with_down(&plan->start, centre_of(scheme_face(&plan->scheme, colour)));
}

const char *layer_word(Sticker place) {
    if (geometry()->layer[FACE_U] & sticker_bit(place)) return "top";
    return geometry()->layer[FACE_D] & sticker_bit(place) ? "bottom" : "middle";
}

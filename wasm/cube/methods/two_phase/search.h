#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_SEARCH_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_SEARCH_H

#include "cube/methods/two_phase/coordinates.h"

/* The cube along each of its three axes, and its inverse likewise. */
enum { VIEW_COUNT = 6, MOST_PREMOVES = 2, MOST_ROOTS = VIEW_COUNT * (1 + 8 + 8 * 15), ANY_LENGTH = 30 };

/* Where a phase 1 starts: a view, with the solution's last turns already made, before the scramble. */
typedef struct {
    Node node;
    uint8_t view;
    uint8_t premove_count;
    Move premoves[MOST_PREMOVES];
} Root;

typedef struct {
    Node node;
    uint32_t untried;
    Move turn;
} Level;

/* A search that can stop after any node and go on later. */
typedef struct {
    Pieces views[VIEW_COUNT];
    Root roots[MOST_ROOTS];
    int root_count;
    int premoves_in_use;

    int length; /* of phase 1 and the premoves together, in this round */
    int next_root;
    Level levels[ANY_LENGTH];
    int level_count;

    int longest_wanted;
    int good_enough;
    bool has_best;
    Sequence best;
} Search;

/* Looks only for solutions of at most `longest_wanted` turns, and is done with one of `good_enough`. */
void search_begin(Search *search, const Cube *view, int longest_wanted, int good_enough);
void search_continue(Search *search, int64_t work);
bool search_is_done(const Search *search);
/* The best is then known to be a shortest solution. */
bool search_has_proof(const Search *search);

#endif

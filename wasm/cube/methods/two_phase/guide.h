#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_GUIDE_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_GUIDE_H

#include "cube/methods/two_phase/large_tables.h"
#include "cube/methods/two_phase/medium_tables.h"
#include "cube/methods/two_phase/small_tables.h"

/* The best tables that are ready, and a count of the work done with them: about one for each node expanded. */
typedef struct {
    const Turns *turns;
    const SmallTables *small;
    const MediumTables *medium; /* or NULL, as it is beside the large tables */
    const LargeTables *large;   /* or NULL */
    uint64_t *remembered;       /* with the large tables only */
    int64_t work;
} Guide;

Guide guide_make(void);

/* Phase 1 ends when no piece is twisted or flipped, and the middle edges are in the middle. */
int phase_1_bound(const Guide *guide, Node node);
bool phase_1_is_worth_trying(int bound, int turns_left);
/* Those of the `allowed` turns from which phase 1 may end in exactly `turns_left` turns, that one included. */
uint32_t phase_1_good_turns(Guide *guide, Node node, int turns_left, uint32_t allowed);

/* Finds a shortest phase 2, if one takes at most `limit` turns. It does not begin on the face `barred`. */
bool phase_2_solve(Guide *guide, Node node, int limit, int barred, Sequence *turns);

#endif

#ifndef SIXFACE_CUBE_MODEL_STICKERS_H
#define SIXFACE_CUBE_MODEL_STICKERS_H

#include "cube/model/moves.h"

/* A place on the cube, in the order of a facelet string. A sticker has the number of its home. */
typedef uint8_t Sticker;
enum { STICKER_COUNT = 54, FACE_SIZE = 9, EDGE_COUNT = 12, CORNER_COUNT = 8 };

typedef uint64_t StickerSet;
#define ALL_STICKERS (((StickerSet)1 << STICKER_COUNT) - 1)

static inline StickerSet sticker_bit(int sticker) { return (StickerSet)1 << sticker; }
static inline Face sticker_face(int sticker) { return (Face)(sticker / FACE_SIZE); }
static inline Sticker centre_of(Face face) { return (Sticker)(face * FACE_SIZE + 4); }

typedef struct {
    Sticker moved_to[MOVE_COUNT][STICKER_COUNT];
    Sticker moved_from[MOVE_COUNT][STICKER_COUNT];
    Sticker mirrored[STICKER_COUNT];      /* left for right */
    Sticker next_on_piece[STICKER_COUNT]; /* clockwise */
    StickerSet piece[STICKER_COUNT];
    StickerSet layer[FACE_COUNT]; /* all that a face turn carries */
    /* The leading sticker of each piece, on U or D, or else on F or B. U's pieces come first, then D's. */
    Sticker edges[EDGE_COUNT];
    Sticker corners[CORNER_COUNT];
} Geometry;

const Geometry *geometry(void);

/* A name starts with the sticker's own face, as in "FU" or "LUB". */
Sticker sticker_named(const char *name);
void json_sticker(Json *json, const char *key, Sticker sticker);
/* All stickers of the space-separated pieces. */
StickerSet pieces_named(const char *names);
static inline int piece_size(Sticker sticker) { return __builtin_popcountll(geometry()->piece[sticker]); }

#endif

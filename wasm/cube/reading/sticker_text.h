#ifndef SIXFACE_CUBE_READING_STICKER_TEXT_H
#define SIXFACE_CUBE_READING_STICKER_TEXT_H

#include "base/job.h"
#include "cube/model/stickers.h"

/* The letters of a cube's state, face after face in the order in which they were typed. */
typedef struct {
    const char *letters[STICKER_COUNT];
    bool has_colours;
    bool is_net;
    char labels[FACE_COUNT + 1]; /* the faces' order, if each block was labelled; otherwise empty */
} StickerText;

/* Whether the text is meant as stickers, though perhaps with a slip, and not as moves. */
bool looks_like_stickers(Span text);
bool sticker_text_read(Job *job, Span text, StickerText *stickers);

#endif

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t bytes[];
};

static void *or_trap(void *memory) {
    if (!memory) __builtin_trap();
    return memory;
}

void *allocate(size_t count, size_t size) { return or_trap(calloc(MAX(count, 1), size)); }

void release(void *memory) { free(memory); }

void *arena_take(Arena *arena, size_t count, size_t size) {
    struct ArenaBlock *block = allocate(sizeof *block + count * size, 1);
    block->older = arena->newest;
    arena->newest = block;
    return block->bytes;
}

void arena_release(Arena *arena) {
    while (arena->newest) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

void *buffer_extend(Buffer *buffer, size_t size) {
    if (!buffer->bytes || buffer->size + size > buffer->capacity) {
        buffer->capacity = MAX(buffer->capacity + buffer->capacity / 2, buffer->size + size + 256);
        buffer->bytes = or_trap(realloc(buffer->bytes, buffer->capacity));
    }
    char *room = buffer->bytes + buffer->size;
    buffer->size += size;
    return memset(room, 0, size);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (size) memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_append_string(Buffer *buffer, const char *string) { buffer_append(buffer, string, strlen(string)); }

size_t buffer_append_aligned(Buffer *buffer, const void *bytes, size_t size) {
    buffer_extend(buffer, (8 - buffer->size % 8) % 8);
    const size_t offset = buffer->size;
    buffer_append(buffer, bytes, size);
    return offset;
}

void buffer_release(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

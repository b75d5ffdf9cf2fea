/* Applies the edits of several findings at once to a copy of a file. */
#include "edit/plans.h"

/* Two bits for each byte of the file, and one more place for its end. */
typedef struct Claims {
    uint64_t *replaced;
    uint64_t *resized;
} Claims;

static bool is_set(const uint64_t *bits, size_t index)
{
    return (bits[index / 64] >> (index % 64)) & 1U;
}

/* An insertion claims the byte after it, since the order of two at one place would be a guess. */
static size_t claim_end(const Edit *edit)
{
    return edit->offset + (edit->removed ? edit->removed : 1);
}

/* Any number of findings may grow one size field. */
static bool is_free(const Claims *claims, const Finding *finding, size_t file_size)
{
    FOR_EACH(const Edit, edit, finding->edits) {
        if (edit->offset > file_size || edit->removed > file_size - edit->offset)
            return true; /* patch refuses it */
        for (size_t i = edit->offset; i < claim_end(edit); i++) {
            if (is_set(claims->replaced, i) || (!edit->growth && is_set(claims->resized, i)))
                return false;
        }
    }
    return true;
}

static void claim(Claims *claims, const Finding *finding, size_t file_size)
{
    FOR_EACH(const Edit, edit, finding->edits) {
        uint64_t *bits = edit->growth ? claims->resized : claims->replaced;
        for (size_t i = edit->offset; i < claim_end(edit) && i <= file_size; i++)
            bits[i / 64] |= UINT64_C(1) << (i % 64);
    }
}

void batch_drop_overlaps(Arena *arena, Batch *batch, size_t file_size)
{
    size_t words = file_size / 64 + 1;
    Claims claims = {ARENA_ARRAY(arena, uint64_t, words), ARENA_ARRAY(arena, uint64_t, words)};
    size_t kept = 0;
    FOR_EACH(const Finding *const, finding, *batch) {
        if (is_free(&claims, *finding, file_size)) {
            claim(&claims, *finding, file_size);
            batch->items[kept++] = *finding;
        }
    }
    batch->count = kept;
}

/* Insertions at one offset keep their order. */
static int by_place(const void *a, const void *b)
{
    const Edit *first = *(const Edit *const *)a;
    const Edit *second = *(const Edit *const *)b;
    int order = ORDER_OF(first->offset, second->offset);
    order = order ? order : ORDER_OF(first->removed, second->removed);
    return order ? order : ORDER_OF(first, second);
}

bool patch_edits(Arena *arena, Bytes original, const Edits *edits, Buffer *patched)
{
    VECTOR(const Edit *) steps = {0};
    FOR_EACH(const Edit, edit, *edits)
        VECTOR_PUSH(arena, &steps, edit);
    VECTOR_SORT(steps, by_place);

    patched->size = 0;
    size_t done = 0;
    for (size_t i = 0; i < steps.count; i++) {
        Edit edit = *steps.items[i];
        if (edit.offset < done || !bytes_hold(original, edit.offset, edit.removed))
            return false;
        buffer_append(patched, bytes_slice(original, done, edit.offset - done));
        done = edit.offset + edit.removed;
        if (!edit.growth) {
            buffer_append(patched, edit.inserted);
            continue;
        }
        while (i + 1 < steps.count && steps.items[i + 1]->growth && steps.items[i + 1]->offset == edit.offset)
            edit.growth += steps.items[++i]->growth;
        buffer_u32(patched, (uint32_t)(bytes_u32(original, edit.offset) + edit.growth));
    }
    buffer_append(patched, bytes_from(original, done));
    return true;
}

bool patch(Arena *arena, Bytes original, const Batch *batch, Buffer *patched)
{
    Edits edits = {0};
    FOR_EACH(const Finding *const, finding, *batch) {
        FOR_EACH(const Edit, edit, (*finding)->edits)
            VECTOR_PUSH(arena, &edits, *edit);
    }
    return patch_edits(arena, original, &edits, patched);
}

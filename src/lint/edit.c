#include "lint/edit.h"

#include "base/escape.h"
#include "base/text.h"

bool offer_repair(Lint *lint, Repair repair)
{
    Reporting *state = &lint->reporting;
    Finding *finding = VECTOR_LAST(lint->findings);
    state->offers += state->offered_at != finding->reports;
    state->offered_at = finding->reports;
    state->repair = repair > state->repair ? repair : state->repair;
    finding->repair = state->offers == finding->reports ? state->repair : REPAIR_NONE;
    return lint->wants_edits && finding->repair;
}

void describe_change(Lint *lint, const char *format, ...)
{
    enum {
        MOST_DESCRIBED = 2
    };
    if (VECTOR_LAST(lint->findings)->change_count++ >= MOST_DESCRIBED)
        return;
    FORMAT_ARGUMENTS(text, lint->arena, format);
    const char *change = printable(lint->kept, text_of(text));
    VECTOR_PUSH(lint->kept, &VECTOR_LAST(lint->findings)->changes, change);
}

void edits_grow(Arena *arena, Edits *edits, Bytes file, Bytes size_field, int64_t growth)
{
    if (growth)
        VECTOR_PUSH(arena, edits, (Edit){bytes_offset(file, size_field), size_field.size, NO_BYTES, growth});
}

void edits_splice(Arena *arena, Edits *edits, Bytes file, const W3dChunk *inside, Bytes old, Bytes replacement)
{
    VECTOR_PUSH(arena, edits, (Edit){bytes_offset(file, old), old.size, arena_copy(arena, replacement)});
    for (const W3dChunk *chunk = inside; chunk && w3d_parent(chunk); chunk = w3d_parent(chunk))
        edits_grow(arena, edits, file, w3d_size_field(chunk), (int64_t)replacement.size - (int64_t)old.size);
}

void edit_overwrite(Lint *lint, Bytes at, Bytes value)
{
    edit_splice(lint, NULL, bytes_slice(at, 0, value.size), bytes_slice(value, 0, at.size));
}

void change_number(Lint *lint, const char *what, Bytes field, uint32_t value)
{
    uint32_t old = 0;
    memcpy(&old, field.data, field.size < sizeof old ? field.size : sizeof old);
    describe_change(lint, "%s: %u -> %u", what, old, value);
    edit_overwrite(lint, field, BYTES_OF(value));
}

void change_float(Lint *lint, const char *what, Bytes field, float value)
{
    describe_change(lint, "%s: %g -> %g", what, (double)bytes_f32(field, 0), (double)value);
    edit_overwrite(lint, field, BYTES_OF(value));
}

void edit_splice(Lint *lint, const W3dChunk *inside, Bytes old, Bytes replacement)
{
    edits_splice(lint->kept, &VECTOR_LAST(lint->findings)->edits, lint->bytes, inside, old, replacement);
}

void replace_word(Lint *lint, IniPlace place, Bytes old, Bytes new)
{
    if (!place.size || place.file != VECTOR_LAST(lint->findings)->source)
        return;
    describe_change(lint, "line %u: %s -> %s", place.line, shown(lint, old), shown(lint, new));
    VECTOR_PUSH(lint->kept, &VECTOR_LAST(lint->findings)->edits,
                (Edit){place.offset, place.size, arena_copy(lint->kept, new), .word = arena_copy(lint->kept, old)});
}

bool offer_word(Lint *lint, Repair repair, IniPlace place, Bytes old, Bytes new)
{
    bool is_wanted = new.size &&place.size == old.size &&ini_reads_as_name(new) && offer_repair(lint, repair);
    if (is_wanted)
        replace_word(lint, place, old, new);
    return is_wanted;
}

void offer_name(Lint *lint, const IniContents *contents, IniNames among, const IniName *name, Bytes new)
{
    Bytes old = ini_text_at(contents, name->text);
    if (!offer_word(lint, REPAIR_UNSAFE, ini_place_of(contents, name), old, new))
        return;
    FOR_EACH(const IniName, other, among) {
        if (other != name && other->kind == name->kind && other->match == name->match &&
            other->is_part == name->is_part && other->is_drawn == name->is_drawn &&
            text_equal(ini_text_at(contents, other->text), old))
            replace_word(lint, ini_place_of(contents, other), ini_text_at(contents, other->text), new);
    }
}

void move_file(Lint *lint, const char *location, const char *folder)
{
    describe_change(lint, "moved to %s", folder);
    VECTOR_LAST(lint->findings)->new_location = arena_string(lint->kept, text_of(location));
}

void edit_remove_chunk(Lint *lint, const W3dChunk *chunk)
{
    edit_splice(lint, w3d_parent(chunk), w3d_whole(chunk), NO_BYTES);
}

void edit_move_chunk(Lint *lint, const W3dChunk *chunk, const W3dChunk *before)
{
    edit_splice(lint, NULL, bytes_slice(w3d_whole(before), 0, 0), w3d_whole(chunk));
    edit_splice(lint, NULL, w3d_whole(chunk), NO_BYTES);
}

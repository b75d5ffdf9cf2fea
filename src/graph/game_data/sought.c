#include "graph/game_data/sought.h"

#include "base/path.h"

static bool has_cue(const Cues *cues, Bytes text)
{
    return from_first_cue(cues, text).size;
}

static bool expands_to_cue(Arena *arena, const Cues *cues, const Macros *macros, const Macro *macro, IniWords *words)
{
    words->count = 0;
    macro_expand(arena, macros, macro, macro->place, words);
    FOR_EACH(const IniWord, word, *words) {
        if (has_cue(cues, word->text))
            return true;
    }
    return false;
}

const Cues *cues_to(Arena *arena, const Names *sought, const Macros *macros)
{
    Cues *cues = ARENA_NEW(arena, Cues);
    FOR_EACH(const Bytes, name, *sought) {
        cues_add(cues, arena, *name);
        /* BFME appends these to a model's name, for lower detail. */
        if (text_ends_with(*name, "M") || text_ends_with(*name, "L"))
            cues_add(cues, arena, bytes_slice(*name, 0, name->size - 1));
    }
    IniWords words = {0};
    for (size_t i = 0; macros && i < macros->all.count; i++) {
        if (expands_to_cue(arena, cues, macros, macros->all.items[i], &words))
            cues_add(cues, arena, macros->all.items[i]->name);
    }
    names_add_vague_cues(cues, arena);
    return cues;
}

/* A window layout or a script is a block with the name of its file. */
bool may_name(const Cues *sought, const Source *file, Bytes text)
{
    bool is_block = file->kind == KIND_WINDOW || file->kind == KIND_SCRIPT;
    return (is_block && has_cue(sought, text_of(path_name(file->location)))) || may_have_directive(text, "include") ||
           has_cue(sought, text);
}

#include "diff/change.h"

#include "base/path.h"

typedef struct Entry {
    ProjectFile *file;
    const char *earlier_location; /* of a model that was renamed; else NULL */
    struct Entry *partner;
} Entry;

typedef VECTOR(Entry) Entries;

typedef enum Likeness {
    RENAMED,
    SAME_PATH,
    SAME_PATH_IN_ANY_CASE,
    SAME_NAME,
    SAME_STEM,
} Likeness;

static int by_path(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->file->source.path, ((const Entry *)b)->file->source.path);
}

static Bytes key_of(const Entry *entry, Likeness likeness)
{
    const char *path = entry->file->source.path;
    if (likeness == RENAMED)
        return text_of(entry->earlier_location ? entry->earlier_location : "");
    if (likeness == SAME_STEM)
        return path_stem(path);
    return text_of(likeness == SAME_NAME ? path_name(path) : path);
}

static void match(Arena *arena, const Entries *old, const Entries *new, Likeness likeness)
{
    NameMap single = {.exact_case = likeness <= SAME_PATH};
    FOR_EACH(Entry, entry, *old) {
        if (!entry->partner)
            name_map_add(&single, arena, key_of(entry, likeness), entry);
    }
    FOR_EACH(Entry, entry, *new) {
        Entry *earlier = entry->partner ? NULL : name_map_find(&single, key_of(entry, likeness));
        if (earlier && !earlier->partner) {
            earlier->partner = entry;
            entry->partner = earlier;
        }
    }
}

static ModelMatches match_files(Arena *arena, const Project *old, const Project *new, Differences renames,
                                bool (*is_wanted)(FileKind kind), Likeness faintest)
{
    NameMap renamed = {0};
    FOR_EACH(const Difference, difference, renames) {
        if (difference->old && difference->new &&strcmp(difference->old, difference->new) != 0)
            name_map_add(&renamed, arena, text_of(difference->new), difference->old);
    }
    bool *is_twin = ARENA_ARRAY(arena, bool, new->files.count);
    Entries earlier = {0};
    Entries later = {0};
    FOR_EACH(ProjectFile, file, old->files) {
        if (file->twin)
            is_twin[file_number(new, file->twin)] = true;
        else if (is_wanted(file->source.kind))
            VECTOR_PUSH(arena, &earlier, (Entry){file, file->source.location});
    }
    FOR_EACH(ProjectFile, file, new->files) {
        if (is_wanted(file->source.kind) && !is_twin[file_number(new, file)])
            VECTOR_PUSH(arena, &later, (Entry){file, name_map_find(&renamed, text_of(file->source.location))});
    }
    VECTOR_SORT(earlier, by_path);
    VECTOR_SORT(later, by_path);
    for (Likeness likeness = RENAMED; likeness <= faintest; likeness++)
        match(arena, &earlier, &later, likeness);

    ModelMatches matches = {0};
    FOR_EACH(const Entry, entry, later)
        VECTOR_PUSH(arena, &matches, (ModelMatch){entry->partner ? entry->partner->file : NULL, entry->file});
    FOR_EACH(const Entry, entry, earlier) {
        if (!entry->partner)
            VECTOR_PUSH(arena, &matches, (ModelMatch){entry->file, NULL});
    }
    return matches;
}

ModelMatches match_models(Arena *arena, const Project *old, const Project *new, Differences renames)
{
    return match_files(arena, old, new, renames, kind_is_model, SAME_NAME);
}

ModelMatches match_images(Arena *arena, const Project *old, const Project *new)
{
    ModelMatches all = match_files(arena, old, new, (Differences){0}, kind_is_image, SAME_STEM);
    ModelMatches pairs = {0};
    FOR_EACH(const ModelMatch, match, all) {
        if (match->old && match->new && !match->old->is_sealed && !match->new->is_sealed)
            VECTOR_PUSH(arena, &pairs, *match);
    }
    return pairs;
}

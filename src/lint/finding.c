#include "lint/finding.h"

int subject_compare(Subject a, Subject b)
{
    int order = strcmp(a.noun ? a.noun : "", b.noun ? b.noun : "");
    size_t shared = a.name.size < b.name.size ? a.name.size : b.name.size;
    order = order || !shared ? order : memcmp(a.name.data, b.name.data, shared);
    return order ? order : ORDER_OF(a.name.size, b.name.size);
}

bool subject_is_mesh(Subject subject)
{
    return subject.noun && (strcmp(subject.noun, "mesh") == 0 || strcmp(subject.noun, "group") == 0);
}

const char *subject_key(Arena *arena, Subject subject)
{
    return arena_format(arena, "%s %s", subject.noun ? subject.noun : "", arena_string(arena, subject.name));
}

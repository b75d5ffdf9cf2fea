#include "project/bases.h"

struct Bases {
    Strings names;
};

Failure bases_open(Arena *arena, const Strings *locations, Bases **bases)
{
    *bases = ARENA_NEW(arena, Bases);
    return locations->count ? "bases cannot be read yet" : NULL;
}

void bases_close(Bases *bases)
{
    (void)bases;
}

BaseFile *bases_file_named(Bases *bases, Bytes name)
{
    (void)bases;
    (void)name;
    return NULL;
}

const Outline *bases_outline(Bases *bases, BaseFile *file)
{
    (void)bases;
    (void)file;
    return NULL;
}

const Strings *bases_file_names(const Bases *bases)
{
    return &bases->names;
}

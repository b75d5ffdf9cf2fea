#include "formats/ms3d/file.h"

const Ms3dFile *ms3d_parse(Arena *arena, Bytes bytes)
{
    Ms3dFile *file = ARENA_NEW(arena, Ms3dFile);
    *file = (Ms3dFile){bytes, true};
    return file;
}

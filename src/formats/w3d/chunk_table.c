/* Spells out the rows of chunk_rows.h, and finds them. */
#include "formats/w3d/chunk_table.h"

#include "formats/w3d/layouts.h"

#define CHUNK(chunk_name, number, ...)                                                                                 \
    {                                                                                                                  \
        .id = W3D_##chunk_name, .name = #chunk_name, __VA_ARGS__                                                       \
    }
#define IDS(...)                                                                                                       \
    {                                                                                                                  \
        (const W3dId[]){__VA_ARGS__}, COUNT_OF(((const W3dId[]){__VA_ARGS__}))                                         \
    }
#define IN(...) .parents = IDS(__VA_ARGS__)
#define NEEDS(...) .needs = IDS(__VA_ARGS__)

#define WRAPPER .shape = W3D_SHAPE_WRAPPER
#define LIST WRAPPER, .count = W3D_COUNT_CHILDREN
#define HEADED_LIST(layout, count_offset) LIST, .head = &(layout), .declares = {{W3D_COUNT_CHILDREN, count_offset, 4}}
#define RECORD(layout) .shape = W3D_SHAPE_RECORD, .head = &(layout)
#define ARRAY(layout, source) .shape = W3D_SHAPE_ARRAY, .element = &(layout), .count = W3D_COUNT_##source
#define HEADED_ARRAY(head_layout, layout, count_offset)                                                                \
    ARRAY(layout, OWN), .head = &(head_layout), .declares = {{W3D_COUNT_OWN, count_offset, 4}}
#define VARIABLE(layout) .shape = W3D_SHAPE_VARIABLE, .head = &(layout)
#define TEXT .shape = W3D_SHAPE_TEXT
#define OPAQUE .shape = W3D_SHAPE_OPAQUE

#define HEADER .rank = 1
#define VERSIONED(major, minor) .version = W3D_VERSION(major, minor)

#define MATERIAL_OWNERS                                                                                                \
    W3D_MESH, W3D_PRELIT_UNLIT, W3D_PRELIT_VERTEX, W3D_PRELIT_LIGHTMAP_MULTI_PASS, W3D_PRELIT_LIGHTMAP_MULTI_TEXTURE
#define MAP3_OWNERS W3D_MATERIAL3_DC_MAP, W3D_MATERIAL3_DI_MAP, W3D_MATERIAL3_SC_MAP, W3D_MATERIAL3_SI_MAP
#define HLOD_ARRAYS W3D_HLOD_LOD_ARRAY, W3D_HLOD_AGGREGATE_ARRAY, W3D_HLOD_PROXY_ARRAY

static const W3dType types[] = {
#include "formats/w3d/chunk_rows.h"
};

_Static_assert(COUNT_OF(types) <= W3D_MOST_TYPES, "sets of types are this wide");

const W3dType w3d_file_type = CHUNK(FILE, W3D_FILE, WRAPPER);

W3dTypes w3d_types(void)
{
    return (W3dTypes){types, COUNT_OF(types)};
}

#undef CHUNK
enum {
#define CHUNK(name, ...) ROW_OF_##name
#include "formats/w3d/chunk_rows.h"
#undef CHUNK
    SLOTS = 4096 /* no two ids share their low bits, as a test shows */
};

/* Every chunk of every file is looked up here. Of the rows with one id, the last overrides the others. */
#pragma GCC diagnostic ignored "-Woverride-init"
static const uint8_t last_rows[SLOTS] = {
#define CHUNK(name, number, ...) [(number) % SLOTS] = ROW_OF_##name
#include "formats/w3d/chunk_rows.h"
#undef CHUNK
};

W3dTypes w3d_types_with_id(uint32_t id)
{
    size_t end = (size_t)last_rows[id % SLOTS] + 1;
    size_t first = end;
    while (first && (uint32_t)types[first - 1].id == id)
        first--;
    return (W3dTypes){types + first, end - first};
}

bool w3d_type_belongs_in(const W3dType *type, const W3dType *parent)
{
    for (size_t i = 0; i < type->parents.count; i++) {
        if (type->parents.items[i] == parent->id)
            return true;
    }
    return false;
}

const W3dType *w3d_type_in(const W3dType *parent, uint32_t id)
{
    W3dTypes candidates = w3d_types_with_id(id);
    FOR_EACH(const W3dType, type, candidates) {
        if (w3d_type_belongs_in(type, parent))
            return type;
    }
    return NULL;
}

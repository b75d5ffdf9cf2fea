/* What is known about each type of W3D chunk: where it belongs, what it holds, and which games read it. */
#pragma once

#include "base/vector.h"
#include "formats/fields.h"
#include "formats/games.h"
#include "formats/w3d/chunk_ids.h"

#define W3D_VERSION(major, minor) (((uint32_t)(major) << 16) | (uint32_t)(minor))

/* Older files have no root bone. The loader adds one, and shifts every bone index up. */
#define W3D_FIRST_VERSION_WITH_ROOT W3D_VERSION(3, 0)

typedef enum W3dShape {
    W3D_SHAPE_WRAPPER,  /* chunks, after the head if there is one */
    W3D_SHAPE_RECORD,   /* the head alone */
    W3D_SHAPE_ARRAY,    /* elements, after the head if there is one */
    W3D_SHAPE_VARIABLE, /* a head, and data whose size follows from it by a formula */
    W3D_SHAPE_TEXT,
    W3D_SHAPE_OPAQUE,
} W3dShape;

/* A number that a header declares, for its own wrapper and those inside it. */
typedef enum W3dCount {
    W3D_COUNT_FREE, /* none: any number is right */
    W3D_COUNT_OWN,  /* in the head of the array itself */
    W3D_COUNT_CHILDREN,
    W3D_COUNT_VERTICES,
    W3D_COUNT_TRIANGLES,
    W3D_COUNT_NODES,
    W3D_COUNT_POLYGONS,
    W3D_COUNT_PIVOTS,
    W3D_COUNT_MATERIALS,
    W3D_COUNT_DAMAGED_VERTICES,
    W3D_COUNT_DAMAGED_COLORS,
    W3D_COUNT_KINDS,
} W3dCount;

typedef struct W3dDeclaration {
    W3dCount count;
    uint8_t offset;
    uint8_t width;
} W3dDeclaration;

typedef SLICE(const W3dId) W3dIds;

typedef struct W3dType {
    W3dId id;
    W3dShape shape;
    const char *name;
    W3dIds parents;
    W3dIds needs; /* the children that a wrapper cannot do without */
    const Layout *head;
    const Layout *element;
    W3dDeclaration declares[3];
    W3dCount count;         /* of an array's elements, or of a wrapper's counted children */
    Games games;            /* those that read it; 0 for all that read its parent */
    uint32_t version;       /* the newest that Westwood wrote; 0 if the head has no version */
    uint32_t later_version; /* one that only the tools of later games write */
    uint32_t needed_above;  /* objects up to this version do without it */
    uint8_t rank;           /* the loader wants ranked chunks first, in rising order; 0 for anywhere after them */
    bool counted;           /* toward its wrapper's count; an array counts once for each element */
    bool repeats;           /* its wrapper may hold several, as it may of all that are counted */
    bool closed;            /* the loader takes each child of this list for an item, whatever its id */
    bool one_for_all;       /* a single element may stand for all */
    bool dispensable;       /* a game that skips it loses nothing by that alone */
    bool version_optional;  /* Westwood's tools leave the version at 0 */
    bool obsolete;
} W3dType;

static inline uint32_t w3d_head_size(const W3dType *type)
{
    return type->head ? type->head->size : 0;
}

enum {
    W3D_MOST_TYPES = 256
};

typedef SLICE(const W3dType) W3dTypes;

extern const W3dType w3d_file_type;

W3dTypes w3d_types(void);
W3dTypes w3d_types_with_id(uint32_t id);
bool w3d_type_belongs_in(const W3dType *type, const W3dType *parent);

/* NULL if the parent knows no child with this id. */
const W3dType *w3d_type_in(const W3dType *parent, uint32_t id);

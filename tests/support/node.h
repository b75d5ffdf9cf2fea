/* A file under construction: bytes, and for W3D a tree of chunks whose sizes follow from their contents.
 * It shares no code with the parsers, so that a mistake in one cannot hide a mistake in the other. */
#pragma once

#include "base/geometry.h"
#include "base/vector.h"
#include "formats/w3d/chunk_ids.h"

typedef struct Node {
    uint32_t id;
    struct Node *parent;  /* NULL for a file, which has no id or size of its own */
    VECTOR(uint8_t) data; /* in front of the children */
    VECTOR(struct Node *) children;
    int64_t size_error; /* added to the size field */
} Node;

NEVER_NULL Node *node_new(void);
NEVER_NULL Node *node_add(Node *parent, uint32_t id);

/* The first chunk with this id at any depth, or the one with `earlier` such chunks before it. It must exist. */
NEVER_NULL Node *node_find(Node *top, uint32_t id);
NEVER_NULL Node *node_find_later(Node *top, uint32_t id, size_t earlier);

void node_remove(Node *node);
void node_move_before(Node *node, Node *sibling);

/* Appends a deep copy to `parent`. */
NEVER_NULL Node *node_copy(Node *parent, const Node *node);

/* Its data and its children, as they would be written. */
Bytes node_bytes(const Node *node);

/* Turns the children into plain data, which can then be cut or overwritten. */
void node_flatten(Node *node);

/* Cuts the data, or extends it with zeros. */
void node_resize(Node *node, size_t size);

/* These append to the data. */
void put_bytes(Node *node, Bytes bytes);
void put_u8(Node *node, uint32_t value);
void put_u16(Node *node, uint32_t value);
void put_u32(Node *node, uint32_t value);
void put_f32(Node *node, float value);
void put_vec3(Node *node, Vec3 value);
void put_zeros(Node *node, size_t count);
void put_name(Node *node, const char *name, size_t width); /* padded, or cut without a terminator */
void put_text(Node *node, const char *text);               /* with its terminator */

/* These overwrite data that is there. */
void set_bytes(Node *node, size_t offset, Bytes bytes);
void set_u8(Node *node, size_t offset, uint32_t value);
void set_u16(Node *node, size_t offset, uint32_t value);
void set_u32(Node *node, size_t offset, uint32_t value);
void set_f32(Node *node, size_t offset, float value);
void set_vec3(Node *node, size_t offset, Vec3 value);
void set_name(Node *node, size_t offset, const char *name, size_t width);
void set_text(Node *node, const char *text); /* in place of all the data */

static inline Bytes node_data(const Node *node)
{
    return (Bytes){node->data.items, node->data.count};
}

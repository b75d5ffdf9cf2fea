#include "tests/support/node.h"

#include "tests/support/test.h"

#define HAS_CHILDREN UINT32_C(0x80000000)

Node *node_new(void)
{
    return ARENA_NEW(test_arena(), Node);
}

Node *node_add(Node *parent, uint32_t id)
{
    Node *node = node_new();
    *node = (Node){.id = id, .parent = parent};
    VECTOR_PUSH(test_arena(), &parent->children, node);
    return node;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
static Node *search(Node *top, uint32_t id, size_t *to_skip)
{
    FOR_EACH(Node *const, child, top->children) {
        Node *found = (*child)->id == id && (*to_skip)-- == 0 ? *child : search(*child, id, to_skip);
        if (found)
            return found;
    }
    return NULL;
}

Node *node_find_later(Node *top, uint32_t id, size_t earlier)
{
    Node *found = search(top, id, &earlier);
    if (found)
        return found;
    fail_msg("there is no such chunk: 0x%x", id);
    abort();
}

Node *node_find(Node *top, uint32_t id)
{
    return node_find_later(top, id, 0);
}

void node_remove(Node *node)
{
    size_t kept = 0;
    FOR_EACH(Node *const, child, node->parent->children) {
        if (*child != node)
            node->parent->children.items[kept++] = *child;
    }
    node->parent->children.count = kept;
}

void node_move_before(Node *node, Node *sibling)
{
    node_remove(node);
    node->parent = sibling->parent;
    VECTOR_PUSH(test_arena(), &node->parent->children, node);
    Node **place = VECTOR_LAST(node->parent->children);
    do {
        place[0] = place[-1];
        *--place = node;
    } while (place[1] != sibling);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
Node *node_copy(Node *parent, const Node *node)
{
    Node *copy = node_add(parent, node->id);
    copy->size_error = node->size_error;
    put_bytes(copy, node_data(node));
    FOR_EACH(Node *const, child, node->children)
        node_copy(copy, *child);
    return copy;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
static void write_contents(const Node *node, Node *out)
{
    put_bytes(out, node_data(node));
    FOR_EACH(Node *const, child, node->children) {
        put_u32(out, (*child)->id);
        put_u32(out, 0);
        size_t start = out->data.count;
        write_contents(*child, out);
        uint32_t size = (uint32_t)((int64_t)(out->data.count - start) + (*child)->size_error);
        set_u32(out, start - sizeof size, (*child)->children.count ? size | HAS_CHILDREN : size);
    }
}

Bytes node_bytes(const Node *node)
{
    Node out = {0};
    write_contents(node, &out);
    return node_data(&out);
}

void node_flatten(Node *node)
{
    Bytes bytes = node_bytes(node);
    node->children.count = node->data.count = 0;
    put_bytes(node, bytes);
}

void node_resize(Node *node, size_t size)
{
    if (size > node->data.capacity) {
        node->data.capacity = 2 * size;
        node->data.items = arena_grow(test_arena(), node->data.items, node->data.count, node->data.capacity);
    }
    if (size > node->data.count)
        memset(node->data.items + node->data.count, 0, size - node->data.count);
    node->data.count = size;
}

void set_bytes(Node *node, size_t offset, Bytes bytes)
{
    assert_true(bytes_hold(node_data(node), offset, bytes.size));
    if (bytes.size)
        memcpy(node->data.items + offset, bytes.data, bytes.size);
}

/* Appends `size` zeros and returns where they start. */
static size_t room_for(Node *node, size_t size)
{
    node_resize(node, node->data.count + size);
    return node->data.count - size;
}

#define DEFINE_WRITERS(name, Type, width)                                                                              \
    void set_##name(Node *node, size_t offset, Type value)                                                             \
    {                                                                                                                  \
        set_bytes(node, offset, (Bytes){(const uint8_t *)&value, width});                                              \
    }                                                                                                                  \
    void put_##name(Node *node, Type value)                                                                            \
    {                                                                                                                  \
        set_##name(node, room_for(node, width), value);                                                                \
    }

DEFINE_WRITERS(u8, uint32_t, sizeof(uint8_t))
DEFINE_WRITERS(u16, uint32_t, sizeof(uint16_t))
DEFINE_WRITERS(u32, uint32_t, sizeof(uint32_t))
DEFINE_WRITERS(f32, float, sizeof(float))
DEFINE_WRITERS(vec3, Vec3, sizeof(Vec3))

void put_bytes(Node *node, Bytes bytes)
{
    set_bytes(node, room_for(node, bytes.size), bytes);
}

void put_zeros(Node *node, size_t count)
{
    room_for(node, count);
}

void set_name(Node *node, size_t offset, const char *name, size_t width)
{
    for (size_t i = 0; i < width; i++)
        set_u8(node, offset + i, bytes_u8(text_of(name), i));
}

void put_name(Node *node, const char *name, size_t width)
{
    set_name(node, room_for(node, width), name, width);
}

void put_text(Node *node, const char *text)
{
    put_bytes(node, text_of(text));
    put_u8(node, 0);
}

void set_text(Node *node, const char *text)
{
    node_resize(node, 0);
    put_text(node, text);
}

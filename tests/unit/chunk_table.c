/* What the parser takes for granted about the chunk table, and that the valid models hold every row of it. */
#include "formats/w3d/file.h"
#include "tests/support/test.h"

#define FOR_EACH_TYPE(type)                                                                                            \
    W3dTypes all_types = w3d_types();                                                                                  \
    FOR_EACH(const W3dType, type, all_types)

static void rows_are_sorted_and_each_is_found(void **state)
{
    (void)state;
    FOR_EACH_TYPE(type)
    {
        assert_true(type == all_types.items || (uint32_t)type[-1].id <= (uint32_t)type->id);
        assert_true(type->parents.count > 0);
        FOR_EACH(const W3dId, parent, type->parents)
            assert_ptr_equal(w3d_type_in(&(W3dType){.id = *parent}, type->id), type);
    }
    assert_int_equal(w3d_types_with_id(UINT32_MAX).count, 0);
}

static void assert_adds_up(const W3dType *type, const Layout *layout)
{
    if (!layout)
        return;
    uint32_t size = 0;
    FOR_EACH(const Field, field, *layout)
        size += field_size(field);
    if (size != layout->size)
        fail_msg("the fields of %s take %u bytes, not %u", type->name, size, layout->size);
}

static void fields_add_up_to_their_records(void **state)
{
    (void)state;
    FOR_EACH_TYPE(type)
    {
        assert_adds_up(type, type->head);
        assert_adds_up(type, type->element);
        assert_true((type->shape == W3D_SHAPE_ARRAY) == (type->element != NULL));
    }
}

static const Field *field_at(const Layout *layout, uint32_t offset)
{
    uint32_t start = 0;
    FOR_EACH(const Field, field, *layout) {
        if (start == offset)
            return field;
        start += field_size(field);
    }
    return NULL;
}

static void counts_and_versions_are_fields(void **state)
{
    (void)state;
    FOR_EACH_TYPE(type)
    {
        assert_true(!type->version == !(type->head && type->head->items[0].type == FIELD_VERSION));
        for (size_t i = 0; i < COUNT_OF(type->declares) && type->declares[i].count; i++) {
            const Field *field = type->head ? field_at(type->head, type->declares[i].offset) : NULL;
            if (!field || field->type != (type->declares[i].width == sizeof(uint16_t) ? FIELD_U16 : FIELD_U32))
                fail_msg("a count that %s declares is no field of it", type->name);
        }
    }
}

/* Counts the wrapper itself. A cycle in the table ends at the limit. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the limit
static unsigned depth_of(const W3dType *wrapper, unsigned room)
{
    unsigned deepest = 0;
    FOR_EACH_TYPE(type)
    {
        if (room && wrapper->shape == W3D_SHAPE_WRAPPER && w3d_type_belongs_in(type, wrapper)) {
            unsigned depth = depth_of(type, room - 1);
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return deepest + 1;
}

static void wrappers_know_their_children(void **state)
{
    (void)state;
    FOR_EACH_TYPE(type)
    {
        FOR_EACH(const W3dId, id, type->needs)
            assert_non_null(w3d_type_in(type, *id));
    }
    assert_in_range(depth_of(&w3d_file_type, W3D_DEEPEST_NESTING), 1, W3D_DEEPEST_NESTING);
}

static void valid_models_hold_every_type(void **state)
{
    (void)state;
    bool held[W3D_MOST_TYPES] = {false};
    Bytes paths = text_of(assert_exits(shell(source_folder(), "find corpus/valid -name '*.w3d'"), 0).out);
    while (paths.size) {
        const char *path = arena_string(test_arena(), text_next(&paths, '\n'));
        const W3dFile *file = w3d_parse(test_arena(), read_bytes(source_folder(), path));
        assert_true(file->whole);
        W3D_FOR_SUBTREE(chunk, file->root) {
            if (chunk->type && chunk != file->root)
                held[chunk->type - w3d_types().items] = true;
        }
    }
    const char *absent = "";
    FOR_EACH_TYPE(type)
    absent = held[type - all_types.items] ? absent : formatted("%s %s", absent, type->name);
    assert_string_equal(absent, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_sorted_and_each_is_found), cmocka_unit_test(fields_add_up_to_their_records),
        cmocka_unit_test(counts_and_versions_are_fields),    cmocka_unit_test(wrappers_know_their_children),
        cmocka_unit_test(valid_models_hold_every_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

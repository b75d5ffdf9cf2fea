/* Every valid model of the corpus, cut at every length, and with each size and count set to its worst values. */
#include "base/memory.h"
#include "tests/fuzz/trial.h"
#include "tests/support/test.h"

typedef struct Sweep {
    Trial trial;
    Buffer contents;
} Sweep;

typedef void Mutate(Sweep *sweep);

static void for_each_valid_model(Mutate *mutate)
{
    const char *list =
        assert_exits(shell(source_folder(), "find corpus/valid -iname '*.w3d' -o -iname '*.ms3d' | sort"), 0).out;
    assert_contains(list, ".w3d\n");
    assert_contains(list, ".ms3d\n");
    for (Bytes rest = text_of(list); rest.size;) {
        const char *path = arena_string(test_arena(), text_next(&rest, '\n'));
        Sweep sweep = {0};
        trial_open(&sweep.trial, path, &all_profiles().items[0], false);
        buffer_append(&sweep.contents, read_bytes(source_folder(), path));
        mutate(&sweep);
        buffer_release(&sweep.contents);
        trial_close(&sweep.trial);
    }
}

static Severity worst_in(const Sweep *sweep, size_t size, const char *change, size_t place)
{
    /* Exactly as large as the mutant, so that a sanitizer sees any read past it. */
    uint8_t *copy = memory_allocate(size);
    memcpy(copy, sweep->contents.data, size);
    Severity worst = 0;
    Failure broken = trial_check(&sweep->trial, (Bytes){copy, size}, &worst);
    free(copy);
    if (broken)
        fail_msg("%s, %s at %zu: %s", sweep->trial.source.path, change, place, broken);
    return worst;
}

/* A W3D may end after any of its objects, and an MS3D after its joints or any section of its tail. */
static void cut_at_every_length(Sweep *sweep)
{
    enum {
        MS3D_ENDINGS = 4
    };
    Bytes whole = buffer_bytes(&sweep->contents);
    Model model = model_parse(&sweep->trial.arena, source_claim(&sweep->trial.source), whole, whole.size);
    size_t passed = 0;
    for (size_t size = 0; size < whole.size; size++)
        passed += worst_in(sweep, size, "cut", size) < SEVERITY_ERROR;
    if (passed > (model.w3d ? model.w3d->objects.count - 1 : MS3D_ENDINGS))
        fail_msg("%s passes when cut at %zu lengths", sweep->trial.source.path, passed);
}

static void try_worst_values(Sweep *sweep, Bytes field, uint32_t mask, bool must_fail)
{
    size_t offset = bytes_offset(buffer_bytes(&sweep->contents), field);
    uint32_t right = 0;
    memcpy(&right, field.data, field.size);
    const uint32_t values[] = {0, 1, UINT32_MAX, right - 1, right + 1};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (((values[i] ^ right) & mask) == 0)
            continue;
        memcpy(sweep->contents.data + offset, &values[i], field.size);
        /* An emptied wrapper may leave children that are just as sound one level up. */
        if (worst_in(sweep, sweep->contents.size, "changed", offset) < SEVERITY_ERROR && must_fail && values[i])
            fail_msg("%s passes with %u at %zu", sweep->trial.source.path, values[i], offset);
    }
    memcpy(sweep->contents.data + offset, &right, field.size);
}

/* Counts sit in the heads of chunks, so every whole number there is tried. */
static void change_numbers_in_head(Sweep *sweep, const W3dChunk *chunk)
{
    uint32_t offset = 0;
    FOR_EACH(const Field, field, *chunk->type->head) {
        if (field->count == 1 && field->type != FIELD_F32 && field->type != FIELD_UNUSED)
            try_worst_values(sweep, bytes_slice(chunk->payload, offset, field_size(field)), UINT32_MAX, false);
        offset += field_size(field);
    }
}

static void change_every_count(Sweep *sweep)
{
    Bytes whole = buffer_bytes(&sweep->contents);
    const W3dFile *file = model_parse(&sweep->trial.arena, source_claim(&sweep->trial.source), whole, whole.size).w3d;
    for (size_t offset = 0; !file && offset + sizeof(uint32_t) <= whole.size; offset++) {
        try_worst_values(sweep, bytes_slice(whole, offset, sizeof(uint16_t)), UINT16_MAX, false);
        try_worst_values(sweep, bytes_slice(whole, offset, sizeof(uint32_t)), UINT32_MAX, false);
    }
    for (size_t i = 1; file && i <= file->root->descendants; i++) {
        const W3dChunk *chunk = &file->root[i];
        try_worst_values(sweep, w3d_size_field(chunk), W3D_SIZE_MASK, true);
        if (chunk->type && chunk->type->head)
            change_numbers_in_head(sweep, chunk);
    }
}

static void a_cut_file_is_an_error(void **state)
{
    (void)state;
    for_each_valid_model(cut_at_every_length);
}

static void any_size_or_count_is_survived(void **state)
{
    (void)state;
    for_each_valid_model(change_every_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_file_is_an_error),
        cmocka_unit_test(any_size_or_count_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

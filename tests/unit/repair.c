/* The repair loop against rules made to misbehave. Their files are plain text: each rule reports one letter. */
#include "edit/repair.h"
#include "lint/edit.h"
#include "tests/support/test.h"

/* Reports each such letter as an object of its own, and offers to replace it. */
static void replace_letter(Lint *lint, uint8_t letter, const char *replacement, size_t span)
{
    for (size_t i = 0; i < lint->bytes.size; i++) {
        if (lint->bytes.data[i] != letter)
            continue;
        about(lint, NULL, NO_BYTES);
        about(lint, "letter", bytes_slice(lint->bytes, i, 1));
        report(lint, bytes_slice(lint->bytes, i, 1), "it is wrong");
        if (replacement && offer_repair(lint, REPAIR_SAFE))
            edit_splice(lint, NULL, bytes_slice(lint->bytes, i, span), text_of(replacement));
    }
}

#define LETTER_RULE(name, letter, replacement, span, ...)                                                              \
    static void check_##name(Lint *lint, const Model *model)                                                           \
    {                                                                                                                  \
        (void)model;                                                                                                   \
        replace_letter(lint, letter, replacement, span);                                                               \
    }                                                                                                                  \
    static const Rule name = {"test/" #name, SEVERITY_ERROR, .repair = REPAIR_SAFE, .check.model = check_##name,       \
                              __VA_ARGS__}

LETTER_RULE(mends, 'a', "..", 1, .stops_check = false);
LETTER_RULE(swallows, 'b', "-", 2, .stops_check = false);
LETTER_RULE(remains, 'c', "c", 1, .stops_check = false);
LETTER_RULE(causes, 'd', "x", 1, .stops_check = false);
LETTER_RULE(reveals, 'e', "xa", 1, .stops_check = true);
LETTER_RULE(beyond_repair, 'x', NULL, 0, .stops_check = false);

static void check_contradicts(Lint *lint, const Model *model)
{
    if (bytes_u8(model->bytes, 0) != 'f')
        return;
    report(lint, NO_BYTES, "it is wrong");
    if (offer_repair(lint, REPAIR_SAFE)) {
        edit_overwrite(lint, model->bytes, text_of("12"));
        edit_overwrite(lint, model->bytes, text_of("34"));
    }
}

static void check_oversteps(Lint *lint, const Model *model)
{
    if (bytes_u8(model->bytes, 0) != 'g')
        return;
    report(lint, NO_BYTES, "it is wrong");
    if (offer_repair(lint, REPAIR_SAFE))
        edit_splice(lint, NULL, (Bytes){model->bytes.data, model->bytes.size + 1}, NO_BYTES);
}

/* Offers a repair and makes no edit. For an "i" its finding is mere info. */
static void check_idles(Lint *lint, const Model *model)
{
    uint8_t letter = bytes_u8(model->bytes, 0);
    if (letter != 'h' && letter != 'i')
        return;
    report_as(lint, letter == 'i' ? SEVERITY_INFO : SEVERITY_ERROR, NO_BYTES, "it is wrong");
    assert_true(offer_repair(lint, REPAIR_SAFE));
}

static const Rule idles = {"test/idles", SEVERITY_ERROR, .repair = REPAIR_SAFE, .check.model = check_idles};
static const Rule contradicts = {"test/contradicts", SEVERITY_ERROR, .repair = REPAIR_SAFE,
                                 .check.model = check_contradicts};
static const Rule oversteps = {"test/oversteps", SEVERITY_ERROR, .repair = REPAIR_SAFE, .check.model = check_oversteps};
static const RuleGroup group =
    RULE_GROUP(&mends, &swallows, &remains, &causes, &reveals, &beyond_repair, &contradicts, &oversteps, &idles);
static const RuleFamily family = RULE_FAMILY("test", "", &group);

/* The repaired text, and then the reason for each dropped repair. */
static const char *repaired(const char *text, const char *ignored)
{
    Arena *arena = test_arena();
    Catalog catalog = catalog_of(arena, (RuleFamilies){&family, 1});
    Choices choices = {.profile = &all_profiles().items[0], .lowest_shown = SEVERITY_WARNING, .fixing = true};
    if (ignored)
        assert_null(catalog_select_list(&catalog, arena, text_of(ignored), &choices.ignored));
    Source source = {NULL, "a.w3d", "a.w3d", KIND_W3D};
    RepairRequest request = {&source, policy_of(arena, &catalog, &choices), .allowed = REPAIR_SAFE};

    Buffer contents = {0};
    RepairNotes notes = {0};
    buffer_print(&contents, text);
    bool changed = repair_model(arena, &request, &contents, &notes);
    assert_int_equal(changed, !bytes_equal(buffer_bytes(&contents), text_of(text)));
    FOR_EACH(const RepairNote, note, notes) {
        if (note->dropped_because)
            buffer_format(&contents, "|%s", note->dropped_because);
    }
    const char *outcome = arena_string(arena, buffer_bytes(&contents));
    buffer_release(&contents);
    return outcome;
}

static void a_bad_repair_does_not_block_the_others(void **state)
{
    (void)state;
    assert_string_equal(repaired("a c a d a", NULL),
                        ".. c .. d ..|it would cause a finding of test/beyond_repair|the finding would remain");
}

static void a_rule_that_is_ignored_still_guards(void **state)
{
    (void)state;
    assert_string_equal(repaired("d", "test/beyond_repair"), "d|it would cause a finding of test/beyond_repair");
}

static void overlapping_repairs_take_turns(void **state)
{
    (void)state;
    assert_string_equal(repaired("ba", NULL), "-.");
}

static void what_a_repair_makes_readable_is_not_its_fault(void **state)
{
    (void)state;
    assert_string_equal(repaired("e", NULL), "x..");
}

static void impossible_edits_change_nothing(void **state)
{
    (void)state;
    assert_string_equal(repaired("ff a", NULL), "ff ..|its edits contradict each other");
    assert_string_equal(repaired("g a", NULL), "g ..|its edits contradict each other");
}

static void a_repair_without_edits_is_dropped(void **state)
{
    (void)state;
    assert_string_equal(repaired("h", NULL), "h|the finding would remain");
}

static void info_is_not_repaired_unless_selected(void **state)
{
    (void)state;
    assert_string_equal(repaired("i a", NULL), "i ..");
}

static void a_file_made_to_defeat_batching_ends(void **state)
{
    (void)state;
    enum {
        LETTERS = 1200
    };
    char *text = memset(ARENA_ARRAY(test_arena(), char, LETTERS + 1), 'c', LETTERS);
    assert_true(text_starts_with(text_of(repaired(text, NULL)), formatted("%s|the finding would remain", text)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_repair_does_not_block_the_others),
        cmocka_unit_test(a_rule_that_is_ignored_still_guards),
        cmocka_unit_test(overlapping_repairs_take_turns),
        cmocka_unit_test(what_a_repair_makes_readable_is_not_its_fault),
        cmocka_unit_test(impossible_edits_change_nothing),
        cmocka_unit_test(a_repair_without_edits_is_dropped),
        cmocka_unit_test(info_is_not_repaired_unless_selected),
        cmocka_unit_test(a_file_made_to_defeat_batching_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Holds what is generated and committed, corpus/ and docs/rules.md, against what the rules and their cases give now.
 * Runs behind tests/rules/, which build the corpus afresh. */
#include "report/rules.h"
#include "rules/registry.h"
#include "tests/support/test.h"

static Catalog catalog(void)
{
    return catalog_of(test_arena(), all_rule_families());
}

static void print_rule(const Rule *rule, Buffer *page)
{
    buffer_format(page, "\n### %s\n\n%s (%s).\n\n", rule->id, rule->summary, standing_of(test_arena(), rule));
    Explanation explanation = explanation_of(test_arena(), rule);
    FOR_EACH(const Paragraph, paragraph, explanation)
        buffer_format(page, "- **%s:** %s\n", paragraph->title, paragraph->text);
}

static void rules_page_is_fresh(void **state)
{
    (void)state;
    Catalog all = catalog();
    Buffer page = {0};
    buffer_print(&page, "# Rules\n\n"
                        "`make corpus` generates this page from `rules/`; `w3dlint --explain RULE` prints the same "
                        "text. What the games do\n"
                        "was read from the published source of Renegade, Generals and Zero Hour. No game was run.\n\n"
                        "| Family | Covers |\n|---|---|\n");
    FOR_EACH(const RuleFamily *const, family, all.families)
        buffer_format(&page, "| [%s](#%s) | %s |\n", (*family)->name, (*family)->name, (*family)->summary);
    FOR_EACH(const CatalogEntry, entry, all.entries) {
        if (entry == all.entries.items || entry[-1].family != entry->family)
            buffer_format(&page, "\n## %s\n", entry->family->name);
        print_rule(entry->rule, &page);
    }
    write_bytes(build_folder(), "rules.md", buffer_bytes(&page));
    buffer_release(&page);
    assert_exits(
        shell(source_folder(), "diff docs/rules.md '%s/rules.md' || ! echo 'Run `make corpus`.'", build_folder()), 0);
}

static void corpus_is_fresh(void **state)
{
    (void)state;
    assert_exits(shell(source_folder(), "diff -r corpus '%s/corpus' || ! echo 'Run `make corpus`.'", build_folder()),
                 0);
}

static void every_rule_has_a_broken_case(void **state)
{
    (void)state;
    Catalog all = catalog();
    FOR_EACH(const CatalogEntry, entry, all.entries)
        assert_contains(read_text(build_folder(), formatted("corpus/%s/expected.txt", entry->rule->id)),
                        formatted("[%s]", entry->rule->id));
}

static void every_rule_is_explained(void **state)
{
    (void)state;
    Catalog all = catalog();
    FOR_EACH(const CatalogEntry, entry, all.entries) {
        const Rule *rule = entry->rule;
        bool is_named_well = text_is(text_before(text_of(rule->id), '/'), entry->family->name) &&
                             rule->id[strspn(rule->id, "abcdefghijklmnopqrstuvwxyz0123456789-/")] == '\0' &&
                             (entry == all.entries.items || strcmp(entry[-1].rule->id, rule->id) != 0);
        bool is_explained = rule->summary && rule->meaning && rule->effect && rule->remedy;
        if (!is_named_well || !is_explained || !rule->repair != !rule->repairs || !rule->severity || !rule->harm)
            fail_msg("%s lacks a part, or its id is not a new family/what-is-wrong", rule->id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_page_is_fresh),
        cmocka_unit_test(corpus_is_fresh),
        cmocka_unit_test(every_rule_has_a_broken_case),
        cmocka_unit_test(every_rule_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

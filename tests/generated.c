/* Holds what is generated and committed, corpus/ and two pages of docs/, against what the rules and their cases give
 * now. Runs after tests/rules/, which build the corpus afresh. */
#include "lint/catalog.h"
#include "report/rules.h"
#include "tests/support/test.h"

static Catalog catalog(void)
{
    return catalog_of(test_arena(), all_rule_families());
}

static void assert_page_is_fresh(const char *name, Buffer *page)
{
    write_bytes(build_folder(), name, buffer_bytes(page));
    buffer_release(page);
    assert_exits(
        shell(source_folder(), "diff docs/%s '%s/%s' || ! echo 'Run `make corpus`.'", name, build_folder(), name), 0);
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
    FOR_EACH(const RuleFamily, family, all.families)
        buffer_format(&page, "| [%s](#%s) | %s |\n", family->name, family->name, family->summary);
    FOR_EACH(const CatalogEntry, entry, all.entries) {
        if (entry == all.entries.items || entry[-1].family != entry->family)
            buffer_format(&page, "\n## %s\n", entry->family->name);
        print_rule(entry->rule, &page);
    }
    assert_page_is_fresh("rules.md", &page);
}

static void print_symptom(const Catalog *all, const SymptomName *name, Buffer *page)
{
    buffer_format(page, "| %s | `%s` |", name->seen, name->word);
    const char *gap = " ";
    FOR_EACH(const CatalogEntry, entry, all->entries) {
        if (!(entry->rule->symptoms & name->symptom))
            continue;
        const char *id = entry->rule->id;
        buffer_format(page, "%s[%s](rules.md#%s%s)", gap, id, entry->family->name, strchr(id, '/') + 1);
        gap = ", ";
    }
    if (*gap == ' ')
        fail_msg("no rule has the symptom %s", name->word);
    buffer_print(page, name->harm ? "; `--explain` lists more |\n" : " |\n");
}

static void symptoms_page_is_fresh(void **state)
{
    (void)state;
    Catalog all = catalog();
    Buffer page = {0};
    buffer_print(&page, "# Symptoms\n\n"
                        "Something looks wrong in the game? Check the model with its milder findings shown, and look "
                        "for the rules in its row.\n\n"
                        "    w3dlint --min-severity info Art/W3D/AVTank.w3d\n"
                        "    w3dlint --explain pink\n\n"
                        "`--explain` takes the words below, and others like them, such as `magenta`. To tell that a "
                        "file is missing, w3dlint\n"
                        "needs [the base game](base-game.md), and the `change` rules need "
                        "[an earlier revision](changes.md).\n\n"
                        "| What you see | Word | Look first at |\n|---|---|---|\n");
    SymptomNames names = all_symptoms();
    FOR_EACH(const SymptomName, name, names)
        print_symptom(&all, name, &page);
    buffer_print(&page, "\n`make corpus` generates this page from `rules/`.\n");
    assert_page_is_fresh("symptoms.md", &page);
}

static void no_symptom_hides_a_family(void **state)
{
    (void)state;
    Catalog all = catalog();
    FOR_EACH(const RuleFamily, family, all.families)
        assert_null(symptom_named(text_of(family->name)));
}

static void corpus_is_fresh(void **state)
{
    (void)state;
    assert_exits(shell(source_folder(), "diff -r -x README.md corpus '%s/corpus' || ! echo 'Run `make corpus`.'",
                       build_folder()),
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
        cmocka_unit_test(rules_page_is_fresh),          cmocka_unit_test(symptoms_page_is_fresh),
        cmocka_unit_test(no_symptom_hides_a_family),    cmocka_unit_test(corpus_is_fresh),
        cmocka_unit_test(every_rule_has_a_broken_case), cmocka_unit_test(every_rule_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "report/rules.h"

#include "base/json.h"
#include "report/results.h"

enum {
    PAGE_WIDTH = 100
};

static bool covers(Games games, const Profile *profile)
{
    return profile->games != GAMES_ALL && (games & profile->games);
}

static const char *titles_of(Arena *arena, Games games)
{
    Strings titles = {0};
    Profiles profiles = all_profiles();
    FOR_EACH(const Profile, profile, profiles) {
        if (covers(games, profile))
            VECTOR_PUSH(arena, &titles, profile->title);
    }
    return strings_listed(arena, &titles);
}

static const char *when_it_runs(Arena *arena, const Rule *rule)
{
    Strings targets = {0};
    LoaderNames loaders = all_loaders();
    FOR_EACH(const LoaderName, loader, loaders) {
        if (rule->loaders & loader->loader)
            VECTOR_PUSH(arena, &targets, arena_format(arena, "`--ms3d-target %s`", loader->name));
    }
    if (targets.count)
        return arena_format(arena, "Only under %s.", strings_listed(arena, &targets));
    return rule->games && rule->games != GAMES_ALL ? arena_format(arena, "%s.", titles_of(arena, rule->games)) : NULL;
}

static void add_paragraph(Arena *arena, Explanation *explanation, const char *title, const char *text)
{
    if (text)
        VECTOR_PUSH(arena, explanation, (Paragraph){title, text});
}

const char *standing_of(Arena *arena, const Rule *rule)
{
    return arena_format(arena, "%s%s; effect: %s", severity_name(rule->severity),
                        rule->off_by_default ? ", off by default" : "", harm_name(rule->harm));
}

Explanation explanation_of(Arena *arena, const Rule *rule)
{
    Explanation explanation = {0};
    add_paragraph(arena, &explanation, "Meaning", rule->meaning);
    add_paragraph(arena, &explanation, "Effect", rule->effect);
    for (size_t i = 0; i < COUNT_OF(rule->differences); i++) {
        const GameNote *note = &rule->differences[i];
        add_paragraph(arena, &explanation, arena_format(arena, "In %s", titles_of(arena, note->games)), note->text);
    }
    if (rule->engine_limit)
        add_paragraph(arena, &explanation, "In later games",
                      "The engines of BFME and W3D Hub are not public, so for their files this is at most a warning.");
    add_paragraph(arena, &explanation, "Applies to", when_it_runs(arena, rule));
    add_paragraph(arena, &explanation, "Shown by", rule->evidence);
    add_paragraph(arena, &explanation, "To mend it", rule->remedy);
    add_paragraph(arena, &explanation, "Repair",
                  rule->repair ? arena_format(arena, "`w3dlint --fix%s` %s.",
                                              rule->repair == REPAIR_UNSAFE ? " --unsafe-fixes" : "", rule->repairs)
                               : "`--fix` cannot repair this.");
    return explanation;
}

static void print_wrapped(Buffer *out, Bytes text)
{
    size_t column = 0;
    while (text.size) {
        Bytes word = text_next(&text, ' ');
        if (column && column + 1 + word.size > PAGE_WIDTH) {
            buffer_print(out, "\n");
            column = 0;
        }
        const char *gap = column ? " " : "  ";
        buffer_print(out, gap);
        buffer_append(out, word);
        column += strlen(gap) + word.size;
    }
    buffer_print(out, "\n");
}

void explain_rules(Arena *arena, const Catalog *catalog, const Selector *selector, Buffer *out)
{
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        if (!selector_match(selector, entry))
            continue;
        const Rule *rule = entry->rule;
        buffer_format(out, "%s%s (%s): %s\n", out->size ? "\n\n" : "", rule->id, standing_of(arena, rule),
                      rule->summary);
        Explanation explanation = explanation_of(arena, rule);
        FOR_EACH(const Paragraph, paragraph, explanation) {
            buffer_format(out, "\n%s\n", paragraph->title);
            print_wrapped(out, text_of(paragraph->text));
        }
    }
}

void list_rules_as_text(Arena *arena, const Catalog *catalog, Buffer *out)
{
    size_t width = 0;
    FOR_EACH(const CatalogEntry, entry, catalog->entries)
        width = strlen(entry->rule->id) > width ? strlen(entry->rule->id) : width;
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        const Rule *rule = entry->rule;
        buffer_format(out, "%-*s  %-7s  %s%s%s\n", (int)width, rule->id, severity_name(rule->severity), rule->summary,
                      rule->off_by_default ? " (off by default)" : "",
                      rule->repair ? arena_format(arena, " (%s repair)", repair_name(rule->repair)) : "");
    }
}

static json_t *rule_as_json(const CatalogEntry *entry)
{
    const Rule *rule = entry->rule;
    json_t *games = json_array();
    Profiles profiles = all_profiles();
    FOR_EACH(const Profile, profile, profiles) {
        if (covers(rule->games ? rule->games : GAMES_ALL, profile))
            json_push(games, json_string(profile->name));
    }
    json_t *targets = json_array();
    LoaderNames loaders = all_loaders();
    FOR_EACH(const LoaderName, loader, loaders) {
        if (rule->loaders & loader->loader)
            json_push(targets, json_string(loader->name));
    }
    return json_pack("{s:s, s:s, s:s, s:s, s:b, s:s?, s:s, s:o, s:o}", "id", rule->id, "family", entry->family->name,
                     "severity", severity_name(rule->severity), "effect", harm_name(rule->harm), "enabled",
                     !rule->off_by_default, "fix", repair_name(rule->repair), "summary", rule->summary, "games", games,
                     "ms3d_targets", targets);
}

void list_rules_as_json(const Catalog *catalog, Buffer *out)
{
    json_t *rules = json_array();
    FOR_EACH(const CatalogEntry, entry, catalog->entries)
        json_push(rules, rule_as_json(entry));
    json_append(out, json_pack("{s:i, s:o}", "schema", 1, "rules", rules), JSON_INDENT(2));
    buffer_print(out, "\n");
}

SymptomNames all_symptoms(void)
{
    static const SymptomName names[] = {
        {SYMPTOM_PINK, 0, "pink", "magenta purple placeholder", "A part is pink, or has the placeholder texture"},
        {SYMPTOM_INVISIBLE, HARM_MISSING, "invisible", "missing vanish vanishes disappears hidden",
         "A model or a part is invisible"},
        {SYMPTOM_CRASH, HARM_CRASH, "crash", "crashes hang hangs freeze freezes", "The game crashes or hangs"},
        {SYMPTOM_DESYNC, 0, "desync", "mismatch sync", "A network game goes out of sync"},
        {SYMPTOM_BLACK, 0, "black", "dark lighting", "A part is black, or lit wrongly"},
        {SYMPTOM_LOOK, 0, "look", "white untextured uv color colour", "A part has the wrong texture or colour"},
        {SYMPTOM_SHADOW, 0, "shadow", "shadows", "A model casts no shadow"},
        {SYMPTOM_ANIMATION, 0, "animation", "animations frozen t-pose", "An animation plays wrongly, or not at all"},
        {SYMPTOM_DISTORTED, 0, "distorted", "stretched skewed spikes misplaced", "A part is distorted or misplaced"},
        {SYMPTOM_COLLISION, 0, "collision", "hit hits click", "Shots or clicks pass through a model"},
        {SYMPTOM_WEAPON, 0, "weapon", "turret muzzle particles smoke",
         "A turret does not turn, or shots or smoke start at the wrong place"},
    };
    return (SymptomNames){names, COUNT_OF(names)};
}

const SymptomName *symptom_named(Bytes word)
{
    SymptomNames names = all_symptoms();
    FOR_EACH(const SymptomName, name, names) {
        if (text_is(word, name->word) || text_is_listed(name->alike, word))
            return name;
    }
    return NULL;
}

const char *symptom_words(Arena *arena)
{
    const char *list = "";
    SymptomNames names = all_symptoms();
    FOR_EACH(const SymptomName, name, names)
        list = arena_format(arena, "%s%s%s", list, *list ? ", " : "", name->word);
    return list;
}

/* A rule that names symptoms has said what its harm looks like, but any crash is a crash. */
static bool follows_from_harm(const Rule *rule, const SymptomName *name)
{
    return rule->harm == name->harm && !(rule->symptoms & name->symptom) &&
           (!rule->symptoms || rule->harm == HARM_CRASH);
}

static void print_line(const Rule *rule, Buffer *out)
{
    buffer_format(out, "  %-36s %-7s  %s\n", rule->id, severity_name(rule->severity), rule->summary);
}

void explain_symptom(const Catalog *catalog, const SymptomName *name, Buffer *out)
{
    buffer_format(out, "%s\n\nLook first at\n", name->seen);
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        if (entry->rule->symptoms & name->symptom)
            print_line(entry->rule, out);
    }
    buffer_print(out, name->harm ? "\nOther causes\n" : "");
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        if (follows_from_harm(entry->rule, name))
            print_line(entry->rule, out);
    }
    buffer_print(out, "\n`w3dlint --min-severity info FILE` shows the milder findings of a file too.\n"
                      "`w3dlint --explain RULE` says what a rule needs, and how to mend its fault.\n");
}

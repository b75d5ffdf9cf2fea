#include "report/symptoms.h"

#include "base/text.h"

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
        bool is_meant = text_is(word, name->word);
        for (Bytes alike = text_of(name->alike); alike.size && !is_meant;)
            is_meant = text_equal(word, text_next(&alike, ' '));
        if (is_meant)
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

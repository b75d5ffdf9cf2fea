/* Whether the game can find what a file defines. Asked for a name that it has not loaded, it opens the file that the
 * name spells: "TANK.TURRET" leads to tank.w3d, and the animation "SKL.RUN" to run.w3d. */
#include "rules/name/family.h"

enum {
    LONGEST_NAME = 15
};

/* Westwood's exporter gives a lone mesh and the collection around it one name. */
static bool only_wraps(const W3dObject *object, const W3dObject *first)
{
    const W3dContainer *container = object->container;
    return w3d_is(object->chunk, W3D_COLLECTION) && container->parts.count == 1 &&
           text_equal(container->parts.items[0].name, first->full_name);
}

static void check_duplicate(Lint *lint, const W3dObject *object)
{
    const W3dObject *first = object->full_name.size ? w3d_find(lint->w3d, object->names, object->full_name) : object;
    if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && text_is(object->full_name, "NULL")) {
        report(lint, object->name_field, "the name NULL belongs to the game's own empty object");
    } else if (first && first != object) {
        bool is_copy = bytes_equal(first->chunk->payload, object->chunk->payload);
        report_as(lint, is_copy || only_wraps(object, first) ? SEVERITY_INFO : SEVERITY_WARNING, object->name_field,
                  "%s %s in this file is also named %s", is_copy ? "an identical" : "an earlier", first->noun,
                  shown(lint, object->full_name));
    }
}

static const Rule duplicate = {
    .id = "name/duplicate",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "Two objects in a file have one name",
    .meaning =
        "Render objects, skeletons and animations each need a name of their own, without regard to case. Exporters "
        "cut names to 15 characters, which can make two alike. It is only info if nothing is lost, as with an "
        "identical copy.",
    .effect = "The game keeps the first and discards this one.",
    .evidence = "assetmgr.cpp: Load_Prototype; htreemgr.cpp: Load_Tree; hanimmgr.cpp: Load_Anim",
    .remedy = "Rename one in Max or Blender, within 15 characters, and export again.",
    .check.object = check_duplicate,
};

/* The file that the game opens for it, without the extension. */
static Bytes home_of(const W3dObject *object)
{
    return object->names == W3D_NAMESPACE_RENDER_OBJECTS ? text_before(object->full_name, '.') : object->name;
}

/* A part is asked for by its model, which has loaded the file by then. */
static bool is_part(const W3dObject *object)
{
    return object->names == W3D_NAMESPACE_RENDER_OBJECTS && !object->container &&
           (object->mesh || home_of(object).size < object->full_name.size);
}

static int prominence(const W3dObject *object)
{
    return !is_part(object) + (object->container != NULL);
}

typedef struct Strays {
    Bytes stem;             /* of the file's name */
    const W3dObject *worst; /* the first of the most prominent */
    size_t count;
    bool some_are_home;
    bool share_a_name;
} Strays;

static Strays strays_of(const Lint *lint, const W3dFile *file)
{
    Strays strays = {path_stem(lint->source->location), .share_a_name = true};
    if (kind_of_path(lint->source->path) != KIND_W3D)
        return strays;
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->names || !object->readable || !text_is_terminated(object->name_field) ||
            (object->mesh && !text_is_terminated(object->mesh->container_field))) {
            strays.some_are_home |= object->names != W3D_NAMESPACE_NONE; /* or may be, once it can be read */
        } else if (text_equal(home_of(object), strays.stem)) {
            strays.some_are_home = true;
        } else {
            strays.share_a_name &= !strays.worst || text_equal(home_of(object), home_of(strays.worst));
            strays.count++;
            if (!strays.worst || prominence(object) > prominence(strays.worst))
                strays.worst = object;
        }
    }
    return strays;
}

static bool file_name_is_too_long(const Strays *strays)
{
    return strays->stem.size > LONGEST_NAME && strays->count && !strays->some_are_home;
}

static bool starts_word(const char *name, size_t at)
{
    bool is_capital = name[at] >= 'A' && name[at] <= 'Z';
    return !at || name[at - 1] == '_' || (is_capital && name[at - 1] >= 'a' && name[at - 1] <= 'z');
}

/* The last vowel within a word; else the last letter of the longest word. */
static size_t spare_letter(const char *name, size_t end)
{
    size_t spare = end - 1;
    size_t longest = 0;
    for (size_t at = 0, length = 0; at < end; at++) {
        length = starts_word(name, at) ? 0 : length + 1;
        bool is_vowel = length && strchr("aeiouAEIOU", name[at]);
        bool is_in_longest = length >= longest && name[at] != '_' && !ascii_is_digit((uint8_t)name[at]);
        spare = is_vowel || is_in_longest ? at : spare;
        longest = is_vowel ? SIZE_MAX : is_in_longest ? length : longest;
    }
    return spare;
}

/* Shortens as people do. A variant differs in its suffix, so that stays. */
static Bytes shorter_name(Lint *lint, Bytes stem)
{
    enum {
        LONGEST_SUFFIX = 6
    };
    char *name = arena_string(lint->arena, stem);
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.'))
        *dot = '_';
    const char *last = strrchr(name, '_');
    size_t suffix = last && strlen(last) <= LONGEST_SUFFIX ? strlen(last) : 0;
    for (size_t size = stem.size; size > LONGEST_NAME; size--) {
        size_t spare = spare_letter(name, size - suffix);
        memmove(name + spare, name + spare + 1, size - spare);
    }
    return text_is_ascii(text_of(name)) ? text_of(name) : NO_BYTES;
}

static void check_file_name_length(Lint *lint, const W3dFile *file)
{
    if (path_stem(lint->source->location).size <= LONGEST_NAME)
        return;
    Strays strays = strays_of(lint, file);
    if (!file_name_is_too_long(&strays))
        return;
    report(lint, NO_BYTES,
           "the file's name has %zu characters before its extension, but only %d fit inside, where its %s is "
           "called %s",
           strays.stem.size, LONGEST_NAME, strays.worst->noun, shown(lint, home_of(strays.worst)));
    Bytes shorter = shorter_name(lint, strays.stem);
    if (shorter.size) {
        advise(lint, "The game cannot find it by the file's name. Any name of at most %d characters will do.",
               LONGEST_NAME);
        suggest_edit(lint, "To rename it here and in the game's data", "rename-model", strays.stem, shorter, NULL);
    }
}

static const Rule file_name_length = {
    .id = "name/file-name-too-long",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "A file's name has more than 15 characters before its extension",
    .meaning = "The game opens the file that a model's name spells, and then looks for that name inside, where it has "
               "been cut to 15 characters.",
    .effect = "The game cannot find it by the file's name, and the name inside may take the place of another model's.",
    .evidence = "assetmgr.cpp: Create_Render_Obj",
    .remedy = "Give it a name of at most 15 characters with `w3dlint --rename-model OLD=NEW`. Renaming "
              "the file alone does not change the name inside.",
    .check.w3d = check_file_name_length,
};

/* Rewrites a name that is the old one, or that starts with it and a dot. Returns false if the result does not fit. */
static bool rename_field(Lint *lint, const Strays *strays, Bytes field, bool wants_edits)
{
    Bytes name = text_in(field);
    Bytes old = text_before(name, '.');
    if (!text_equal(old, home_of(strays->worst)))
        return true;
    Bytes renamed =
        old.size < name.size ? w3d_joined_name(lint->arena, strays->stem, text_after(name, '.')) : strays->stem;
    const W3dChunk *chunk = w3d_chunk_at(lint->w3d->root, field);
    bool is_fixed = chunk->type->shape != W3D_SHAPE_TEXT;
    if (is_fixed && renamed.size >= field.size)
        return false;
    if (!wants_edits)
        return true;
    size_t size = is_fixed ? field.size : renamed.size + 1;
    uint8_t *padded = memcpy(ARENA_ARRAY(lint->arena, uint8_t, size), renamed.data, renamed.size);
    describe_change(lint, "name in %s: %s -> %s", chunk->type->name, shown(lint, name), shown(lint, renamed));
    edit_splice(lint, chunk, field, (Bytes){padded, size});
    return true;
}

/* References to other files keep their names. */
static bool rename_objects(Lint *lint, const Strays *strays, bool wants_edits)
{
    bool fits = lint->w3d->whole;
    FOR_EACH(const W3dObject, object, lint->w3d->objects)
        fits &= object->readable || !object->names;
    W3dNameFields fields = w3d_name_fields(lint->arena, lint->w3d);
    FOR_EACH(const W3dNameField, each, fields)
        fits &= !each->is_own || rename_field(lint, strays, each->field, wants_edits);
    return fits;
}

/* Returns whether there are any. */
static bool report_misnamed_parts(Lint *lint, const W3dFile *file, Bytes stem)
{
    NameMap misnamed = w3d_misnamed_parts(lint->arena, file, stem);
    const W3dObject *first = NULL;
    size_t count = 0;
    FOR_EACH(const W3dObject, object, file->objects) {
        if (name_map_find(&misnamed, w3d_joined_name(lint->arena, stem, text_after(object->full_name, '.'))) == object)
            first = count++ ? first : object;
    }
    if (!first)
        return false;
    about_object(lint, first);
    report_many(lint, count, first->name_field,
                "it%s kept the name of the old model %s, so the model %s does not find %s",
                count > 1 ? arena_format(lint->arena, " and %zu more", count - 1) : "", shown(lint, home_of(first)),
                shown(lint, stem), count > 1 ? "them" : "it");
    advise(lint, "The game leaves such parts out. The tool that copied or renamed the model overlooked them.");
    return true;
}

static void report_stray(Lint *lint, const Strays *strays)
{
    bool is_loaded_anyway = is_part(strays->worst) && strays->some_are_home;
    about_object(lint, strays->worst);
    report_as(lint, is_loaded_anyway ? SEVERITY_INFO : SEVERITY_WARNING, strays->worst->name_field,
              "its name differs from the file's: the game looks for it in %s.w3d, not in %s.w3d",
              shown(lint, home_of(strays->worst)), shown(lint, strays->stem));
    suggest_name(lint, home_of(strays->worst));
    if (strays->worst->animation)
        advise(lint,
               "The game does not find the animation by the file's name. Blender names an animation after its action: "
               "rename the action to %s in the Action Editor, and export again. From Max, export again under the "
               "file's name.",
               shown(lint, strays->stem));
}

static void check_against_file_name(Lint *lint, const W3dFile *file)
{
    Strays strays = strays_of(lint, file);
    if (!strays.count || file_name_is_too_long(&strays))
        return;
    if (!is_part(strays.worst) || !report_misnamed_parts(lint, file, strays.stem))
        report_stray(lint, &strays);

    /* Browsers and Explorer name a second file "Tank (1)" or "Tank - Copy", which nobody means for a model's name. */
    bool is_accident = text_ends_with(strays.stem, ")") || text_ends_with(strays.stem, " - Copy");
    bool is_usable = !is_accident && strays.stem.size && strays.stem.size <= LONGEST_NAME &&
                     bytes_find(strays.stem, '.') == strays.stem.size;
    if (is_usable && strays.share_a_name && !lint->source->is_alias && rename_objects(lint, &strays, false) &&
        offer_repair(lint, REPAIR_UNSAFE))
        rename_objects(lint, &strays, true);
}

static const Rule differs_from_file = {
    .id = "name/differs-from-file",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_ANIMATION,
    .repair = REPAIR_UNSAFE,
    .summary = "A name inside a file is not the file's name",
    .meaning =
        "The game finds a model, skeleton or animation in the file of its name. Renaming or copying a file leaves the "
        "old name inside, and Blender names an animation after its action. For a mere part of a model that is "
        "named rightly, this is info, unless the model asks for that part under its own name.",
    .effect = "The game finds it only if something else has loaded this file first.",
    .evidence = "assetmgr.cpp: Create_Render_Obj, Get_HTree, Get_HAnim",
    .remedy = "Export it again under the file's name, or give the file its old name back.",
    .repairs = "gives it the file's name",
    .check.w3d = check_against_file_name,
};

const RuleGroup name_lookup_rules = RULE_GROUP(&duplicate, &file_name_length, &differs_from_file);

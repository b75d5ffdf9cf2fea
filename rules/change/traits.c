/* What differs in an object that both revisions have. The description has compared the traits; each rule tells of the
 * aspects that are its kind. */
#include "rules/change/family.h"

static void tell_of_feature(Lint *lint, const Feature *feature, unsigned aspects)
{
    Buffer news = {0};
    FOR_EACH(Trait *const, each, feature->traits) {
        const Trait *trait = *each;
        if (!trait->differs_from || !(trait->aspect & aspects))
            continue;
        buffer_format(&news, "%s%s %s changed", news.size ? "; " : "", feature->noun ? "its" : "the file's",
                      trait->label);
        const char *settings = settings_difference(lint->arena, trait->differs_from->settings, trait->settings);
        if (settings)
            buffer_format(&news, "%s %s", text_starts_with(text_of(settings), "from ") ? "" : ":", settings);
        else if (trait->text)
            buffer_format(&news, " from %s to %s", trait->differs_from->text, trait->text);
    }
    if (news.size)
        tell(lint, feature, "%s", buffer_string(&news));
    buffer_release(&news);
}

static void check_traits(Lint *lint, const Change *change)
{
    unsigned aspects = rule_kind(lint);
    if (change->placement.scale > 0)
        aspects &= ~(unsigned)ASPECT_SHAPE;
    FOR_EACH(Feature *const, feature, change->new_features) {
        tell_of_feature(lint, *feature, aspects);
        FOR_EACH(Feature *const, member, (*feature)->members)
            tell_of_feature(lint, *member, aspects);
    }
}

static const Rule triangle_count = {
    .id = "change/triangle-count",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A mesh has more or fewer triangles",
    .meaning = "The mesh or group has another number of triangles. Its shape and mapping then go without saying.",
    .effect = "It costs more or less to draw.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_TRIANGLES,
};

static const Rule geometry = {
    .id = "change/geometry",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A mesh or box has another shape",
    .meaning = "With as many triangles as before, the shape, the number of vertices, the normals, the skin weights or "
               "the surface types differ; or a box has another centre or extent. The order of vertices and triangles "
               "does not count, nor does rounding.",
    .effect = "It looks, bends or collides differently.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_SHAPE | ASPECT_GEOMETRY,
};

static const Rule flags = {
    .id = "change/flags",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A mesh or box has other flags",
    .meaning = "Its export options differ, such as hidden, two-sided, shadow, collision types or the sort level.",
    .effect = "It is drawn or collides differently.",
    .evidence = "meshmdlio.cpp: MeshModelClass::Load_W3D",
    .remedy = "If that was not meant, set the option again: importers often drop them.",
    .check.change = check_traits,
    .kind = ASPECT_FLAGS,
};

static const Rule texture = {
    .id = "change/texture",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "An object names other textures",
    .meaning = "The set of texture names differs. Their order and letter case do not count.",
    .effect = "The game loads other image files.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_TEXTURES,
};

static const Rule material = {
    .id = "change/material",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A mesh has other materials or another mapping",
    .meaning = "Its passes, shaders, material colours, vertex colours or texture coordinates differ, or which "
               "triangles use which.",
    .effect = "It looks different.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_MATERIAL | ASPECT_MAPPING,
};

static const Rule animation_length = {
    .id = "change/animation-length",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "An animation is longer or shorter",
    .meaning = "Its number of frames or its frame rate differs.",
    .effect = "It plays for another time.",
    .remedy = "Check game data that names its frames.",
    .check.change = check_traits,
    .kind = ASPECT_LENGTH,
};

static const Rule motion = {
    .id = "change/motion",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "An animation has other keys",
    .meaning = "Its channels or their keys differ, or they are compressed in another way. The order of channels does "
               "not count.",
    .effect = "The model moves differently.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_MOTION,
};

static const Rule assembly = {
    .id = "change/assembly",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A model is put together differently",
    .meaning = "A part hangs from another bone or belongs to another level of detail, the number of levels differs, or "
               "a model or animation names another skeleton.",
    .effect = "Parts appear in other places, or at other distances.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_ASSEMBLY,
};

static const Rule settings = {
    .id = "change/settings",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "Something else in an object differs",
    .meaning = "A version, user text, a comment, the limits for levels of detail, or the settings of an emitter, light "
               "or other effect differ. `--dump` shows them in full.",
    .effect = "That depends on the setting.",
    .remedy = "None is needed.",
    .check.change = check_traits,
    .kind = ASPECT_SETTINGS,
};

const RuleGroup change_trait_rules = RULE_GROUP(&triangle_count, &geometry, &flags, &texture, &material,
                                                &animation_length, &motion, &assembly, &settings);

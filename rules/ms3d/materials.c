/* Materials and the paths of their images. Whether those files exist is for the ref family. */
#include "rules/ms3d/family.h"

#define MOST_SHININESS 128.0F

/* Relative to the range. Exporters that convert from bytes or percentages land just outside it. */
#define RANGE_TOLERANCE 0.001F

static void check_material_index(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        if (is_none_or_below(group->material, file->materials.count))
            continue;
        about(lint, "group", group->name);
        report(lint, group->material_field, "it uses material %d, but the file has %u material%s", group->material,
               file->materials.count, plural(file->materials.count));
        if (offer_repair(lint, REPAIR_UNSAFE))
            change_to_none(lint, "material", group->material_field);
    }
}

static const Rule material_index = {
    .id = "ms3d/material-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "A group uses a material that does not exist",
    .meaning = "A group's material is the number of one of the file's materials, counted from 0, or -1 for none.",
    .effect = "mm3d refuses the file, Irrlicht reads out of bounds, and assimp refuses it or passes the number on.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Assign a material to the group, and save again.",
    .repairs = "leaves the group without a material",
    .check.ms3d = check_material_index,
};

static void check_range(Lint *lint, const char *what, Bytes field, float most)
{
    float value = bytes_f32(field, 0);
    if (!isfinite(value) || (value >= -RANGE_TOLERANCE * most && value <= most + (RANGE_TOLERANCE * most)))
        return;
    report(lint, field, "its %s has the value %g, outside 0 to %g", what, (double)value, (double)most);
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_float(lint, what, field, value < 0 ? 0 : most);
}

static void check_values(Lint *lint, const Ms3dFile *file)
{
    static const char *const colors[] = {"ambient colour", "diffuse colour", "specular colour", "emissive colour"};
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        about(lint, "material", material.name);
        for (uint32_t color = 0; color < COUNT_OF(colors); color++) {
            Records channels = records_of(record_at(material.colors, color), sizeof(float));
            for (uint32_t channel = 0; channel < channels.count; channel++)
                check_range(lint, colors[color], record_at(channels, channel), 1);
        }
        check_range(lint, "shininess", material.shininess_field, MOST_SHININESS);
        check_range(lint, "transparency", material.opacity_field, 1);
    }
}

static const Rule values = {
    .id = "ms3d/material-value-out-of-range",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .summary = "A material's colour, transparency or shininess is out of range",
    .meaning = "Colours and transparency lie between 0 and 1, and shininess between 0 and 128.",
    .effect = "assimp passes the value on as it is, so the look depends on the renderer.",
    .evidence = "assimp: InternReadFile",
    .remedy = "Set the value again in the material.",
    .repairs = "clamps the value",
    .check.ms3d = check_values,
};

static const bool *used_materials(Lint *lint, const Ms3dFile *file)
{
    bool *used = ARENA_ARRAY(lint->arena, bool, file->materials.count);
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        if (group->material != MS3D_NONE && is_none_or_below(group->material, file->materials.count))
            used[(uint8_t)group->material] = true;
    }
    return used;
}

static void check_invisible(Lint *lint, const Ms3dFile *file)
{
    const bool *used = used_materials(lint, file);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        about(lint, "material", material.name);
        if (used[i] && material.opacity == 0)
            report(lint, material.opacity_field, "its transparency is 0, which means invisible");
    }
}

static const Rule invisible = {
    .id = "ms3d/invisible-material",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "A material in use is fully transparent",
    .meaning = "Despite its name, a transparency of 1 is opaque and 0 is invisible.",
    .effect = "Its faces cannot be seen where the value is honoured, as it is through assimp.",
    .evidence = "assimp: InternReadFile",
    .remedy = "Set the transparency to 1, unless that is intended.",
    .check.ms3d = check_invisible,
};

static void check_unused(Lint *lint, const Ms3dFile *file)
{
    const bool *used = used_materials(lint, file);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        if (!used[i])
            report(lint, material.at, "no group uses material %s (%u)", shown(lint, material.name), i);
    }
}

static const Rule unused = {
    .id = "ms3d/unused-material",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "No group uses a material",
    .meaning = "Deleting or merging groups leaves their materials behind.",
    .effect = "It takes up space, and Irrlicht still loads its texture.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Delete the material.",
    .check.ms3d = check_unused,
};

typedef void PathCheck(Lint *lint, const char *what, Bytes field, Bytes path);
#define EACH_PATH(function) .check.ms3d = walk_paths, WITH_ITEM_CHECK(PathCheck, function)

static void walk_paths(Lint *lint, const Ms3dFile *file)
{
    PathCheck *check = ITEM_CHECK(lint, PathCheck);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        about(lint, "material", material.name);
        check(lint, "texture", material.texture_field, material.texture);
        check(lint, "alpha map", material.alpha_map_field, material.alpha_map);
    }
}

static void check_absolute_path(Lint *lint, const char *what, Bytes field, Bytes path)
{
    if (!path_is_rooted(path))
        return;
    report(lint, field, "its %s has the absolute path %s", what, shown(lint, path));
    size_t name = path.size;
    while (!strchr("/\\:", path.data[name - 1]))
        name--;
    if (name < path.size && offer_repair(lint, REPAIR_UNSAFE))
        change_text(lint, what, field, bytes_from(path, name));
}

static const Rule absolute_path = {
    .id = "ms3d/absolute-path",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .repair = REPAIR_UNSAFE,
    .is_habit = true,
    .summary = "A texture or alpha map has an absolute path",
    .meaning = "The path names a folder on the artist's machine, and shows it to all who get the model.",
    .effect = "assimp passes on a path that no other machine has. Irrlicht and Blender keep only the file's name.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Put the image beside the model, and pick it again in the material.",
    .repairs = "cuts the path down to the file's name",
    EACH_PATH(check_absolute_path),
};

static void check_portable_path(Lint *lint, const char *what, Bytes field, Bytes path)
{
    if (path_is_rooted(path))
        return;
    uint8_t *slashed = ARENA_ARRAY(lint->arena, uint8_t, path.size);
    for (size_t i = 0; i < path.size; i++)
        slashed[i] = path.data[i] == '\\' ? '/' : path.data[i];
    Bytes portable = {slashed, path.size};
    for (Bytes rest = portable; rest.size;) {
        if (text_is(text_next(&rest, '/'), "..")) {
            report(lint, field, "the path of its %s, %s, climbs out of a folder", what, shown(lint, path));
            return;
        }
    }
    if (bytes_equal(path, portable))
        return;
    report(lint, field, "the path of its %s, %s, holds a backslash", what, shown(lint, path));
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_text(lint, what, field, portable);
}

static const Rule unportable_path = {
    .id = "ms3d/unportable-path",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "The path of a texture or alpha map holds a backslash or `..`",
    .meaning = "MilkShape writes backslashes, which only Windows takes for separators. A path with `..` ties the model "
               "to the folders around it.",
    .effect = "assimp passes the path on as it is, so the image may not be found elsewhere.",
    .evidence = "assimp: InternReadFile",
    .remedy = "Keep the image beside the model.",
    .repairs = "turns backslashes into slashes",
    EACH_PATH(check_portable_path),
};

const RuleGroup ms3d_material_rules =
    RULE_GROUP(&material_index, &values, &invisible, &unused, &absolute_path, &unportable_path);

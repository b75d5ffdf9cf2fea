/* MappedImages, with the rectangles that they cut from their textures; and decals. */
#include "rules/ini/family.h"

enum {
    LONGEST_DECAL_NAME = 59, /* with ".tga" and its terminator, it fills 64 bytes */
    MOST_SUGGESTIONS = 50,   /* in a file, since each costs a search */
};

static int64_t overshoot(int64_t first, int64_t last, int64_t size)
{
    int64_t before = -(first < last ? first : last);
    int64_t beyond = (first > last ? first : last) - size;
    return size <= 0 ? 0 : before > beyond ? before : beyond;
}

static void check_frames(Lint *lint, const GameData *data)
{
    FOR_EACH(const IniName, name, data->contents->names) {
        const IniBlock *image = name->kind == NAME_TEXTURE ? ini_block_of(data->contents, name) : NULL;
        const ImageFrame *frame = image ? image->frame : NULL;
        if (!frame || !frame->has_coords)
            continue;
        Bytes texture = ini_text_at(data->contents, name->text);
        int64_t across = overshoot(frame->left, frame->right, frame->texture_width);
        int64_t down = overshoot(frame->top, frame->bottom, frame->texture_height);
        bool is_slight = across <= 1 + frame->texture_width / 100 && down <= 1 + frame->texture_height / 100;
        const ProjectFile *file =
            across > 0 || down > 0 ? resolve_texture(&data->viewpoint, texture, LOADS_TEXTURE).file : NULL;
        if (!file)
            continue;
        about(lint, "image", image->name);
        report_at(lint, is_slight ? SEVERITY_INFO : 0, 1, place_of(frame->place),
                  "its rectangle, from (%d, %d) to (%d, %d), leaves the %d x %d pixels that it declares for %s",
                  frame->left, frame->top, frame->right, frame->bottom, frame->texture_width, frame->texture_height,
                  shown(lint, texture));
        blame_name(lint, texture, "images reach outside the size that they declare for %s", shown(lint, texture));
    }
}

static const Rule outside = {
    .id = "ini/image-outside-texture",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    IN_GAME_DATA,
    .summary = "A MappedImage's rectangle leaves its texture",
    .meaning =
        "The game divides `Coords` by `TextureWidth` and `TextureHeight`, whatever the size of the file, so they "
        "must lie within those. Up to 1% and one pixel too many is only a note. The texture must be the project's own.",
    .effect = "The picture is squeezed, and its rest is filled with pixels that do not belong to it.",
    .evidence = "Image.cpp: Image::parseImageCoords",
    .remedy = "Correct Coords, or TextureWidth and TextureHeight.",
    .check.game_data = check_frames,
};

static void check_defined(Lint *lint, const GameData *data)
{
    const Definitions *now = data->definitions;
    const Definitions *then = now->earlier;
    bool can_tell = data->viewpoint.bases && bases_cover(data->viewpoint.bases, FOLDER_OF_IMAGE_LISTS);
    NameMap seen = {0};
    size_t suggestions = 0;
    for (size_t i = 0; (can_tell || then) && i < data->contents->names.count; i++) {
        const IniName *use = &data->contents->names.items[i];
        Bytes name = ini_text_at(data->contents, use->text);
        if (use->kind != NAME_MAPPED_IMAGE || !use->is_certain || use->match || name_map_find(&now->images, name))
            continue;
        bool is_removed = then && name_map_find(&then->images, name);
        if ((!can_tell && !is_removed && name_map_find(&then->named_images, name)) ||
            name_map_add(&seen, lint->arena, name, use))
            continue;
        const IniBlock *user = ini_block_of(data->contents, use);
        about_anew(lint, user->type, user->name);
        Nearest search = {.wanted = name, .only_close = true};
        if (suggestions++ < MOST_SUGGESTIONS) {
            FOR_EACH(const Bytes, image, now->own_images)
                nearest_consider(&search, *image);
        }
        Bytes nearest = search.best;
        report_at(lint, can_tell || is_removed || nearest.size ? 0 : SEVERITY_INFO, 1,
                  place_of(ini_place_of(data->contents, use)), "%s is %s, but %s%s",
                  shown(lint, ini_text_at(data->contents, use->key)), shown(lint, name),
                  is_removed ? "this change removes its MappedImage"
                  : can_tell ? "no MappedImage defines it"
                             : "no MappedImage of the project defines it",
                  did_you_mean(lint, nearest));
        mark(lint, (Element){ELEMENT_NAME, .name = name});
        blame_name(lint, name, "no MappedImage is called %s%s", shown(lint, name), did_you_mean(lint, nearest));
        if (can_tell)
            offer_name(lint, data->contents, ini_all_names(data->contents), use, nearest_art_alone(&search));
    }
}

static const Rule undefined = {
    .id = "ini/image-undefined",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    IN_GAME_DATA,
    .summary = "An icon or portrait names no MappedImage",
    .meaning =
        "This is reported under `--base none`, and under a base that has the game's `MappedImages` folder, loose "
        "or packed. Otherwise the name may be one of the game's, and is reported only if a change is the first to "
        "write it or removes its image. A new name is then only a note, unless the project has one like it.",
    .effect = "The button or portrait stays empty.",
    .evidence = "ControlBar.cpp: CommandButton::cacheButtonImage; ThingTemplate.cpp: resolveNames",
    .remedy = "Correct the name, or add a MappedImage of that name.",
    RESPELLS("image"),
    .check.game_data = check_defined,
};

static void check_decal_names(Lint *lint, const GameData *data)
{
    FOR_EACH(const IniName, use, data->contents->names) {
        Bytes name = ini_text_at(data->contents, use->text);
        if (!use->lacks_tga || use->is_repeat || name.size <= LONGEST_DECAL_NAME)
            continue;
        about(lint, "texture", name);
        report_at(lint, 0, 1, place_of(ini_place_of(data->contents, use)),
                  "its name has %zu characters, but only %d fit", name.size, LONGEST_DECAL_NAME);
    }
}

static const Rule decal_name = {
    .id = "ini/decal-name-too-long",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    IN_GENERALS_DATA,
    .summary = "The name of a decal, a shadow or a cursor is too long",
    .meaning = "The game copies the name into 64 bytes, and adds `.tga` to it there.",
    .effect = "The game writes past its buffer when it shows the texture, and may crash.",
    .evidence = "W3DProjectedShadow.cpp: addDecal, addShadow; W3DMouse.cpp: loadD3DCursorTextures",
    .remedy = "Give the texture a shorter name.",
    .check.game_data = check_decal_names,
};

const RuleGroup ini_image_rules = RULE_GROUP(&outside, &undefined, &decal_name);

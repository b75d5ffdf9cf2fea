/* The rectangles that MappedImages cut from their textures. */
#include "rules/ini/family.h"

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

const RuleGroup ini_image_rules = RULE_GROUP(&outside);

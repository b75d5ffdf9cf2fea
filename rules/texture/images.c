/* What an image file shows without its pixels. An image gets the first of these findings that fits, and no other.
 * Programs that read MS3D have loaders of their own, so only damage concerns them. */
#include "rules/texture/texture.h"

typedef enum Flaw {
    FLAW_NONE,
    FLAW_UNREADABLE,
    FLAW_TRUNCATED,
    FLAW_FORMAT,
    FLAW_TILES,
    FLAW_SIDES,
    FLAW_RATIO,
} Flaw;

enum {
    STEEPEST_RATIO = 8,
    TILE_SIDE = 64,
    LONGEST_TILED_SIDE = 11 * TILE_SIDE - 1,
};

/* A tree may also have half a tile. */
static bool gives_tiles(const Image *image, const Edge *edge)
{
    uint32_t shorter = image->width < image->height ? image->width : image->height;
    uint32_t longer = image->width < image->height ? image->height : image->width;
    bool is_half = edge->block && edge->block->object && shorter == TILE_SIDE / 2 && longer == shorter;
    return image->is_true_color && longer <= LONGEST_TILED_SIDE && (shorter >= TILE_SIDE || is_half);
}

static bool is_power_of_two(uint32_t side)
{
    return (side & (side - 1)) == 0;
}

static Flaw flaw_of(const Links *links, const TextureLink *link)
{
    const Image *image = link->image;
    if (!image)
        return FLAW_NONE;
    if (image->fault == IMAGE_UNREADABLE)
        return FLAW_UNREADABLE;
    bool is_misnamed = image->foreign && !links->is_ms3d && link->edge->target->file->source.kind == KIND_TEXTURE;
    if (image_is_cut(image) && !is_misnamed)
        return FLAW_TRUNCATED;
    if (links->is_ms3d)
        return image->fault == IMAGE_LFS_POINTER ? FLAW_FORMAT : FLAW_NONE;
    if (image->fault)
        return FLAW_FORMAT;
    if (link->edge->ini && link->edge->ini->is_terrain && !link->edge->contents->is_bfme)
        return gives_tiles(image, link->edge) ? FLAW_NONE : FLAW_TILES;
    if (!is_power_of_two(image->width) || !is_power_of_two(image->height))
        return FLAW_SIDES;
    bool is_narrow = image->width / image->height > STEEPEST_RATIO || image->height / image->width > STEEPEST_RATIO;
    return is_narrow ? FLAW_RATIO : FLAW_NONE;
}

static const char *path_of(const TextureLink *link)
{
    return link->edge->target->file->source.path;
}

/* `fault` completes a sentence about the image. However many files name it, it is one thing to mend. */
static void report_image(Lint *lint, const TextureLink *link, Severity severity, const char *fault)
{
    report_at(lint, severity, 1, about_texture(lint, link), "%s %s", path_of(link), fault);
    blame_file(lint, &link->edge->target->file->source, "%s %s", path_of(link), fault);
}

static void check_unreadable(Lint *lint, const Links *links, const TextureLink *link)
{
    if (flaw_of(links, link) != FLAW_UNREADABLE)
        return;
    bool is_member = link->edge->target->file->source.tree->archive;
    report_image(lint, link, is_member ? SEVERITY_INFO : SEVERITY_WARNING,
                 arena_format(lint->arena, "cannot be read: %s", link->image->failure));
}

static const Rule unreadable = {
    .id = "texture/unreadable",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .summary = "An image is there, but cannot be read",
    .meaning = "Reading the file failed, so it was not checked. Another program may hold it open, you may lack the "
               "right to read it, or it has changed since it was dropped on the page. For a member of an archive, "
               "which may only be compressed, it is a note.",
    .effect = "If the game cannot read it either, it does not get the image's pixels.",
    .remedy = "Make the file readable, and check again.",
    EACH_TEXTURE(check_unreadable),
};

static const char *what_is_cut(Arena *arena, const Image *image)
{
    if (!image->size)
        return "is empty";
    if (image->lacks_end)
        return arena_format(arena, "is cut short: it is %s that breaks off after %" PRIu64 " bytes", image->foreign,
                            image->size);
    const char *what = image->fault ? "its header needs"
                                    : arena_format(arena, "%u x %u pixels need%s", image->width, image->height,
                                                   image->is_run_length_coded ? " at least" : "");
    return arena_format(arena, "is cut short: it has %" PRIu64 " bytes, but %s %" PRIu64, image->size, what,
                        image->size_needed);
}

static void check_truncated(Lint *lint, const Links *links, const TextureLink *link)
{
    if (flaw_of(links, link) == FLAW_TRUNCATED)
        report_image(lint, link, 0, what_is_cut(lint->arena, link->image));
}

static const Rule truncated = {
    .id = "texture/truncated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .summary = "An image file is cut short",
    .meaning = "The file ends inside its header or its pixels. A DDS may lack its two smallest mip levels, which the "
               "game never reads. A run-length coded TGA is found only if it is too short for any contents. "
               "A PNG or JPEG must reach the mark that ends it, and a BMP its last row.",
    .effect = "The game reads past the end of a DDS, and loads no pixels from a TGA. Other loaders refuse the "
              "image, or leave a part of it blank.",
    .evidence = "ddsfile.cpp: the constructor, Load; TARGA.CPP: Load",
    .remedy = "Save the image again, or restore it from version control.",
    EACH_TEXTURE(check_truncated),
};

static const char *dds_format(Lint *lint, uint32_t code)
{
    Bytes letters = {(const uint8_t *)&code, sizeof code};
    if (code == 0)
        return "is an uncompressed DDS";
    return code > UINT8_MAX ? arena_format(lint->arena, "is a DDS in the format %s", shown(lint, letters))
                            : arena_format(lint->arena, "is a DDS in Direct3D's format %u", code);
}

static const char *what_is_wrong(Lint *lint, const Image *image)
{
    Arena *arena = lint->arena;
    switch (image->fault) {
    case IMAGE_FOREIGN:
        return arena_format(arena, "is %s, but the game reads it as a %s", image->foreign,
                            image->format == IMAGE_DDS ? "DDS" : "TGA");
    case IMAGE_LFS_POINTER:
        return "is a Git LFS pointer, not the image";
    case IMAGE_HEADER_SIZE_FIELD:
        return arena_format(arena, "gives %u as the size of its DDS header, not %d", image->value,
                            DDS_DESCRIPTION_SIZE);
    case IMAGE_NOT_DXT:
        return arena_format(arena, "%s, but the game reads only DXT1 to DXT5", dds_format(lint, image->value));
    case IMAGE_TGA_TYPE:
        return arena_format(arena, "is a TGA of type %u, but the game reads only types 1, 2, 3, 9 and 10",
                            image->value);
    case IMAGE_TGA_DEPTH:
        return arena_format(arena, "has %u bits a pixel, but the game reads only 8, 16, 24 and 32", image->value);
    case IMAGE_TGA_PALETTE:
        return arena_format(arena, "has a palette that ends at byte %u, but the game has room for %d", image->value,
                            TGA_PALETTE_ROOM);
    case IMAGE_TGA_TINY:
        return arena_format(arena, "has %" PRIu64 " bytes, but the game reads no TGA of fewer than %d", image->size,
                            TGA_FOOTER_SIZE);
    default:
        return arena_format(arena, "is %u x %u pixels", image->width, image->height);
    }
}

static void check_format(Lint *lint, const Links *links, const TextureLink *link)
{
    if (flaw_of(links, link) != FLAW_FORMAT)
        return;
    ImageFault fault = link->image->fault;
    /* BFME's menus and house colours have loaders of their own, which take more. */
    bool may_load = link->edge->block && engine_is_unknown(lint) && fault != IMAGE_LFS_POINTER;
    report_image(lint, link,
                 fault == IMAGE_TGA_PALETTE ? SEVERITY_ERROR
                 : may_load                 ? SEVERITY_INFO
                                            : SEVERITY_WARNING,
                 what_is_wrong(lint, link->image));
    if (fault == IMAGE_LFS_POINTER)
        advise(lint, "The image could not be checked. Run `git lfs pull`.");
    else if (fault == IMAGE_TGA_TINY)
        advise(lint, "The game does not get the image's pixels. Enlarge it to 4 x 4, and save it without compression.");
    else if (fault == IMAGE_TGA_PALETTE)
        advise(lint, "The game writes past its memory. Save the image with 24 or 32 bits a pixel.");
}

static const Rule format = {
    .id = "texture/unloadable-format",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .engine_limit = true,
    .summary = "An image is in a format that the game cannot load",
    .meaning = "The game reads a DDS in DXT1 to DXT5, and any other file as a TGA of type 1, 2, 3, 9 or 10 with 8, 16, "
               "24 or 32 bits a pixel, and at least 26 bytes. It is a warning, except for a palette that overruns the "
               "game's 1024 bytes.",
    .effect = "The game does not get the image's pixels.",
    .evidence = "ddsfile.cpp: the constructor; TARGA.CPP: Open, Load; textureloader.cpp: Load_Uncompressed_Mipmap",
    .remedy = "Save it as a DDS in DXT1 or DXT5, or as a TGA with 24 or 32 bits a pixel.",
    EACH_TEXTURE(check_format),
};

/* The game stretches a TGA to fit. Mods of BFME are full of such DDS files, so that engine seems to do the same. */
static void check_shape(Lint *lint, const Links *links, const TextureLink *link)
{
    if (flaw_of(links, link) != rule_kind(lint))
        return;
    bool is_narrow = rule_kind(lint) == FLAW_RATIO;
    bool is_stretched = link->image->format == IMAGE_TGA || engine_is_unknown(lint);
    const char *demand = is_narrow
                             ? arena_format(lint->arena, "one side may be at most %d times the other", STEEPEST_RATIO)
                             : "each side must be a power of two";
    report_image(
        lint, link, is_stretched ? SEVERITY_INFO : SEVERITY_WARNING,
        arena_format(lint->arena, "is %u x %u pixels, but %s", link->image->width, link->image->height, demand));
    if (is_stretched)
        advise(lint, "The game stretches it while loading, which %s.",
               is_narrow ? "only costs memory" : "blurs it. Resize it to sides such as 256 or 512");
}

static const Rule sides = {
    .id = "texture/not-power-of-two",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "A side of an image is not a power of two",
    .meaning = "The game rounds each side of a texture up to a power of two. It stretches a TGA to fit, which is only "
               "a note, but cannot stretch a DDS. For BFME, whose mods are full of them, both are notes.",
    .effect = "The game leaves the texture unfilled.",
    .evidence = "textureloader.cpp: Validate_Texture_Size; ddsfile.cpp: Copy_Level_To_Surface",
    .remedy = "Resize it to sides such as 256 or 512.",
    EACH_TEXTURE(check_shape),
    .kind = FLAW_SIDES,
};

static const Rule ratio = {
    .id = "texture/too-narrow",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "One side of an image is more than 8 times the other",
    .meaning = "The game enlarges the shorter side of such a texture. It stretches a TGA to fit, which is only a note, "
               "but cannot stretch a DDS. For BFME, whose mods are full of them, both are notes.",
    .effect = "The game leaves the texture unfilled.",
    .evidence = "textureloader.cpp: Validate_Texture_Size; ddsfile.cpp: Copy_Level_To_Surface",
    .remedy = "Enlarge the shorter side.",
    EACH_TEXTURE(check_shape),
    .kind = FLAW_RATIO,
};

static void check_team_color(Lint *lint, const Links *links, const TextureLink *link)
{
    if (!link->image || link->image->format != IMAGE_DDS || links->is_ms3d || link->edge->block ||
        !text_starts_with(link->edge->name, "ZHC") || flaw_of(links, link) != FLAW_NONE)
        return;
    report_at(lint, 0, 1, about_texture(lint, link), "its name asks for the player's colour, but %s is a DDS",
              path_of(link));
    blame_file(lint, &link->edge->target->file->source, "%s is to take the player's colour, but is a DDS",
               path_of(link));
}

static const Rule team_color = {
    .id = "texture/compressed-team-color",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .engine_limit = true,
    .summary = "A texture that takes the player's colour is compressed",
    .meaning = "The game repaints textures whose names start with ZHC. For that it needs 16 or 32 bits a pixel, and a "
               "DDS stays compressed in memory.",
    .effect = "The game cannot give it the player's colour.",
    .evidence = "W3DAssetManager.cpp: Recolor_Texture_One_Time",
    .remedy = "Save it as a TGA, and delete the DDS.",
    EACH_TEXTURE(check_team_color),
};

static void check_tiles(Lint *lint, const Links *links, const TextureLink *link)
{
    if (flaw_of(links, link) != FLAW_TILES)
        return;
    const Image *image = link->image;
    report_image(lint, link, 0,
                 !image->is_true_color
                     ? "is no true-colour TGA of 24 or 32 bits"
                     : arena_format(lint->arena, "has %u x %u pixels, and each side must have from %d to %d",
                                    image->width, image->height, TILE_SIDE, LONGEST_TILED_SIDE));
}

static const Rule tiles = {
    .id = "texture/no-tiles",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .summary = "The game cannot cut a terrain or tree texture into tiles",
    .meaning =
        "Their loader takes only a true-colour TGA of 24 or 32 bits, with sides from 64 to 703 pixels. A tree's may "
        "also have 32 x 32.",
    .effect = "The ground or the tree is drawn without its texture.",
    .evidence = "WorldHeightMap.cpp: countTiles, readTexClass; W3DTreeBuffer.cpp: updateTexture",
    .remedy = "Save it as a TGA of 24 or 32 bits, with 64, 128, 256 or 512 pixels a side.",
    EACH_TEXTURE(check_tiles),
};

const RuleGroup texture_image_rules = RULE_GROUP(&unreadable, &truncated, &format, &tiles, &sides, &ratio, &team_color);

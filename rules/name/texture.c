/* Texture names that cannot lead to a file, whatever the project holds. The loader first writes "dds" over a name's
 * last three characters, and then tries the name as it stands, as a TGA. */
#include "rules/name/family.h"

typedef void NameCheck(Lint *lint, const W3dString *string, Bytes name);
#define EACH_TEXTURE_NAME(function) .check.object = walk_names, WITH_ITEM_CHECK(NameCheck, function)

static void walk_names(Lint *lint, const W3dObject *object)
{
    FOR_EACH(const W3dString, string, object->strings) {
        if (string->names_texture)
            ITEM_CHECK(lint, NameCheck)(lint, string, text_in(string->field));
    }
}

static void check_too_short(Lint *lint, const W3dString *string, Bytes name)
{
    if (name.size >= SHORTEST_TEXTURE_NAME || !w3d_is(string->chunk, W3D_TEXTURE_NAME))
        return;
    if (name.size) {
        report(lint, string->field, "the texture name %s has fewer than %d characters", shown(lint, name),
               SHORTEST_TEXTURE_NAME);
        advise(lint, "The game writes \"dds\" in front of the name's buffer, which corrupts its memory. Give the "
                     "texture a name with its extension.");
        return;
    }
    report(lint, string->field, "a texture has no name");
    if (!w3d_child(w3d_parent(string->chunk), W3D_TEXTURE_INFO)) {
        advise(lint, "The game ends the mesh's list of textures there, and reads past it when a pass uses this one or "
                     "a later one. Assign an image, or remove the empty slot.");
    }
}

static const Rule too_short = {
    .id = "name/texture-too-short",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A texture's name is empty, or has fewer than three characters",
    .meaning = "The loader gets no texture for an empty name, and it replaces the last three characters of any other.",
    .effect = "The game crashes while it loads the model.",
    .evidence = "texture.cpp: Load_Texture; assetmgr.cpp: Get_Texture; ddsfile.cpp: the constructor",
    .remedy = "Assign an image to the material, or remove the empty slot, and export again.",
    EACH_TEXTURE_NAME(check_too_short),
};

static bool is_separator(uint8_t byte)
{
    return byte == '\\' || byte == '/';
}

static void check_absolute(Lint *lint, const W3dString *string, Bytes name)
{
    if (!is_separator(bytes_u8(name, 0)) && !(bytes_u8(name, 1) == ':' && is_separator(bytes_u8(name, 2))))
        return;
    report(lint, string->field, "the texture %s is named by an absolute path", shown(lint, name));
    size_t folder_size = name.size - path_bare_name(name).size;
    if (name.size - folder_size < SHORTEST_TEXTURE_NAME || !offer_repair(lint, REPAIR_UNSAFE))
        return;
    describe_change(lint, "texture: %s -> %s", shown(lint, name), shown(lint, bytes_from(name, folder_size)));
    edit_splice(lint, string->chunk, bytes_slice(name, 0, folder_size), NO_BYTES);
    if (string->length_field.size)
        change_number(lint, "its length", string->length_field, (uint32_t)(string->field.size - folder_size));
}

static const Rule absolute_path = {
    .id = "name/texture-absolute-path",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .repair = REPAIR_UNSAFE,
    .summary = "A texture is named by a path on the artist's machine",
    .meaning = "The game does not strip folders from a texture's name, but puts its own in front of them.",
    .effect = "Players see the placeholder texture.",
    .evidence = "texture.cpp: Load_Texture; W3DFileSystem.cpp: GameFileClass::Set_Name",
    .remedy = "Name the image by its file name alone, and export again.",
    .repairs = "cuts the folders",
    EACH_TEXTURE_NAME(check_absolute),
};

static void check_path_overflow(Lint *lint, const W3dString *string, Bytes name)
{
    static const size_t longest_path = 259;
    size_t always_fits = longest_path - strlen("Data/english/Art/Textures/");
    size_t ever_fits = longest_path - strlen("Art/Textures/");
    if (name.size > always_fits && string->field.size <= UINT8_MAX + 1)
        report_as(lint, name.size > ever_fits ? SEVERITY_ERROR : SEVERITY_WARNING, string->field,
                  "the texture name %s has %zu characters, but after the game's folders only %zu fit",
                  shown(lint, name), name.size, name.size > ever_fits ? ever_fits : always_fits);
}

static const Rule path_overflow = {
    .id = "name/texture-path-overflow",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .engine_limit = true,
    .summary = "A texture's name does not fit after the game's folders",
    .meaning = "A path has 259 characters. That leaves 246 after `Art/Textures/`, and 233 after the English language "
               "folder, which is a warning. The player's own folders may leave fewer.",
    .effect = "The game overflows its buffer for the path.",
    .evidence = "W3DFileSystem.cpp: GameFileClass::Set_Name",
    .remedy = "Shorten the texture's name, and export again.",
    EACH_TEXTURE_NAME(check_path_overflow),
};

static void check_extension(Lint *lint, const W3dString *string, Bytes name)
{
    if (name.size < SHORTEST_TEXTURE_NAME || text_ends_with(name, ".tga") || text_ends_with(name, ".dds") ||
        has_blender_suffix(name))
        return;
    if (name.size > SHORTEST_TEXTURE_NAME && bytes_u8(name, name.size - SHORTEST_TEXTURE_NAME - 1) == '.') {
        report_as(lint, SEVERITY_INFO, string->field, "the texture name %s ends in neither .tga nor .dds",
                  shown(lint, name));
        advise(lint,
               "The game never opens that file: it looks for %s.dds, and without it draws the placeholder texture. "
               "Save the image as that DDS, or as a TGA that you then pick in the material.",
               shown(lint, bytes_slice(name, 0, name.size - SHORTEST_TEXTURE_NAME - 1)));
    } else {
        report_as(lint, string->length_field.size ? SEVERITY_INFO : SEVERITY_WARNING, string->field,
                  "the texture name %s has no extension of three letters", shown(lint, name));
    }
}

static const Rule extension = {
    .id = "name/texture-extension",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .engine_limit = true,
    .summary = "A texture's name ends in neither .tga nor .dds",
    .meaning = "The game replaces the name's last three characters by `dds`. So `a.png` finds `a.dds`, which is only "
               "info; but `a.jpeg` and a plain `a` do not.",
    .effect = "The game looks for a garbled name, and draws the placeholder texture.",
    .evidence = "ddsfile.cpp: the constructor; W3DFileSystem.cpp: GameFileClass::Set_Name",
    .remedy = "Save the image as TGA or DDS, pick that file in the material, and export again.",
    EACH_TEXTURE_NAME(check_extension),
};

const RuleGroup name_texture_rules = RULE_GROUP(&too_short, &absolute_path, &path_overflow, &extension);

/* Which file a texture's name leads to, if any. */
#include "rules/texture/texture.h"

#include "graph/usage.h"

static const char *user_of(Lint *lint, const TextureLink *link)
{
    return arena_format(lint->arena, "%s %s", link->edge->user.noun, shown(lint, link->edge->user.name));
}

static const char *seen_from_model(Lint *lint, const ProjectFile *file)
{
    return path_relative(lint->arena, path_folder(lint->arena, lint->source->location), file->source.location);
}

/* A line of game data is repaired. A model is edited, since the name may not fit. */
static void propose_name(Lint *lint, const Edge *edge, Bytes name)
{
    if (edge->ini)
        offer_name(lint, edge->contents, ini_all_names(edge->contents), edge->ini, name);
    else
        suggest_edit(lint, arena_format(lint->arena, "If %s is meant", shown(lint, name)), "replace-texture",
                     path_bare_name(edge->name), name, lint->source);
}

/* An edit keeps the old name's folder unless the new one has its own. */
static void propose_file(Lint *lint, const Edge *edge, const ProjectFile *file)
{
    const char *path = seen_from_model(lint, file);
    bool needs_folder = path_bare_name(edge->name).size < edge->name.size && !strchr(path, '/');
    propose_name(lint, edge, text_joined(lint->arena, text_of(needs_folder ? "./" : ""), path));
}

static void report_missing_beside(Lint *lint, const Links *links, const TextureLink *link)
{
    Viewpoint without_bases = links->from;
    without_bases.bases = NULL;
    const ProjectFile *similar =
        resolve_in_project(&without_bases, suggest_texture(&without_bases, link->edge->name)).file;
    Severity severity = path_is_rooted(link->edge->name) ? SEVERITY_INFO : SEVERITY_WARNING;
    report_at(lint, severity, 1, about_texture(lint, link), "%s uses it, but that path leads to no file%s",
              user_of(lint, link), similar ? did_you_mean(lint, text_of(seen_from_model(lint, similar))) : "");
    blame_name(lint, link->edge->target->file_name, "the path %s leads to no file", shown(lint, link->edge->name));
    advise(lint,
           "The model is drawn without it. Add the file, or correct the path, which starts at the model's folder.");
    if (similar)
        propose_file(lint, link->edge, similar);
}

static void report_missing(Lint *lint, const Links *links, const TextureLink *link)
{
    Bytes similar = suggest_texture(&links->from, link->edge->name);
    report_at(lint, severity_of_absence(lint, link->edge->target), 1, about_texture(lint, link),
              "%s uses it, but there is no such file%s", user_of(lint, link), did_you_mean(lint, similar));
    const char *name = shown(lint, link->edge->name);
    const char *other = shown(lint, similar);
    blame_name(lint, target_stem(link->edge->target), "no texture is called %s%s", name, did_you_mean(lint, similar));
    if (!kind_is_model(link->edge->file->source.kind))
        advise(lint, "The game draws its placeholder texture. Add the file, or correct the name.");
    advise_on_odd_letters(lint, link->edge->name);
    Bytes written = link->edge->name;
    Bytes sure = stem_surely_meant(&links->from, KIND_TEXTURE, name_stem(written));
    rank(lint, sure.size ? URGENCY_HIGH : URGENCY_USUAL);
    Bytes stem = link->edge->ini ? sure : name_stem(similar);
    Bytes meant =
        text_joined(lint->arena, stem, arena_string(lint->arena, bytes_from(written, name_stem(written).size)));
    if (stem.size && !strpbrk(name, "/\\") &&
        !presence_is_miss(resolve_texture(&links->from, meant, LOADS_TEXTURE).presence))
        propose_name(lint, link->edge, meant);
    if (strpbrk(name, "/\\"))
        advise(lint, "The game keeps the folders in a name, and draws its placeholder. Name the file alone.");
    else if (text_equal(path_stem(name), path_stem(other)) && !text_is(path_extension(other), ".dds"))
        advise(lint,
               "The game tries only the DDS and the name as written, and draws its placeholder. Convert %s to DDS. "
               "If your build does that, see texture-sources in the settings.",
               other);
}

/* For a name that comes to "skin.tga.dds", the project's skin.tga or skin.dds. The game has no such name. */
static const ProjectFile *meant_without_extension(const Links *links, const TextureLink *link)
{
    const Edge *edge = link->edge;
    bool is_nowhere = edge->target->presence == PRESENCE_UNCHECKED || edge->target->presence == PRESENCE_ABSENT;
    Bytes shorter = edge->ini && edge->ini->lacks_tga ? edge->name : name_stem(edge->name);
    return is_nowhere && !links->is_ms3d && kind_is_image(kind_of_name(shorter))
               ? resolve_texture(&links->from, shorter, LOADS_TEXTURE).file
               : NULL;
}

static void report_extension_twice(Lint *lint, const TextureLink *link, const ProjectFile *meant)
{
    const Edge *edge = link->edge;
    bool is_appended = edge->ini && edge->ini->lacks_tga;
    report_at(lint, severity_of_absence(lint, edge->target), 1, about_texture(lint, link),
              "%s uses it, so the game looks for %s%s, and not for %s", user_of(lint, link), shown(lint, edge->name),
              is_appended ? ".tga" : "", meant->source.path);
    blame_name(lint, target_stem(edge->target), "the name %s has an extension too many", shown(lint, edge->name));
    rank(lint, URGENCY_HIGH);
    advise(lint, "The game draws its placeholder texture. Write %s.", shown(lint, name_stem(edge->name)));
    propose_name(lint, edge, name_stem(edge->name));
}

static void check_missing(Lint *lint, const Links *links, const TextureLink *link)
{
    if (meant_without_extension(links, link))
        report_extension_twice(lint, link, meant_without_extension(links, link));
    else if (link->edge->target->presence == PRESENCE_UNCHECKED)
        leave_unchecked(lint, link->edge->target->file_name);
    else if (link->edge->target->presence == PRESENCE_ABSENT && links->is_ms3d)
        report_missing_beside(lint, links, link);
    else if (link->edge->target->presence == PRESENCE_ABSENT)
        report_missing(lint, links, link);
}

static const Rule missing = {
    .id = "texture/missing",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .repair = REPAIR_UNSAFE,
    .summary = "A texture is in no file",
    .meaning = "For a W3D file the game tries the name with `dds` for its last three letters, and then the name as "
               "written: a.tga finds a.dds, but a.dds never finds a.tga. A source such as a.psd counts if the settings "
               "list its extension under `texture-sources`. A name such as a.tga.dds needs no base if the project has "
               "a.tga. In an MS3D file, the path of a texture or alpha map starts "
               "at the model's folder, and needs no base. If that path is absolute, this is only a note beside "
               "`ms3d/absolute-path`. Otherwise it is a warning, or an error if there is a base and, under `--staged` "
               "or `--against`, the change is the first to write the name.",
    .effect = "The game draws its placeholder texture.",
    .evidence = "ddsfile.cpp: the constructor; textureloader.cpp: Begin_Load, Apply_Missing_Texture",
    .remedy = "Add the file, or correct the name and export again.",
    .repairs = "corrects the name in game data, if only one image can be meant",
    EACH_TEXTURE(check_missing),
};

static void check_letter_case(Lint *lint, const Links *links, const TextureLink *link)
{
    const ProjectFile *file =
        links->is_ms3d && link->edge->target->presence == PRESENCE_FOUND ? link->edge->target->file : NULL;
    if (!file || bytes_equal(link->edge->target->file_name, text_of(file->source.location)))
        return;
    report_at(lint, 0, 1, about_texture(lint, link), "%s uses it, but the file is spelled %s", user_of(lint, link),
              seen_from_model(lint, file));
    blame_file(lint, &file->source, "%s is named in another letter case", file->source.path);
    propose_file(lint, link->edge, file);
}

static const Rule letter_case = {
    .id = "texture/letter-case",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK,
    .summary = "An MS3D texture matches its file only in another letter case",
    .meaning = "Programs that read MS3D hand the path to the system. The W3D games ignore letter case, so this does "
               "not concern them.",
    .effect = "The texture loads on Windows, but not on Linux.",
    .remedy = "Rename the file, or choose it again in the material.",
    EACH_TEXTURE(check_letter_case),
};

static void check_outside(Lint *lint, const Links *links, const TextureLink *link)
{
    if (!links->is_ms3d || link->edge->target->presence != PRESENCE_UNKNOWN)
        return;
    const char *location = arena_string(lint->arena, link->edge->target->file_name);
    bool is_lost = lint->project->is_marked && !path_below(lint->project->root, location);
    report_at(lint, is_lost ? SEVERITY_WARNING : SEVERITY_INFO, 1, about_texture(lint, link),
              "%s uses it, but that path leads out of the project", user_of(lint, link));
}

static const Rule outside = {
    .id = "texture/outside-project",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .summary = "The path of an MS3D texture leads out of the project",
    .meaning =
        "The path climbs above the project root, and w3dlint does not follow it. It is only a note if the root is "
        "merely the folder that was named, or if the path goes through a linked folder.",
    .effect = "The texture is not checked, and others who get the project may lack it.",
    .remedy = "Move the texture into the project, or put a w3dlint.ini in a folder that holds both.",
    EACH_TEXTURE(check_outside),
};

static void check_shadowed(Lint *lint, const Links *links)
{
    if (links->is_ms3d || is_texture_source(&links->from, text_of(".tga")))
        return;
    FOR_EACH(const TextureLink, link, links->textures) {
        if (link->edge->target->presence > PRESENCE_AMBIGUOUS ||
            !text_ends_with(link->edge->target->file_name, ".dds") || !text_ends_with(link->edge->name, ".tga"))
            continue;
        ProjectFile *tga = resolve_in_project(&links->from, link->edge->name).file;
        if (!tga || tga->is_excluded)
            continue;
        const char *fault = arena_format(lint->arena, "the game takes %s, and never %s",
                                         resolution_place(lint->arena, link->edge->target), tga->source.path);
        report_at(lint, 0, 1, about_texture(lint, link), "%s", fault);
        blame_file(lint, &tga->source, "%s", fault);
    }
}

static const Rule shadowed = {
    .id = "texture/shadowed",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .summary = "A TGA is hidden by a DDS of the same name",
    .meaning = "A DDS anywhere, the base game included, beats a TGA anywhere. This is not reported if the settings "
               "list `tga` under `texture-sources`.",
    .effect = "Changes to the TGA do not show in the game.",
    .evidence = "textureloader.cpp: Begin_Load",
    .remedy = "Convert the TGA to DDS and keep one of them, or list tga under texture-sources if your build does that.",
    .check.links = check_shadowed,
};

static void check_clash(Lint *lint, const Links *links, const TextureLink *link)
{
    ProjectFile *file =
        !links->is_ms3d && link->edge->target->presence <= PRESENCE_AMBIGUOUS ? link->edge->target->file : NULL;
    /* Folders in the name tell the files apart. */
    const ProjectFile *rival = file && text_is(link->edge->target->file_name, path_name(file->source.location))
                                   ? find_differing_namesake(links->clashes, &links->from, file)
                                   : NULL;
    if (!rival)
        return;
    const char *fault =
        arena_format(lint->arena, "%s and %s have the same name, but differ", file->source.path, rival->source.path);
    bool is_mere_copy = lies_among_game_art(&file->source) != lies_among_game_art(&rival->source);
    report_at(lint, is_mere_copy ? SEVERITY_INFO : 0, 1, about_texture(lint, link), "%s", fault);
    blame_file(lint, &file->source, "%s", fault);
    blame(lint, NULL, link->edge->target->file_name);
}

static const Rule name_clash = {
    .id = "texture/name-clash",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .summary = "Two different images have the name of one texture",
    .meaning = "The game's folders are flat, and it ignores letter case. Identical copies, excluded files and language "
               "folders such as `Data/German/Art` do not clash. If only one of the two lies in the game's folder for "
               "textures, it is a note.",
    .effect = "The game gets only one of them, for every model that uses the name.",
    .evidence = "assetmgr.cpp: Get_Texture",
    .remedy = "Rename or delete one, or exclude its folder if the game never gets it.",
    EACH_TEXTURE(check_clash),
};

static void check_unused(Lint *lint, const Usage *usage)
{
    if (is_game_texture(&usage->from, usage->file) && !belongs_to_map(usage->file) &&
        !replaces_base_file(&usage->from, usage->file))
        report(lint, NO_BYTES, "no model and no INI file names it");
}

static const Rule unused = {
    .id = "texture/unused",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .off_by_default = true,
    .summary = "Nothing in the project names a texture",
    .meaning = "A DDS, a TGA or a source under `texture-sources` counts as used if a model names it with any "
               "extension, if it replaces a file of a base, or if a search finds its name as `--unused` does. Game "
               "data that is not in the project can use it unseen.",
    .effect = "It may only make the mod larger.",
    .remedy = "Make sure that the game's own data does not use it before you delete it.",
    .check.usage = check_unused,
};

const RuleGroup texture_name_rules = RULE_GROUP(&missing, &letter_case, &outside, &shadowed, &name_clash, &unused);

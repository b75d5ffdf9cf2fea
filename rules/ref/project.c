/* Faults of a project as a whole: files that need each other, that claim one name, or that nothing needs. */
#include "rules/ref/ref.h"

#include "graph/usage.h"

enum {
    MOST_FILES_SHOWN = 5
};

static const char *way_through(Lint *lint, const Strings *files)
{
    const char *way = files->items[0];
    for (size_t i = 1; i < files->count && i < MOST_FILES_SHOWN; i++)
        way = arena_format(lint->arena, "%s > %s", way, files->items[i]);
    return files->count > MOST_FILES_SHOWN ? arena_format(lint->arena, "%s > ...", way) : way;
}

static void check_cycles(Lint *lint, const Links *links)
{
    size_t effort = 0;
    FOR_EACH(const Edge, edge, links->objects) {
        Strings files = find_cycle(&links->from, edge, &effort);
        if (!files.count)
            continue;
        about_outlined(lint, edge->object);
        report_at(lint, 0, 1, place_of_edge(edge), "it needs %s, which leads back to it through %s",
                  shown(lint, edge->name), way_through(lint, &files));
    }
}

static const Rule cycle = {
    .id = "ref/cycle",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "Files need each other in a circle",
    .meaning = "A model contains itself by way of models in other files. Or an animation needs a skeleton or pose from "
               "a file whose own animations, loaded first, lead back to it.",
    .effect = "The game calls itself without end, and crashes.",
    .evidence = "assetmgr.cpp: Create_Render_Obj, Get_HTree, Get_HAnim",
    .remedy = "Remove one of the references.",
    .check.links = check_cycles,
};

static void check_clash(Lint *lint, const Links *links)
{
    Clash clash = find_clash(links->clashes, &links->from, links->file);
    if (!clash.rival)
        return;
    report_at(lint, 0, 1, at_offset(clash.object->offset), "%s defines the %s %s too, and differently",
              clash.rival->source.path, clash.object->noun, shown(lint, clash.object->name));
    blame(lint, NULL, clash.object->name);
}

static const Rule name_clash = {
    .id = "ref/name-clash",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DESYNC,
    .follows_from = MISNAMED_FILE,
    .summary = "Two files define one name differently",
    .meaning = "The game has one table of names and flat folders, and ignores letter case. Two files of one name "
               "clash, and so does a renamed copy that keeps its inner names. Identical copies, excluded files and "
               "language folders such as `Data/German/Art` do not.",
    .effect = "The game keeps whichever it loads first, which can depend on the order of play.",
    .evidence = "assetmgr.cpp: Load_Prototype; htreemgr.cpp: Load_Tree; hanimmgr.cpp: Load_Anim",
    .remedy = "Export one under another name, delete it, or exclude its folder if the game never gets it.",
    .check.links = check_clash,
};

static void check_hidden_files(Lint *lint, const Links *links)
{
    Bytes stem = path_stem(links->from.location);
    if (!links->file || !links->from.outline)
        return;
    FOR_EACH(const OutlineObject, object, links->from.outline->objects) {
        bool is_model = object->names == W3D_NAMESPACE_RENDER_OBJECTS && !text_after(object->name, '.').size;
        if (!is_model || !object->readable || !object->name.size || text_equal(object->name, stem))
            continue;
        Resolution other = resolve_model_file(&links->from, object->name);
        if (other.presence != PRESENCE_FOUND || !other.outline->whole ||
            outline_find(other.outline, object->names, object->name))
            continue;
        about_outlined(lint, object);
        report_at(lint, 0, 1, at_offset(object->offset), "it has the name of the file %s",
                  resolution_place(lint->arena, &other));
    }
}

static const Rule hides_file = {
    .id = "ref/hides-file",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .engine_limit = true,
    .summary = "A model has the name of another file, which holds something else",
    .meaning = "The game takes a file for loaded when it knows a model of the file's name, wherever that came from.",
    .effect = "Once this model is loaded the game never opens that file, even for its skeleton or animation.",
    .evidence = "W3DAssetManager.cpp: Load_3D_Assets",
    .remedy = "Export the model again under the name of its own file.",
    .check.links = check_hidden_files,
};

static void check_unused(Lint *lint, const Usage *usage)
{
    if (usage->file->source.kind == KIND_W3D && !replaces_base_file(&usage->from, usage->file))
        report(lint, NO_BYTES, "no other model and no INI file names it");
}

static const Rule unused_model = {
    .id = "ref/unused-model",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .off_by_default = true,
    .summary = "Nothing in the project names a W3D file",
    .meaning = "A file counts as used if another model or game data names it, if it replaces a file of a base, or if a "
               "search finds its name as `--unused` does. Game data that is not in the project can use it unseen.",
    .effect = "It may only make the mod larger.",
    .remedy = "Make sure that the game's own data does not use it before you delete it.",
    .check.usage = check_unused,
};

static void check_folder_of(Lint *lint, const Links *links, ProjectFile *file)
{
    const char *folder = file && !file->is_excluded ? layout_right_folder(links->layout, lint->arena, file) : NULL;
    const char *below = folder ? path_below(links->from.project->root, folder) : NULL;
    if (!folder)
        return;
    about(lint, NULL, NO_BYTES);
    report_at(lint, 0, 1, (Place){&file->source, NO_OFFSET},
              "the game looks for this file in %s, and not where it lies", below && *below ? below : folder);
    blame(lint, NULL, text_of(path_folder(lint->arena, file->source.location)));
    if (below && !file->is_link && !layout_has_rival(file) && offer_repair(lint, REPAIR_UNSAFE))
        move_file(lint, path_join(lint->arena, folder, path_name(file->source.location)), below);
}

/* A copy in a folder such as "old" answers to the name, so the file does not count as removed. */
static void check_taken_out(Lint *lint, const Links *links)
{
    FOR_EACH_EDGE(edge, links->node, EDGES_OF_TARGETS) {
        ProjectFile *file = edge->certainty == CERTAIN && !edge->is_repeat ? edge->target->file : NULL;
        const ProjectFile *old = file && edge->target->presence != PRESENCE_REMOVED
                                     ? layout_taken_out(links->layout, links->from.project->earlier, file)
                                     : NULL;
        if (!old)
            continue;
        about(lint, edge_noun(edge), edge->name);
        report_at(lint, 0, 1, place_of_edge(edge), "this change removes %s, and the game does not look for it at %s",
                  old->source.path, file->source.path);
        advise(lint, "The game goes without it. Put it back, unless your build does that.");
        blame(lint, NULL, text_of(file->source.location));
    }
}

/* A texture's name may hold its subfolder. */
static void check_folders(Lint *lint, const Links *links)
{
    if (links->from.project->earlier && links->layout &&
        (kind_is_game_data(lint->source->kind) || lies_among_game_art(lint->source)))
        check_taken_out(lint, links);
    if (lint->source->kind == KIND_W3D)
        check_folder_of(lint, links, links->file);
    FOR_EACH(const TextureLink, link, links->textures) {
        const Edge *edge = link->edge;
        if (links->layout && !links->is_ms3d && edge->target->presence == PRESENCE_FOUND &&
            path_bare_name(edge->name).size == edge->name.size)
            check_folder_of(lint, links, edge->target->file);
    }
}

static const Rule wrong_folder = {
    .id = "ref/wrong-folder",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_PINK,
    .games = GAME_GENERALS | GAME_ZERO_HOUR | GAME_BFME | GAME_BFME2,
    .shows_its_game = true,
    .summary = "A model or texture lies in a folder where the game does not look",
    .meaning =
        "Generals and Zero Hour look in `Art/W3D` and `Art/Textures`, and in no folder below them. BFME looks in "
        "the subfolder that has the name's first two letters. A repository may have a layout of its own, so a "
        "file is reported only if most art beneath that folder lies where the game wants it, and no file of its "
        "name does. A texture must be in use. `--staged` and `--against` also report a used file that the change "
        "takes out of that folder.",
    .effect = "The game does not find the file.",
    .evidence = "W3DFileSystem.cpp: GameFileClass::Set_Name",
    .remedy = "Move it there. If your build does that, switch this rule off.",
    .repair = REPAIR_UNSAFE,
    .repairs = "moves it",
    .check.links = check_folders,
};

const RuleGroup ref_project_rules = RULE_GROUP(&wrong_folder, &cycle, &name_clash, &hides_file, &unused_model);

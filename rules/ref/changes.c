/* What a change does to the names in a project, under --staged and --against. The earlier revision is the evidence, so
 * these need no base. */
#include "rules/ref/ref.h"

static void report_deleted(Lint *lint, const Edge *edge)
{
    if (edge->target->presence != PRESENCE_REMOVED)
        return;
    if (edge->object)
        about_outlined(lint, edge->object);
    else
        about(lint, edge->user.noun, edge->user.name);
    report_at(lint, 0, 1, place_of_edge(edge), "this change removes %s, which it needs for the %s %s",
              what_was_removed(lint, edge->target, edge->name), edge->is_alpha_map ? "texture" : edge_noun(edge),
              shown(lint, edge->name));
    blame_removal(lint, edge->target, edge->name);
}

static void check_deleted(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->objects)
        report_deleted(lint, edge);
    FOR_EACH(const Edge, edge, links->named)
        report_deleted(lint, edge);
    FOR_EACH(const TextureLink, link, links->textures)
        report_deleted(lint, link->edge);
}

static const Rule deleted_file = {
    .id = "ref/deleted-file",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK | SYMPTOM_INVISIBLE,
    .summary = "A change removes a file that something still needs",
    .meaning =
        "Under `--staged` or `--against`, the earlier revision has a skeleton, part, pose or texture that is now "
        "gone or renamed, and no base supplies it. This needs no base: the file was the project's own.",
    .effect = "The game goes without what the file held.",
    .evidence = "assetmgr.cpp: Create_Render_Obj, Get_HTree, Get_HAnim, Get_Texture",
    .remedy = "Restore it, or change its users in the same commit. If it only replaced one of the game's own files, "
              "`--base` settles that.",
    .check.links = check_deleted,
};

static void check_new_names(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->new_names) {
        if (edge->target->presence != PRESENCE_UNCHECKED)
            continue;
        Bytes similar = edge->kind == EDGE_TEXTURE
                            ? suggest_texture(&links->from, edge->name)
                            : suggest_object(&links->from, edge_namespace(edge), edge->name, edge->target);
        about(lint, edge_noun(edge), edge->name);
        report_at(lint, links->is_copy ? SEVERITY_INFO : SEVERITY_WARNING, 1, place_of_edge(edge),
                  "this change is the first to name it, and the project has no file %s%s",
                  shown(lint, edge->target->file_name), did_you_mean(lint, similar));
        if (!links->is_copy)
            blame_name(lint, edge->target->file_name, "this change is the first to name %s, which the project lacks",
                       shown(lint, edge->target->file_name));
    }
}

static const Rule new_name = {
    .id = "ref/new-name-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK | SYMPTOM_INVISIBLE,
    .summary = "A change names a file that the project neither holds nor has named before",
    .meaning =
        "Under `--staged` or `--against` and without a base, a new name of a model, skeleton, animation or texture "
        "that leads to no file may be a slip, or a placeholder such as untitled7.tga. It is only a note in a new "
        "file with more than 12 such names, which is most likely a copy of one of the game's.",
    .effect = "Unless the game has its own file of that name, it goes without.",
    .evidence = "assetmgr.cpp: Create_Render_Obj, Get_HTree, Get_HAnim, Get_Texture",
    .remedy = "Add the file, or correct the name. With `--base`, w3dlint knows the game's files and need not ask.",
    .check.links = check_new_names,
};

const RuleGroup ref_change_rules = RULE_GROUP(&deleted_file, &new_name);

#include "pipeline/detect_game.h"

#include "pipeline/outputs.h"
#include "project/detect.h"

Failure subject_folder(Workspace *workspace, const Folder **folder)
{
    const Run *run = workspace->run;
    const char *path = run->request->paths.count ? run->request->paths.items[0] : ".";
    const char *location = run_locate(run, path);
    *folder = workspace_folder(workspace, location);
    if (!*path || tree_kind_at(workspace->tree, location) != ENTRY_FOLDER)
        return arena_format(run->arena, "--%s: '%s' is not a folder", run->request->command_name, path);
    return NULL;
}

const Project *project_beneath(Workspace *workspace, const char *location, Globs excludes)
{
    Project draft = {location, .excludes = excludes};
    project_list(&draft, &workspace->listings, workspace->tree);
    return project_of(workspace->arena, draft);
}

const Profile *detected_profile(const Project *project)
{
    Games games = detect_game(project);
    const Profile *profile = all_profiles().items;
    while (profile->games != games)
        profile++;
    return profile;
}

Failure print_detected_game(Workspace *workspace, Buffer *answer)
{
    const Folder *folder = NULL;
    Scope *scope = NULL;
    Failure failure = subject_folder(workspace, &folder);
    failure = failure ? failure : workspace_scope(workspace, folder, &scope);
    failure = failure ? failure : guard_outputs(workspace, NULL);
    if (!failure)
        buffer_format(answer, "%s\n",
                      detected_profile(project_beneath(workspace, folder->location, scope->settings.excludes))->name);
    return failure;
}

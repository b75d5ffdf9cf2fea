#include "commands/command.h"

#include "project/project.h"

Failure subject_folder(Snapshot *snapshot, const Folder **folder)
{
    const Run *run = snapshot->run;
    const char *path = run->request->paths.count ? run->request->paths.items[0] : ".";
    const char *location = run_locate(run, path);
    *folder = snapshot_folder(snapshot, location);
    if (!*path || tree_kind_at(snapshot->tree, location) != ENTRY_FOLDER)
        return arena_format(run->arena, "--%s: '%s' is not a folder", run->request->command_name, path);
    return NULL;
}

const Profile *detected_profile(const Project *project)
{
    Games games = detect_game(project);
    const Profile *profile = all_profiles().items;
    while (profile->games != games)
        profile++;
    return profile;
}

Failure print_detected_game(Snapshot *snapshot, Buffer *answer)
{
    const Folder *folder = NULL;
    Scope *scope = NULL;
    Failure failure = subject_folder(snapshot, &folder);
    failure = failure ? failure : snapshot_scope(snapshot, folder, &scope);
    failure = failure ? failure : guard_outputs(snapshot, NULL);
    if (!failure)
        buffer_format(
            answer, "%s\n",
            detected_profile(project_beneath(snapshot, folder->location, false, scope->settings.excludes))->name);
    return failure;
}

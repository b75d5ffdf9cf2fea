#include "commands/init_setup.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"

const char *setup_location(const Setup *setup, const char *path)
{
    return path_join(setup->arena, setup->project->root, path);
}

const char *setup_shown(const Setup *setup, const char *location)
{
    return printable(setup->arena, text_of(run_shown(setup->run, location)));
}

bool setup_finds(const Setup *setup, const char *location)
{
    Snapshot *snapshot = setup->snapshot;
    const Listing *listing = listing_of(&snapshot->listings, snapshot->tree, path_folder(setup->arena, location));
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        if (strcmp(entry->name, path_name(location)) == 0)
            return true;
    }
    return tree_kind_at(snapshot->tree, location) != ENTRY_MISSING;
}

Bytes setup_text(Setup *setup, const char *location)
{
    Bytes text;
    return source_keep_text(&(Source){&setup->draft.tree, .location = location}, setup->arena, &text) ? NO_BYTES : text;
}

bool setup_mentions(Setup *setup, const char *location, const char *words)
{
    return strstr(arena_string(setup->arena, setup_text(setup, location)), words);
}

void setup_keep(Setup *setup, const char *location, const char *remark)
{
    VECTOR_PUSH(setup->arena, &setup->steps, (Step){ACTION_KEEP, location, remark});
}

Failure setup_change(Setup *setup, Step step, Bytes contents)
{
    VECTOR_PUSH(setup->arena, &setup->steps, step);
    return overlay_put(&setup->draft, step.location, contents);
}

void setup_chore(Setup *setup, const char *format, ...)
{
    FORMAT_ARGUMENTS(chore, setup->arena, format);
    VECTOR_PUSH(setup->arena, &setup->chores, chore);
}

#include "cli/show.h"

#include "cli/stages.h"
#include "report/dump.h"
#include "report/outline.h"

/* What a file holds counts for more than its name here: git hands textconv a temporary file. */
static Model parse_as_found(Arena *arena, const char *path, Bytes bytes, uint64_t size)
{
    Content found = content_of(bytes);
    Content claimed = kind_of_path(path) == KIND_MS3D ? CONTENT_MS3D : CONTENT_W3D;
    return model_parse(arena, found == CONTENT_W3D || found == CONTENT_MS3D ? found : claimed, bytes, size);
}

Failure show_model(Run *run, bool as_json, Buffer *out)
{
    const char *path = run->options->subject;
    Buffer *contents = &run->workers[0].contents;
    FileStatus status;
    Failure failure = file_read(path, MODEL_SIZE_LIMIT, contents, &status);
    if (failure)
        return arena_format(run->arena, "%s: %s", path, failure);

    Model model = parse_as_found(run->arena, path, buffer_bytes(contents), status.size);
    if (run->options->command == COMMAND_OUTLINE) {
        outline_model(run->arena, &model, out);
        return NULL;
    }
    run->shows_damage = dump_model(run->arena, &model, path, as_json, out);
    return NULL;
}

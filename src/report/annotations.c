/* Findings as code-hosting services want them: by their paths in the repository, each with a lasting fingerprint. */
#include "report/results.h"

#include <inttypes.h>

#include "base/digest.h"
#include "base/path.h"

static const char *fingerprint_of(Arena *arena, NameMap *counts, const char *path, const Finding *finding)
{
    Bytes key = text_of(
        arena_format(arena, "%s\n%s\n%s", path, finding->active->rule->id, finding->label ? finding->label : ""));
    uint64_t *count = name_map_entry(counts, arena, key, sizeof *count);
    return arena_format(arena, "%016" PRIx64, digest_of(key, (*count)++));
}

static const char *path_in_repository(Arena *arena, const char *repository, const Source *source)
{
    const char *archive = source->tree->archive;
    const char *below = path_below(repository, archive ? archive : source->location);
    if (!below)
        return source->path;
    return archive ? arena_format(arena, "%s:%s", below, path_below(archive, source->location)) : below;
}

Annotations annotations_of(Arena *arena, const Results *results)
{
    Annotations annotations = {0};
    NameMap counts = {.exact_case = true};
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_INFO; severity--) {
        FOR_EACH(const Finding, finding, results->findings) {
            if (finding->severity != severity)
                continue;
            const char *path = path_in_repository(arena, results->repository, finding->source);
            VECTOR_PUSH(arena, &annotations,
                        (Annotation){finding, path, finding->line ? finding->line : 1,
                                     fingerprint_of(arena, &counts, path, finding)});
        }
    }
    return annotations;
}

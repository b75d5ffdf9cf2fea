#include "edit/index_guard.h"

#include "edit/patch.h"
#include "project/indexed.h"

/* Each trial copies the file. Past this many bytes in all, the remaining repairs count as unsafe untried. */
#define TRIAL_BUDGET (UINT64_C(1) << 30)

void guard_index(const Model *model, Findings *findings)
{
    Bytes bytes = model->bytes;
    Arena arena = {0};
    Buffer patched = {0};
    uint64_t spent = 0;
    FOR_EACH(Finding, finding, *findings) {
        if (!finding->repair)
            continue;
        arena_reset(&arena);
        const Finding *alone = finding;
        spent += bytes.size;
        finding->stales_index = spent > TRIAL_BUDGET;
        if (!finding->stales_index && patch(&arena, bytes, &(Batch){&alone, 1, 1}, &patched)) {
            Model repaired = model_parse(&arena, CONTENT_W3D, buffer_bytes(&patched), patched.size);
            finding->stales_index = !indexed_alike(outline_of(&arena, model), outline_of(&arena, &repaired));
        }
        if (finding->stales_index)
            finding->repair = REPAIR_UNSAFE;
    }
    buffer_release(&patched);
    arena_release(&arena);
}

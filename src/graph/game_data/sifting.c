#include "graph/game_data/sifting.h"

#include "base/path.h"
#include "base/text.h"

static Bytes stem_of(const DrawUse *use)
{
    size_t dot = bytes_find(use->name, '.');
    return use->role == DRAW_MODEL || dot == use->name.size ? bytes_slice(use->name, 0, dot)
                                                            : bytes_from(use->name, dot + 1);
}

/* Though it is found nowhere, the name may keep a file in use: a model for lower detail, one in another folder, or one
 * whose name goes on behind a blank. */
static bool may_lead_to_file(const Sifter *sifter, const DrawModule *module, Bytes name)
{
    return module->has_static_lod || path_bare_name(name).size < name.size ||
           (sifter->detail & DETAIL_WORDS && name_map_find(&sifter->art_words->all, name_stem(name)));
}

static bool can_be_checked(void *context, const DrawModule *module, const DrawUse *use)
{
    Sifter *sifter = context;
    Bytes stem = stem_of(use);
    if (!stem.size || (stem.size == use->name.size && lacks_skeleton_name(module, use)) ||
        may_lead_to_file(sifter, module, use->name))
        return true;
    if (text_equal(stem, sifter->latest_stem))
        return false;
    Resolution target = resolve_drawn(sifter->from, use->role, use->name);
    if (target.presence != PRESENCE_UNCHECKED)
        return true;
    sifter->latest_stem = stem;
    VECTOR_PUSH(sifter->from->arena, &sifter->unchecked, target.file_name);
    return false;
}

DrawFilter sifter_filter(Sifter *sifter)
{
    bool keeps_all = sifter->detail & ~(Detail)DETAIL_WORDS;
    return (DrawFilter){keeps_all ? NULL : can_be_checked, sifter};
}

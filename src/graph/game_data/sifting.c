#include "graph/game_data/sifting.h"

#include "base/path.h"
#include "base/text.h"

static Bytes stem_of(const DrawUse *use)
{
    size_t dot = bytes_find(use->name, '.');
    return use->role == DRAW_MODEL || dot == use->name.size ? bytes_slice(use->name, 0, dot)
                                                            : bytes_from(use->name, dot + 1);
}

static bool can_be_checked(void *context, const DrawModule *module, const DrawUse *use)
{
    Sifter *sifter = context;
    Bytes stem = stem_of(use);
    if (!stem.size || (stem.size == use->name.size && lacks_skeleton_name(module, use)) ||
        (sifter->detail & DETAIL_WORDS && art_words_hold(sifter->art_words, name_stem(use->name))))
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

#include "rules/ini/object_models.h"

/* Far above what real objects have. They keep the work linear. */
enum {
    MOST_MODULES = 64,
    MOST_BEHAVIORS = 8, /* that read bones */
};

/* A map's files change objects that are defined elsewhere. */
static bool is_of_map(const Lint *lint)
{
    Bytes stem = path_stem(lint->source->location);
    return text_is(stem, "map") || text_is(stem, "solo");
}

static void find_originals(Lint *lint, const GameData *data, ObjectModels object_models)
{
    NameMap objects = {0};
    FOR_EACH(IniBlock *const, block, data->contents->blocks) {
        if ((*block)->object && (*block)->object->behaviors.count &&
            (*block)->object->behaviors.count <= MOST_BEHAVIORS)
            name_map_add(&objects, lint->arena, (*block)->name, *block);
    }
    FOR_EACH(ObjectModel, object_model, object_models) {
        const IniBlock *original = name_map_find(&objects, object_model->block->object->parent);
        object_model->logic = original ? original : object_model->block;
    }
}

ObjectModels object_models_of(Lint *lint, const GameData *data)
{
    ObjectModels object_models = {0};
    bool has_reskin = false;
    for (size_t first = 0, end = 0; !data->contents->is_bfme && first < data->drawings.count; first = end) {
        const IniBlock *block = data->drawings.items[first].module->block;
        bool shows_own_art = false;
        for (; end < data->drawings.count && data->drawings.items[end].module->block == block; end++)
            shows_own_art |= data->drawings.items[end].shows_own_art;
        if (!shows_own_art || block->defines != NAME_OBJECT || end - first > MOST_MODULES ||
            block->object->behaviors.count > MOST_BEHAVIORS || is_of_map(lint))
            continue;
        VECTOR_PUSH(lint->arena, &object_models,
                    (ObjectModel){block, block, &data->drawings.items[first], end - first});
        has_reskin |= block->object->parent.size > 0;
    }
    if (has_reskin)
        find_originals(lint, data, object_models);
    return object_models;
}

Rigs rigs_when(Lint *lint, const ObjectModel *object_model, Condition condition)
{
    Rigs rigs = {0};
    for (size_t i = 0; i < object_model->drawing_count; i++) {
        const Look *look = look_when(&object_model->drawings[i], condition);
        if (!look || !look->states)
            continue;
        if (!look->rig)
            return (Rigs){0};
        VECTOR_PUSH(lint->arena, &rigs, look->rig);
        if (!rigs.items[0]->file) {
            *VECTOR_LAST(rigs) = rigs.items[0];
            rigs.items[0] = look->rig;
        }
    }
    return rigs.count && rigs.items[0]->file ? rigs : (Rigs){0};
}

bool is_kind_of(const ObjectModel *object_model, const char *kind)
{
    Bytes rest = bytes_slice(object_model->logic->object->kinds, 0, INI_LONGEST_LINE);
    Bytes word = ini_next_word(&rest);
    while (word.size && !text_is(word, kind))
        word = ini_next_word(&rest);
    return word.size;
}

const Rig *rig_with(Rigs rigs, Bytes name)
{
    FOR_EACH(const Rig *const, rig, rigs) {
        if (name_map_find(&(*rig)->bones, name) || name_map_find(&(*rig)->parts, name))
            return *rig;
    }
    return NULL;
}

uint32_t total_run(Lint *lint, Rigs rigs, Bytes name)
{
    uint32_t total = 0;
    FOR_EACH(const Rig *const, rig, rigs)
        total += run_length(lint->arena, *rig, name);
    return total;
}

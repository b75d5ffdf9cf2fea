#include "formats/game_ini/collector.h"

#include "formats/presets/presets.h"

/* The numbers of the first and the latest text that are one name. Any further spelling is kept anew each time. */
typedef struct Spellings {
    uint32_t first, latest;
} Spellings;

IniCollector ini_collector(Arena *arena, Arena *kept)
{
    IniCollector collector = {arena, kept, .unnumbered.exact_case = true};
    VECTOR_PUSH(arena, &collector.contents.texts, (IniText){0});
    (void)ini_add_block(&collector, (IniBlock){"file"});
    return collector;
}

static uint32_t add_text(IniCollector *collector, size_t group, Bytes text)
{
    IniContents *contents = &collector->contents;
    Spellings *known = name_map_find(&collector->spellings[group], text);
    if (known && bytes_equal(ini_text_at(contents, known->latest), text))
        return known->latest;
    if (known && bytes_equal(ini_text_at(contents, known->first), text))
        return known->first;
    uint32_t number = (uint32_t)contents->texts.count;
    uint32_t asset = known ? ini_asset_at(contents, known->first) : group ? ++contents->assets : 0;
    text = arena_copy(collector->kept, text);
    VECTOR_PUSH(collector->arena, &contents->texts, (IniText){text.data, (uint32_t)text.size, asset});
    if (!known) {
        known = ARENA_NEW(collector->arena, Spellings);
        known->first = number;
        name_map_add(&collector->spellings[group], collector->arena, text, known);
    }
    return known->latest = number;
}

uint32_t ini_add_text(IniCollector *collector, Bytes text)
{
    return text.size ? add_text(collector, 0, text) : 0;
}

Bytes ini_keep_text(IniCollector *collector, Bytes text)
{
    const uint8_t *known = name_map_find(&collector->unnumbered, text);
    if (known)
        return (Bytes){known, text.size};
    text = arena_copy(collector->kept, text);
    name_map_add(&collector->unnumbered, collector->arena, text, text.data);
    return text;
}

static size_t group_of(const IniName *name)
{
    if (name->kind == NAME_TEXTURE)
        return NAME_TEXTURE + (name->is_terrain ? 2U : name->lacks_tga);
    return name->kind < NAME_TEXTURE && name->match != MATCHES_AS_PREFIX ? name->kind : 0;
}

static void note_origin(IniCollector *collector, const IniWord *word)
{
    IniContents *contents = &collector->contents;
    const IniOrigin *last = contents->origins.count ? VECTOR_LAST(contents->origins) : NULL;
    if (!last || last->file != word->place.file || last->written.file || word->written.file)
        VECTOR_PUSH(collector->arena, &contents->origins,
                    (IniOrigin){(uint32_t)contents->names.count, word->place.file, word->written});
}

const IniOrigin *ini_origin_of(const IniContents *contents, const IniName *name)
{
    const IniOrigin *origin = contents->origins.items;
    for (size_t count = contents->origins.count; count > 1; count -= count / 2)
        origin += origin[count / 2].first_name <= (size_t)(name - contents->names.items) ? count / 2 : 0;
    return origin;
}

void ini_add_name(IniCollector *collector, IniName name, Bytes key, const IniWord *word)
{
    name.text = add_text(collector, group_of(&name), word->text);
    name.key = ini_add_text(collector, key);
    name.line = word->place.line;
    name.offset = word->place.offset;
    name.is_unplaced = name.is_implied || !word->place.size;
    note_origin(collector, word);
    name.owner = name.is_drawn ? name.owner : (uint32_t)collector->contents.blocks.count - 1;
    name.is_far |= name.kind == NAME_BONE && !name.is_drawn && name.owner && !ini_open_block(collector)->object;
    VECTOR_PUSH(collector->arena, &collector->contents.names, name);
}

IniBlock *ini_add_block(IniCollector *collector, IniBlock block)
{
    IniBlock *kept = ARENA_NEW(collector->kept, IniBlock);
    *kept = block;
    kept->name = arena_copy(collector->kept, block.name);
    kept->first_name = (uint32_t)collector->contents.names.count;
    kept->object = block.defines == NAME_OBJECT ? ARENA_NEW(collector->kept, IniObject) : NULL;
    kept->frame = block.defines == NAME_MAPPED_IMAGE ? ARENA_NEW(collector->kept, ImageFrame) : NULL;
    VECTOR_PUSH(collector->arena, &collector->contents.blocks, kept);
    return kept;
}

void ini_add_fault(IniCollector *collector, IniFault fault)
{
    fault.word = ini_keep_text(collector, fault.word);
    fault.other = ini_keep_text(collector, fault.other);
    VECTOR_PUSH(collector->arena, &collector->contents.faults, fault);
}

/* Rules differ between the games, so a module of Generals and one of BFME each have their first use of a model.
 * So has a preset that says what the model is. */
static uint8_t way_of_asking(const IniContents *contents, const IniName *name)
{
    if (name->is_drawn)
        return contents->modules.items[name->owner].is_bfme ? 1 : 2;
    const IniPreset *preset = ini_block_of(contents, name)->preset;
    if (name->is_certain && preset && preset_is_rigged(preset->class_id))
        return 16;
    return name->is_certain ? 4 : 8;
}

IniContents ini_collected(IniCollector *collector)
{
    IniContents contents = collector->contents;
    uint8_t *asked = ARENA_ARRAY(collector->arena, uint8_t, contents.assets + (size_t)1);
    uint32_t *numbers = ARENA_ARRAY(collector->arena, uint32_t, contents.names.count + 1);
    uint32_t count = 0;
    for (size_t i = 0; i < contents.names.count; numbers[++i] = count) {
        IniName name = contents.names.items[i];
        uint32_t asset = ini_asset_at(&contents, name.text);
        if (name.is_replaced)
            continue;
        name.is_repeat = asset && asked[asset] & way_of_asking(&contents, &name);
        asked[asset] |= way_of_asking(&contents, &name);
        contents.names.items[count++] = name;
    }
    contents.names.count = count;
    for (size_t i = contents.blocks.count; i-- > 0; count = contents.blocks.items[i]->first_name) {
        IniBlock *block = contents.blocks.items[i];
        block->first_name = numbers[block->first_name];
        block->name_count = count - block->first_name;
        if (block->object)
            VECTOR_UNSHARE(collector->kept, &block->object->behaviors);
    }
    FOR_EACH(IniOrigin, origin, contents.origins)
        origin->first_name = numbers[origin->first_name];
    FOR_EACH(DrawModule, module, contents.modules) {
        module->first_name = numbers[module->first_name];
        module->end_name = numbers[module->end_name];
        contents.is_bfme |= module->is_bfme;
        VECTOR_UNSHARE(collector->kept, &module->states);
    }
    FOR_EACH(IniFrame, frame, contents.frames) {
        frame->first_name = numbers[frame->first_name];
        frame->end_name = numbers[frame->end_name];
    }
    VECTOR_UNSHARE(collector->kept, &contents.frames);
    VECTOR_UNSHARE(collector->kept, &contents.blocks);
    VECTOR_UNSHARE(collector->kept, &contents.modules);
    VECTOR_UNSHARE(collector->kept, &contents.names);
    VECTOR_UNSHARE(collector->kept, &contents.texts);
    VECTOR_UNSHARE(collector->kept, &contents.origins);
    VECTOR_UNSHARE(collector->kept, &contents.faults);
    VECTOR_UNSHARE(collector->kept, &contents.terms);
    return contents;
}

#include "formats/game_ini/names.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/game_ini/draw.h"

const NameKey *name_key_at(const IniKey *key, const IniBlock *owner, const char *inner)
{
    for (const NameKeyList *list = key->names; list; list = list->next) {
        const NameKey *row = list->row;
        if ((!row->block || strcmp(owner->type, row->block) == 0) && (!row->within || strcmp(inner, row->within) == 0))
            return row;
    }
    return NULL;
}

static bool holds_word(WordSet set, size_t index)
{
    return set >> index % (sizeof set * 8) & 1;
}

/* The number of the word after a label, or of none. */
static size_t labelled(const IniEntry *entry, const char *label)
{
    size_t index = 0;
    while (index < entry->words.count && !text_is(entry->words.items[index].text, label))
        index++;
    return index + 1;
}

size_t name_words_read(const NameKey *row)
{
    size_t count = 1;
    while (count < sizeof(WordSet) * 8 && row->words >> count)
        count++;
    return name_key_has_labels(row) || count == sizeof(WordSet) * 8 ? SIZE_MAX : count;
}

static void add_word(NameScan *scan, const IniEntry *entry, IniName name, IniWord word)
{
    if (name.is_part && text_ends_with(word.text, "*")) {
        word = ini_part_of_word(word, bytes_slice(word.text, 0, word.text.size - 1));
        name.match = MATCHES_AS_PREFIX;
    }
    /* BFME's particles may be models, which only the extension shows. */
    if (name.kind == NAME_TEXTURE && text_ends_with(word.text, ".w3d")) {
        word = ini_part_of_word(word, name_stem(word.text));
        name.kind = NAME_MODEL;
    }
    if (ini_is_name(word.text))
        ini_add_name(scan->collector, name, entry->line.key, &word);
}

static bool names_no_file(const NameScan *scan, const NameKey *row, Bytes word)
{
    return (row->no_name && text_is(word, row->no_name)) ||
           (row->no_name_prefix && bytes_start_with(word, text_of(row->no_name_prefix))) ||
           (row->kind == NAME_TEXTURE && scan->of_drawables == ini_open_block(scan->collector) &&
            !text_ends_with(word, ".w3d"));
}

static void add_name(NameScan *scan, const IniEntry *entry, size_t index)
{
    const NameKey *row = entry->row;
    const IniWord *word = ini_word_at(entry, index);
    IniName name = {.kind = row->kind,
                    .match = row->match,
                    .use = row->use,
                    .is_certain = !holds_word(row->doubtful, index),
                    .is_terrain = row->is_terrain,
                    .lacks_tga = row->implies_tga &&
                                 (scan->dialect == INI_GENERALS || bytes_find(word->text, '.') == word->text.size),
                    .is_far = row->is_far,
                    .is_live = row->is_live,
                    .is_part = row->is_part};
    if (row->kind == NAME_WEAPON && index)
        name.slot = (weapon_number(ini_word_at(entry, 0)->text) + 1) % (NO_WEAPON_SLOT + 1) % DRAW_SLOT_COUNT;
    if (!names_no_file(scan, row, word->text))
        add_word(scan, entry, name, *word);
}

/* "Bone:N RandomBone:Yes OCL:X" draws a random number if the bone exists, and creates objects where it is. */
static void add_labelled_bone(NameScan *scan, const IniEntry *entry)
{
    bool is_random = text_is(ini_word_at(entry, labelled(entry, "RandomBone"))->text, "Yes");
    BoneUse use = entry->row->kind == NAME_CREATION_LIST ? BONE_PLACED : is_random ? BONE_COUNTED : BONE_COSMETIC;
    add_word(scan, entry,
             (IniName){.kind = NAME_BONE,
                       .match = is_random ? MATCHES_NUMBERED : MATCHES_EXACTLY,
                       .use = use,
                       .is_certain = true,
                       .is_labelled = true},
             *ini_word_at(entry, labelled(entry, "Bone")));
}

static bool is_phase(Bytes word)
{
    static const char *const phases[] = {"INITIAL",   "MIDPOINT",   "FINAL",        "DELAY",
                                         "BURST",     "HIT_GROUND", "ALMOST_FINAL", "PRIMARY",
                                         "SECONDARY", "TERTIARY",   "QUATERNARY",   "QUINARY"};
    for (size_t i = 0; i < COUNT_OF(phases); i++) {
        if (text_is(word, phases[i]))
            return true;
    }
    return false;
}

static bool read_number(const IniEntry *entry, size_t index, int32_t *number)
{
    Bytes word = ini_word_at(entry, index)->text;
    bool is_negative = bytes_u8(word, 0) == '-';
    uint64_t size = 0;
    bool is_number = text_to_number(bytes_from(word, is_negative), INT32_MAX, &size);
    *number = is_negative ? -(int32_t)size : (int32_t)size;
    return is_number;
}

uint32_t names_frame(const IniEntry *entry)
{
    const NameKey *row = entry->row;
    int32_t highest = 0;
    int32_t frame = 0;
    size_t index = row->label ? labelled(entry, row->tells == TELLS_FRAME_OF_LINE ? "Frames" : "Frame") : 0;
    while (row->tells >= TELLS_FRAME_OF_STATE && read_number(entry, index++, &frame))
        highest = frame > highest ? frame : highest;
    return (uint32_t)highest;
}

static void note_setting(const IniEntry *entry, IniBehavior *behavior)
{
    int32_t value = 0;
    if (!read_number(entry, 0, &value))
        value = text_is(ini_word_at(entry, 0)->text, "Yes");
    bool is_beside = entry->file->source == behavior->place.file;
    behavior->settings[entry->row->setting].value = value;
    behavior->settings[entry->row->setting].line = is_beside ? entry->line.number : behavior->place.line;
}

static void note_frame(const IniEntry *entry, ImageFrame *frame)
{
    if (entry->row->tells != TELLS_IMAGE_COORDS) {
        read_number(entry, 0, entry->row->tells == TELLS_IMAGE_WIDTH ? &frame->texture_width : &frame->texture_height);
        return;
    }
    frame->place = ini_entry_place(entry);
    frame->has_coords = read_number(entry, labelled(entry, "Left"), &frame->left) &&
                        read_number(entry, labelled(entry, "Top"), &frame->top) &&
                        read_number(entry, labelled(entry, "Right"), &frame->right) &&
                        read_number(entry, labelled(entry, "Bottom"), &frame->bottom);
}

/* The type may follow the name. */
static void note_drawables(NameScan *scan, const IniBlock *system)
{
    IniContents *contents = &scan->collector->contents;
    for (size_t i = system->first_name; scan->of_drawables != system && i < contents->names.count; i++)
        contents->names.items[i].is_replaced |= contents->names.items[i].kind == NAME_TEXTURE;
    scan->of_drawables = system;
}

static void note_detail(NameScan *scan, const IniEntry *entry)
{
    const IniBlock *block = ini_open_block(scan->collector);
    BlockDetail detail = entry->row->tells;
    if (block->frame && detail <= TELLS_IMAGE_HEIGHT) {
        note_frame(entry, block->frame);
    } else if (block->object && detail == TELLS_STATE_FLAGS) {
        FOR_EACH(const IniWord, word, entry->words)
            block->object->reads_last_frame |= text_ends_with(word->text, "PRISTINE_BONE_POS_IN_FINAL_FRAME");
    } else if (block->object && detail == TELLS_STAND_IN) {
        block->object->is_stand_in = true;
    } else if (block->object && detail == TELLS_BEHAVIOR_SETTING && scan->behavior_owner == block) {
        note_setting(entry, VECTOR_LAST(block->object->behaviors));
    } else if (detail == TELLS_PARTICLE_TYPE && text_is(ini_word_at(entry, 0)->text, "DRAWABLE")) {
        note_drawables(scan, block);
    }
}

void names_scan_words(NameScan *scan, const IniEntry *entry)
{
    const NameKey *row = entry->row;
    if (row->tells)
        note_detail(scan, entry);
    if (row->label) {
        for (size_t i = 1; i < entry->words.count; i++) {
            if (text_is(entry->words.items[i - 1].text, row->label))
                add_name(scan, entry, i++);
        }
        add_labelled_bone(scan, entry);
        return;
    }
    for (size_t i = row->has_phase && is_phase(ini_word_at(entry, 0)->text); row->kind && i < entry->words.count; i++) {
        if (row->words ? holds_word(row->words, i) : i == 0)
            add_name(scan, entry, i);
    }
}

static void imply(NameScan *scan, const char *names, NameMatch match, IniWord type)
{
    IniName bone = {.kind = NAME_BONE, .match = match, .use = BONE_PLACED, .is_certain = true, .is_implied = true};
    for (Bytes rest = names ? text_of(names) : NO_BYTES; rest.size;)
        ini_add_name(scan->collector, bone, type.text, &(IniWord){text_next(&rest, ' '), type.place});
}

void names_scan_module(NameScan *scan, const IniKeys *keys, const IniEntry *entry)
{
    const IniBlock *owner = ini_open_block(scan->collector);
    IniWord type = {ini_first_word(&entry->line)};
    const IniKey *module = ini_key_named(keys, type.text);
    scan->behavior_owner = module && module->implies && owner->object ? owner : NULL;
    if (!scan->behavior_owner)
        return;
    type.place = ini_place(entry->file, entry->line.number, type.text);
    imply(scan, module->implies->single, MATCHES_EXACTLY, type);
    imply(scan, module->implies->numbered, MATCHES_NUMBERED, type);
    imply(scan, module->implies->prefix, MATCHES_AS_PREFIX, type);
    VECTOR_PUSH(scan->collector->arena, &owner->object->behaviors,
                (IniBehavior){module->implies->kind, ini_keep_text(scan->collector, type.text), type.place});
}

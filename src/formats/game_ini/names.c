#include "formats/game_ini/names.h"

#include "base/text.h"

const NameKey *name_key_at(const IniKey *key, const IniBlock *owner, Bytes inner)
{
    for (const NameKeyList *list = key->names; list; list = list->next) {
        const NameKey *row = list->row;
        if ((!row->block || bytes_equal(owner->type, text_of(row->block))) &&
            (!row->within || bytes_equal(inner, text_of(row->within))))
            return row;
    }
    return NULL;
}

static bool holds_word(WordSet set, size_t index)
{
    return set >> index % (sizeof set * 8) & 1;
}

/* The number of the word behind a label, or of none. */
static size_t labelled(const IniEntry *entry, const char *label)
{
    size_t index = 0;
    while (index < entry->words.count && !text_is(entry->words.items[index].text, label))
        index++;
    return index + 1;
}

static void add_bone(NameScan *scan, const IniEntry *entry, size_t index, IniBone bone)
{
    bone.key = entry->line.key;
    bone.word = *ini_take_word(entry, index);
    if (bone.is_part && text_ends_with(bone.word.text, "*")) {
        bone.word = ini_part_of_word(bone.word, bytes_slice(bone.word.text, 0, bone.word.text.size - 1));
        bone.match = MATCHES_AS_PREFIX;
    }
    if (ini_is_name(bone.word.text))
        VECTOR_PUSH(scan->arena, &scan->bones, bone);
}

/* BFME's particles may be models, which only the extension shows. */
static void settle_kind(IniName *name)
{
    IniWord *word = &name->word;
    if (name->kind != NAME_TEXTURE || !text_ends_with(word->text, ".w3d"))
        return;
    Bytes stem = bytes_slice(word->text, 0, word->text.size - strlen(".w3d"));
    name->kind = NAME_MODEL;
    *word = ini_part_of_word(*word, stem);
}

static void add_name(NameScan *scan, const IniEntry *entry, size_t index, const IniBlock *owner)
{
    const NameKey *row = entry->row;
    if (row->kind == NAME_BONE) {
        add_bone(
            scan, entry, index,
            (IniBone){row->use, .owner = owner, .match = row->match, .is_live = row->is_live, .is_part = row->is_part});
        return;
    }
    IniName name = {row->kind,
                    entry->line.key,
                    *ini_take_word(entry, index),
                    owner,
                    row->match,
                    .folders = row->folders,
                    .is_certain = !holds_word(row->doubtful, index)};
    if (!ini_is_name(name.word.text))
        return;
    if (row->extension && bytes_find(name.word.text, '.') == name.word.text.size)
        name.extension = row->extension;
    settle_kind(&name);
    VECTOR_PUSH(scan->arena, &scan->names, name);
}

/* "Bone:N RandomBone:Yes OCL:X" draws a random number if the bone exists, and creates objects where it is. */
static void add_labelled_bone(NameScan *scan, const IniEntry *entry, const IniBlock *owner)
{
    bool is_random = text_is(ini_word_at(entry, labelled(entry, "RandomBone"))->text, "Yes");
    BoneUse use = entry->row->kind == NAME_CREATION_LIST ? BONE_PLACED : is_random ? BONE_COUNTED : BONE_COSMETIC;
    add_bone(
        scan, entry, labelled(entry, "Bone"),
        (IniBone){use, .owner = owner, .match = is_random ? MATCHES_NUMBERED : MATCHES_EXACTLY, .is_labelled = true});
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
    Bytes word = ini_take_word(entry, index)->text;
    bool is_negative = bytes_u8(word, 0) == '-';
    uint64_t size = 0;
    bool is_number = text_to_number(bytes_from(word, is_negative), INT32_MAX, &size);
    *number = is_negative ? -(int32_t)size : (int32_t)size;
    return is_number;
}

static void note_setting(const IniEntry *entry, IniBehavior *behavior)
{
    int32_t value = 0;
    if (!read_number(entry, 0, &value))
        value = text_is(ini_word_at(entry, 0)->text, "Yes");
    bool is_beside = entry->text->file == behavior->type.place.file;
    behavior->settings[entry->row->setting].value = value;
    behavior->settings[entry->row->setting].line = is_beside ? entry->line.number : behavior->type.place.line;
}

static void note_fact(const IniEntry *entry, IniBlock *owner)
{
    ImageFrame *frame = &owner->frame;
    if (entry->row->fact == FACT_IMAGE_COORDS) {
        frame->place = ini_entry_place(entry);
        frame->has_coords = read_number(entry, labelled(entry, "Left"), &frame->left) &&
                            read_number(entry, labelled(entry, "Top"), &frame->top) &&
                            read_number(entry, labelled(entry, "Right"), &frame->right) &&
                            read_number(entry, labelled(entry, "Bottom"), &frame->bottom);
    } else if (entry->row->fact == FACT_STATE_FLAGS) {
        FOR_EACH(const IniWord, word, entry->words)
            owner->reads_last_frame |= text_ends_with(word->text, "PRISTINE_BONE_POS_IN_FINAL_FRAME");
    } else if (entry->row->fact == FACT_BEHAVIOR_SETTING) {
        if (owner->open_behavior)
            note_setting(entry, owner->open_behavior);
    } else {
        read_number(entry, 0, entry->row->fact == FACT_IMAGE_WIDTH ? &frame->texture_width : &frame->texture_height);
    }
}

void names_scan_words(NameScan *scan, const IniEntry *entry, IniBlock *owner)
{
    const NameKey *row = entry->row;
    owner->is_stand_in |= row->fact == FACT_STAND_IN;
    if (!row->kind) {
        note_fact(entry, owner);
    } else if (row->label) {
        for (size_t i = 1; i < entry->words.count; i++) {
            if (text_is(entry->words.items[i - 1].text, row->label))
                add_name(scan, entry, i++, owner);
        }
        add_labelled_bone(scan, entry, owner);
    } else if (!row->words) {
        add_name(scan, entry, 0, owner);
    } else {
        for (size_t i = row->has_phase && is_phase(ini_word_at(entry, 0)->text); i < entry->words.count; i++) {
            if (holds_word(row->words, i))
                add_name(scan, entry, i, owner);
        }
    }
}

static void imply(NameScan *scan, const char *names, NameMatch match, IniBone bone)
{
    bone.match = match;
    for (Bytes rest = names ? text_of(names) : NO_BYTES; rest.size;) {
        bone.word.text = text_next(&rest, ' ');
        VECTOR_PUSH(scan->arena, &scan->bones, bone);
    }
}

void names_scan_module(NameScan *scan, const IniKeys *keys, const IniEntry *entry, IniBlock *owner)
{
    IniLine line = entry->line;
    ini_cut_comment(&line, INI_ANY);
    Bytes type = ini_first_word(&line);
    const IniKey *module = ini_key_named(keys, type);
    owner->open_behavior = NULL;
    if (!module || !module->implies)
        return;
    IniBone bone = {BONE_PLACED, type, {.place = ini_place(entry->text, entry->line.number, type)}, owner};
    imply(scan, module->implies->single, MATCHES_EXACTLY, bone);
    imply(scan, module->implies->numbered, MATCHES_NUMBERED, bone);
    imply(scan, module->implies->prefix, MATCHES_AS_PREFIX, bone);
    VECTOR_PUSH(scan->arena, &owner->behaviors, (IniBehavior){module->implies->kind, {type, bone.word.place}});
    owner->open_behavior = VECTOR_LAST(owner->behaviors);
}

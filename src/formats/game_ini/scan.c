#include "formats/game_ini/scan.h"

#include "base/text.h"

const IniKeys *ini_keys(Arena *arena)
{
    static const struct {
        const char *keys;
        IniSyntax syntax;
        bool takes_only_flags;
        bool takes_any_key;
    } rows[] = {
        {"End", INI_END},
        {"#include", INI_INCLUDE},
        {"#define", INI_DEFINE},
        {"Draw", INI_DRAW},
        {"BeginScript", INI_BEGIN_SCRIPT},
        {"EndScript", INI_END_SCRIPT},
        {"Behavior", INI_BEHAVIOR},
        {"Body ClientUpdate ClientBehavior ArmorSet WeaponSet Prerequisites", INI_OF_OBJECT},
        {"UnitSpecificSounds UnitSpecificFX", INI_OF_OBJECT, .takes_any_key = true},
        {"ConditionState IgnoreConditionStates Flags", INI_FIELD, true},
        {"AliasConditionState", INI_ALIAS, true},
        {"KindOf", INI_KIND_OF, true},
    };
    IniKeys *keys = ARENA_NEW(arena, IniKeys);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        for (Bytes rest = text_of(rows[i].keys); rest.size;) {
            IniKey *key = ini_enter_key(arena, keys, text_next(&rest, ' '));
            key->syntax = rows[i].syntax;
            key->takes_only_flags = rows[i].takes_only_flags;
            key->takes_any_key = rows[i].takes_any_key;
        }
    }
    draw_fields_enter(arena, keys);
    blocks_enter_keys(arena, keys);
    draw_enter_keys(arena, keys);
    names_enter_keys(arena, keys);
    return keys;
}

void ini_scan_encoding(IniScan *scan, const IniFile *file)
{
    if (file->is_narrowed)
        ini_add_fault(scan->collector, (IniFault){INI_FAULT_WIDE, {file->source, 1}});
    else if (scan->dialect == INI_GENERALS && text_without_byte_order_mark(file->bytes).size < file->bytes.size)
        ini_add_fault(scan->collector, (IniFault){INI_FAULT_BYTE_ORDER_MARK, {file->source, 1}});
}

static void note(IniScan *scan, const IniEntry *entry, IniFaultKind kind, Bytes word)
{
    ini_add_fault(scan->collector,
                  (IniFault){kind, ini_entry_place(entry), word, entry->key ? entry->key->name : NO_BYTES});
}

/* Most keys ignore surplus words, so that a comment after them does no harm. A list of flags reads on until NONE, and
 * an animation may be followed by two numbers. */
static bool chokes_on_comment(const IniEntry *entry)
{
    if (!entry->key || !(entry->line.marks & INI_COMMENT_IN_VALUE))
        return false;
    Bytes rest = entry->line.value;
    size_t words = 0;
    for (Bytes word = ini_next_word(&rest); word.size; word = ini_next_word(&rest), words++) {
        if (entry->key->takes_only_flags && text_is(word, "NONE"))
            return false;
    }
    return entry->key->takes_only_flags || (words < 3 && draw_key_plays_animation(entry->key));
}

static Bytes comment_mark(const IniLine *line)
{
    size_t after_key = bytes_offset(line->whole, line->value);
    return bytes_slice(line->whole, line->marks & INI_COMMENT_AT_KEY ? after_key : after_key + line->value.size, 2);
}

/* As far as it is known. The game ignores any further words. */
static size_t words_read(const IniScan *scan, const IniEntry *entry)
{
    const IniKey *key = entry->key;
    size_t count = key->takes_only_flags ? SIZE_MAX : key->syntax == INI_DRAW || key->syntax == INI_BEHAVIOR ? 2 : 0;
    size_t of_block = key->block && key->block->is_named ? 1U + block_has_parent(key) : 0;
    size_t of_draw = key->draw && scan->draw.block ? draw_words_read(key) : 0;
    size_t of_row = entry->row ? name_words_read(entry->row) : 0;
    count = of_block > count ? of_block : count;
    count = of_draw > count ? of_draw : count;
    return of_row > count ? of_row : count;
}

static void check_marks(IniScan *scan, const IniEntry *entry)
{
    const IniLine *line = &entry->line;
    if (line->marks & INI_AFTER_LONE_CR)
        note(scan, entry, INI_FAULT_LONE_CR, line->key);
    if (line->marks & INI_NOT_ASCII ||
        (entry->key && line->marks & INI_NO_BREAK_SPACE && ini_has_no_break_space(line, words_read(scan, entry))))
        note(scan, entry, INI_FAULT_NOT_ASCII, line->whole);
    if (scan->dialect != INI_GENERALS || scan->in_free_list)
        return;
    if (line->marks & INI_COMMENT_AT_KEY || chokes_on_comment(entry))
        note(scan, entry, INI_FAULT_COMMENT, comment_mark(line));
    if (ini_overflow(line).size)
        note(scan, entry, INI_FAULT_LONG_LINE, ini_overflow(line));
}

static IniNeed scan_directive(IniScan *scan, const IniEntry *entry, bool is_first)
{
    Bytes rest = entry->line.value;
    Bytes argument = ini_next_word(&rest);
    bool is_sound = entry->key && argument.size && argument.data[0] != '<';
    scan->has_proof |= is_sound && is_first;
    if (scan->dialect == INI_GENERALS || !is_sound)
        note(scan, entry, scan->dialect == INI_GENERALS ? INI_FAULT_DIRECTIVE : INI_FAULT_UNKNOWN_DIRECTIVE,
             text_trim(entry->line.whole));
    if (!is_sound) {
        scan->draw.has_gap = true;
        return INI_NEEDS_NOTHING;
    }
    return entry->key->syntax == INI_INCLUDE ? INI_NEEDS_INCLUDE : INI_NEEDS_DEFINE;
}

/* Within a Draw module, "Animation Label" opens no block of the top level. */
static bool starts_block(const IniScan *scan, const IniEntry *entry, bool is_first)
{
    const IniKey *key = entry->key;
    return key->block &&
           !(scan->draw.block && (key->draw || (key->block->defines != NAME_OBJECT && is_indented(&entry->line)))) &&
           opens_block(entry, !scan->follows_key, is_first);
}

static const NameKey *row_of(const IniScan *scan, const IniKey *key)
{
    const char *inner = scan->draw.block ? "Draw" : scan->inner ? (const char *)scan->inner->name.data : "";
    const NameKey *row = name_key_at(key, ini_open_block(scan->collector), inner);
    bool is_drawn = row && row->kind == NAME_MODEL && scan->draw.block && key->draw;
    return is_drawn ? NULL : row;
}

static void scan_object_key(IniScan *scan, const IniEntry *entry)
{
    IniObject *object = ini_open_block(scan->collector)->object;
    if (entry->key->syntax == INI_BEHAVIOR)
        names_scan_module(&scan->names, scan->keys, entry);
    if (entry->key->syntax == INI_KIND_OF && object && !object->kinds.size)
        object->kinds = ini_keep_text(scan->collector, entry->line.value);
}

static IniNeed scan_known(IniScan *scan, IniEntry *entry, bool is_first)
{
    const IniKey *key = entry->key;
    bool is_end = key->syntax == INI_END;
    if (scan->dialect == INI_GENERALS && !is_end && !ini_spells_key(key, entry->line.key))
        note(scan, entry, INI_FAULT_KEY_CASE, entry->line.key);
    bool is_opener = starts_block(scan, entry, is_first);
    scan->follows_key = !is_end;
    if (is_opener) {
        scan->has_block |= is_first || !is_indented(&entry->line);
        draw_leave_owner(&scan->draw, entry->line.key);
        begin_block(scan->collector, entry);
        return INI_NEEDS_NOTHING;
    }
    scan->in_free_list = key->takes_any_key;
    if (key->takes_any_key || key->block || is_end)
        scan->inner = key;
    scan->has_proof |= is_end ? scan->has_block : key->syntax == INI_DRAW && draws_w3d(entry);
    scan_object_key(scan, entry);
    scan->is_for_draw = draw_scan_line(&scan->draw, entry);
    if (key->syntax == INI_DRAW && scan->draw.block)
        grammar_begin_module(&scan->grammar, entry);
    return scan->is_for_draw || entry->row ? INI_NEEDS_WORDS : INI_NEEDS_NOTHING;
}

/* The lines of UnitSpecificSounds and UnitSpecificFX. A Draw line shows that their End is missing. */
static bool is_in_free_list(const IniScan *scan, const IniKey *key)
{
    return scan->in_free_list && !(key && (key->syntax == INI_END || key->syntax == INI_DRAW));
}

static IniNeed scan_free_line(IniScan *scan, IniEntry *entry)
{
    if (!text_is(scan->inner->name, "UnitSpecificFX"))
        return INI_NEEDS_NOTHING;
    ini_cut_comment(&entry->line, scan->dialect);
    entry->row = name_key_of_free_effect();
    scan->is_for_draw = false;
    return INI_NEEDS_WORDS;
}

IniNeed ini_scan_line(IniScan *scan, IniEntry *entry)
{
    IniLine *line = &entry->line;
    entry->key = ini_key_named(scan->keys, line->key);
    if (scan->draw.in_script && !draw_leaves_script(&scan->draw, entry))
        return INI_NEEDS_NOTHING;
    if (entry->key) {
        ini_cut_comment(line, scan->dialect == INI_ANY && draw_is_in_bfme(&scan->draw) ? INI_BFME : scan->dialect);
        entry->row = entry->key->names ? row_of(scan, entry->key) : NULL;
    }
    if (line->marks)
        check_marks(scan, entry);
    if (!line->key.size)
        return INI_NEEDS_NOTHING;
    bool is_first = !scan->has_lines;
    scan->has_lines = true;
    scan->has_section |= is_first && line->key.data[0] == '[';
    if (line->key.data[0] == '#')
        return scan_directive(scan, entry, is_first);
    if (is_in_free_list(scan, entry->key))
        return scan_free_line(scan, entry);
    if (scan->draw.block && !scan->draw.has_gap)
        grammar_scan_line(&scan->grammar, entry, scan->draw.block);
    if (entry->key)
        return scan_known(scan, entry, is_first);
    scan->follows_key = true;
    return INI_NEEDS_NOTHING;
}

void ini_scan_words(IniScan *scan, const IniEntry *entry)
{
    if (scan->is_for_draw)
        draw_scan_words(&scan->draw, entry);
    if (!entry->row)
        return;
    uint32_t first_name = (uint32_t)scan->collector->contents.names.count;
    names_scan_words(&scan->names, entry);
    uint32_t frame = names_frame(entry);
    if (frame)
        draw_note_frame(&scan->draw, entry, frame, first_name);
}

bool ini_scan_end(IniScan *scan)
{
    draw_leave_owner(&scan->draw, NO_BYTES);
    return scan->has_proof && !scan->has_section;
}

#include "formats/game_ini/skim.h"

enum {
    LONGEST_PLAIN_LINE = 8 * WINDOW,
    READ_AHEAD = LONGEST_PLAIN_LINE + WINDOW,
};

/* The last few bytes are not looked at. */
static bool has_lone_cr(Bytes text)
{
    Stretch lone = {0};
    for (const uint8_t *window = text.data; window + WINDOW < text.data + text.size; window += WINDOW) {
#pragma GCC unroll 4
        for (size_t at = 0; at < WINDOW; at += sizeof(Stretch))
            lone |= (stretch_at(window + at) == '\r') & (stretch_at(window + at + 1) ^ '\n');
    }
    return bits_of(lone != 0);
}

void ini_skim_begin(IniSkimmer *skimmer, Bytes text, const IniKeys *keys, IniDialect dialect)
{
    size_t plain_end = text.size < READ_AHEAD || has_lone_cr(text) ? 0 : text.size - READ_AHEAD;
    *skimmer = (IniSkimmer){ini_reader(text), keys, dialect != INI_GENERALS, plain_end, .is_at_odd_line = true};
}

static inline Stretch line_feeds(Stretch bytes)
{
    return bytes == '\n';
}

/* The start of the next line, or NULL if that is far. */
static inline const uint8_t *behind(const uint8_t *line)
{
    uint64_t ends = picked_in(line, WINDOW, line_feeds);
    for (const uint8_t *last = line + LONGEST_PLAIN_LINE - WINDOW; !ends; ends = picked_in(line, WINDOW, line_feeds)) {
        if (line == last)
            return NULL;
        line += WINDOW;
    }
    return line + first_of(ends) + 1;
}

/* How many of the first `most` bytes are picked without a gap. */
static inline size_t run_of(const uint8_t *data, size_t most, Stretch (*picks)(Stretch))
{
    return first_of(~picked_in(data, most, picks));
}

static inline uint16_t pair_at(const uint8_t *data)
{
    return bytes_u16((Bytes){data, sizeof(uint16_t)}, 0);
}

/* For the first byte behind a line's blanks and letters. */
static inline bool is_plain_stop(uint8_t byte, bool has_letters)
{
    static const bool stops[UINT8_MAX + 1][2] = {
        ['\r'] = {true, true}, ['\n'] = {true, true},  [';'] = {true, true},
        [' '] = {false, true}, ['\t'] = {false, true}, ['='] = {false, true},
    };
    return stops[byte][has_letters];
}

/* Returns the lines that have a guess at their key. The text's first line is never part of a batch, so two bytes
 * precede any key. */
static __attribute__((noinline)) uint64_t measure_batch(IniSkimmer *skimmer)
{
    IniReader *reader = &skimmer->reader;
    const IniKeys *keys = skimmer->keys;
    const uint8_t *start = reader->text.data + reader->at;
    const uint8_t *end = reader->text.data + skimmer->plain_end;
    PlainLine *line = skimmer->lines;
    uint64_t keyed = 0;
    uint64_t guessed = 0;
    uint64_t bit = 1;
    for (; bit && start < end; bit <<= 1, line++) {
        const uint8_t *key = start + run_of(start, sizeof(Stretch), blanks);
        size_t size = run_of(key, INI_SHORT_KEY, letters);
        const uint8_t *value = key + size;
        const IniKey *guess = keys->slots[ini_first_slot(pair_at(key), pair_at(value - 2), size)];
        if (!is_plain_stop(value[0], size > 0)) {
            if (size && ascii_is_digit(value[0]) && is_plain_stop(value[1], true))
                value++;
            else if (size || !skimmer->takes_slashes || value[0] != '/' || value[1] != '/')
                break;
        }
        const uint8_t *next = behind(start);
        if (!next)
            break;
        *line = (PlainLine){start, key, value, guess};
        keyed |= bit & -(uint64_t)(size > 0);
        guessed |= bit & -(uint64_t)(guess != NULL);
        start = next;
    }
    line->start = start;
    skimmer->first_number = reader->lines_read + 1;
    skimmer->keyed = keyed;
    skimmer->is_at_odd_line = bit;
    reader->at = (size_t)(start - reader->text.data);
    reader->lines_read += (uint32_t)(line - skimmer->lines);
    return keyed & guessed;
}

static inline bool is_spelled_so(const IniKey *key, Bytes word)
{
    uint64_t same = bits_of(stretch_at(key->padded) == stretch_at(word.data)) |
                    bits_of(stretch_at(key->padded + sizeof(Stretch)) == stretch_at(word.data + sizeof(Stretch)))
                        << sizeof(Stretch);
    return (key->name.size == word.size) & (first_of(~same) >= word.size);
}

static __attribute__((noinline)) void settle_guesses(IniSkimmer *skimmer, uint64_t guessed)
{
    uint64_t right = 0;
    uint64_t notable = 0;
    for (uint64_t rest = guessed; rest; rest &= rest - 1) {
        const PlainLine *plain = &skimmer->lines[first_of(rest)];
        uint64_t bit = rest & -rest & -(uint64_t)is_spelled_so(plain->known, plain_key(plain));
        right |= bit;
        notable |= bit & -(uint64_t)!plain->known->is_only_spelling;
    }
    for (uint64_t rest = guessed & ~right; rest; rest &= rest - 1) {
        PlainLine *plain = &skimmer->lines[first_of(rest)];
        plain->known = ini_key_named(skimmer->keys, plain_key(plain));
        notable |= plain->known ? rest & -rest : 0;
    }
    skimmer->spelled_right = right;
    skimmer->notable = notable;
}

/* Those of the batch's remaining lines that may not be passed over; at least the first of them. */
static uint64_t wanted_lines(const IniSkimmer *skimmer, const uint8_t *heeded)
{
    uint64_t rest = skimmer->keyed;
    if (!rest || skimmer->reader.text.data + skimmer->reader.at <= heeded)
        return rest & skimmer->notable;
    while (rest && !(rest & -rest & skimmer->notable) && skimmer->lines[first_of(rest) + 1].start <= heeded)
        rest &= rest - 1;
    return rest;
}

bool ini_skim_on(IniSkimmer *skimmer, const uint8_t *heeded, IniEntry *entry)
{
    IniReader *reader = &skimmer->reader;
    for (bool has_passed = false;;) {
        uint64_t wanted = wanted_lines(skimmer, heeded);
        if (wanted) {
            ini_take_from_batch(skimmer, first_of(wanted), entry);
            entry->follows_unknown |= has_passed;
            return true;
        }
        has_passed |= skimmer->keyed != 0;
        entry->follows_unknown = has_passed;
        skimmer->keyed = 0;
        if (reader->at >= reader->text.size)
            return false;
        if (!skimmer->is_at_odd_line) {
            settle_guesses(skimmer, measure_batch(skimmer));
            continue;
        }
        bool is_of_note = ini_read_line(reader, &entry->line);
        skimmer->is_at_odd_line = reader->at < 2 || reader->at >= skimmer->plain_end;
        if (is_of_note) {
            entry->key = ini_key_named(skimmer->keys, entry->line.key);
            entry->is_spelled_right = false;
            return true;
        }
    }
}

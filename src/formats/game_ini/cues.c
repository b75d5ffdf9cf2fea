#include "formats/game_ini/cues.h"

#include "formats/game_ini/stretch.h"

/* The few signs between "Z" and "a" separate no words either, but for the backslash. Of what is not ASCII, only the
 * bytes above those of a no-break space count. */
static inline Stretch run_bytes(Stretch bytes)
{
    return (between(bytes, 'A', 'z') & ~(bytes == '\\')) | between(bytes, '0', '9') | between(bytes, 0xC3, 0xFF);
}

/* The whole runs within the first WINDOW bytes of a text. A longer one counts as several. */
typedef struct Runs {
    uint64_t bytes; /* a bit for each */
    size_t size;    /* of all that has been looked at */
} Runs;

static inline Runs runs_in(Bytes text)
{
    uint8_t last[WINDOW];
    const uint8_t *window = text.data;
    if (text.size < WINDOW)
        window = memcpy(memset(last, ' ', sizeof last), text.data, text.size);
    uint64_t gaps = ~picked_in(window, WINDOW, run_bytes);
    size_t unfinished = gaps ? (size_t)__builtin_clzll(gaps) : 0;
    return (Runs){~gaps << unfinished >> unfinished, WINDOW - unfinished};
}

static inline Bytes run_at(Bytes text, Runs runs, size_t start)
{
    uint64_t gaps = ~(runs.bytes >> start);
    return (Bytes){text.data + start, gaps ? first_of(gaps) : WINDOW};
}

/* Some that are shorter than `least` are left out. */
static inline uint64_t starts_of(Runs runs, size_t least)
{
    uint64_t long_enough = runs.bytes;
    for (size_t known = 1; 2 * known <= least; known *= 2)
        long_enough &= long_enough >> known;
    return long_enough & ~(runs.bytes << 1);
}

/* Empty if it has none. */
static Bytes cue_of(Bytes name)
{
    Bytes longest = NO_BYTES;
    for (Runs runs; name.size; name = bytes_from(name, runs.size)) {
        runs = runs_in(name);
        for (uint64_t starts = starts_of(runs, 1); starts; starts &= starts - 1) {
            Bytes run = run_at(name, runs, first_of(starts));
            longest = run.size > longest.size ? run : longest;
        }
    }
    return longest;
}

void cues_add(Cues *cues, Arena *arena, Bytes name)
{
    Bytes cue = cue_of(name);
    cues->is_blind |= !cue.size;
    if (!cue.size)
        return;
    cues->shortest = cues->shortest && cues->shortest < cue.size ? cues->shortest : cue.size;
    name_map_add(&cues->all, arena, cue, cues);
    sieve_add(&cues->sieve, cue);
}

Bytes from_first_cue(const Cues *cues, Bytes text)
{
    while (text.size && !cues->is_blind) {
        Runs runs = runs_in(text);
        for (uint64_t starts = starts_of(runs, cues->shortest); starts; starts &= starts - 1) {
            Bytes run = run_at(text, runs, first_of(starts));
            if (sieve_passes(&cues->sieve, run) && name_map_find(&cues->all, run))
                return bytes_from(text, first_of(starts));
        }
        text = bytes_from(text, runs.size);
    }
    return text;
}

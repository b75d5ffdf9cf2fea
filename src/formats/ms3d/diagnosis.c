#include "formats/ms3d/diagnosis.h"

#include "formats/ms3d/walk.h"

enum {
    /* A wrong count within a group, joint or comment leads astray before many more are read. */
    NEAR_COUNTS = 32,
    MOST_FITS = 4,
    MOST_ODDITIES = 2, /* after a count that fits */
    WORK_FOR_A_BYTE = 16,
    SURVEYED_FOR_WORK = 32, /* bytes */
    MOST_WORK = 1 << 22,
};

typedef struct Search {
    Arena *arena;
    Bytes bytes;
    Ms3dDiagnosis *diagnosis;
    const Survey *survey; /* of the file as it is */
    uint8_t *copy;
    uint64_t doubts; /* of the best fits so far */
    uint64_t work_left;
} Search;

static void spend(Search *search, uint64_t work)
{
    search->work_left -= work < search->work_left ? work : search->work_left;
}

static Survey survey_with(Search *search, Bytes field, uint32_t value)
{
    if (!search->copy)
        search->copy = vector_duplicate(search->arena, search->bytes.data, search->bytes.size, 1);
    uint8_t *place = search->copy + bytes_offset(search->bytes, field);
    memcpy(place, &value, field.size);
    Survey survey = ms3d_survey(NULL, (Bytes){search->copy, search->bytes.size});
    memcpy(place, field.data, field.size);
    spend(search, search->bytes.size / SURVEYED_FOR_WORK);
    return survey;
}

/* Many values parse, by taking the next lists for more records. Those look wrong. */
static void weigh(Search *search, const SeenCount *seen, uint32_t value)
{
    Survey survey = survey_with(search, seen->count.field, value);
    uint64_t doubts = survey.oddities + survey.doubts;
    /* A file that never goes astray may simply be cut, so a change must bring nothing odd into it. */
    uint64_t most_oddities = search->survey->astray.size ? seen->oddities + MOST_ODDITIES : search->survey->oddities;
    if (!survey.is_in_step || survey.oddities > most_oddities || doubts > search->doubts)
        return;
    if (doubts < search->doubts)
        search->diagnosis->counts.count = 0;
    search->doubts = doubts;
    Ms3dWrongCount fit = seen->count;
    fit.value = value;
    if (search->diagnosis->counts.count < MOST_FITS)
        VECTOR_PUSH(search->arena, &search->diagnosis->counts, fit);
}

static void try_values(Search *search, const SeenCount *seen)
{
    uint32_t most = seen->count.field.size == sizeof(uint16_t) ? UINT16_MAX : INT32_MAX;
    Trial trial = {0};
    uint32_t oddities = 0;
    for (uint32_t value = 0; value <= most && !trial.is_too_high && oddities <= MOST_ODDITIES && search->work_left;
         value++) {
        trial = ms3d_try_count(search->bytes, seen, value);
        spend(search, trial.work);
        oddities += trial.ends_oddly;
        /* A file that is cut short must not be made to look whole. */
        bool may_hide_cut = trial.ends_file && (value < seen->count.value || !search->survey->astray.size);
        if (trial.fits && !may_hide_cut && value != seen->count.value)
            weigh(search, seen, value);
    }
}

Ms3dDiagnosis ms3d_diagnose(Arena *arena, Bytes bytes)
{
    Survey survey = ms3d_survey(arena, bytes);
    Ms3dDiagnosis diagnosis = {.astray = survey.astray,
                               .astray_section = survey.astray_section,
                               .lost_at_line_feeds = survey.lost_at_line_feeds};
    uint64_t work = (uint64_t)bytes.size * WORK_FOR_A_BYTE;
    Search search = {arena, bytes, &diagnosis, &survey, NULL, UINT64_MAX, work < MOST_WORK ? work : MOST_WORK};
    for (size_t left = survey.counts.count; left; left--) {
        const SeenCount *seen = &survey.counts.items[left - 1];
        bool is_suspect = survey.oddities > seen->oddities || seen->before.offset == survey.last_step;
        if (!seen->before.parts_left || (is_suspect && survey.counts.count - left < NEAR_COUNTS))
            try_values(&search, seen);
    }
    diagnosis.may_have_more_counts = !search.work_left;
    diagnosis.is_cut = !survey.astray.size && !diagnosis.counts.count;
    return diagnosis;
}

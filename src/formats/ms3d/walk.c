#include "formats/ms3d/walk.h"

#include "base/text.h"

enum {
    NEARBY = 32,            /* bytes: small records can look right for a while after a loss */
    SETTLING_RUN = 4,       /* so many records in a row show that a survey is in step, or out of it */
    LONGEST_STEP_BACK = 32, /* between two records */
    TELLING_PLACES = 2,     /* one byte could have been lost in any way */
};

/* The sections, with a stage for each list of comments. */
typedef enum Stage {
    STAGE_GROUP_COMMENTS = MS3D_COMMENTS + 1,
    STAGE_MODEL_COMMENTS = STAGE_GROUP_COMMENTS + MS3D_ON_MODEL,
    STAGE_VERTEX_EXTRAS,
    STAGE_JOINT_EXTRAS,
    STAGE_MODEL_EXTRAS,
} Stage;

typedef struct Walk {
    Bytes bytes;
    Position at;
    Position before; /* the present step */
    Ms3dSection section;
    Bytes owner;
    bool is_stopped;

    const SeenCount *tried; /* NULL in a survey */
    uint32_t value;
    Trial trial;

    Arena *arena;
    Survey survey;
    uint32_t good_run, bad_run;
    uint64_t recent[2]; /* where the last two records start */
    Bytes suspect;      /* from the first record that looked wrong, until the walk has settled */
    Ms3dSection suspect_section;
    uint64_t suspect_from; /* where its damage may start */
    uint64_t listed;       /* triangles, by the groups */
    uint64_t line_feeds;   /* that could each have lost a byte before them, and have not yet */
    uint64_t lost;
    uint64_t places; /* where a walk that was in step fell out of it at a line feed */
} Walk;

static Bytes rest_of(const Walk *walk)
{
    return bytes_from(walk->bytes, walk->at.offset);
}

static void suspect(Walk *walk)
{
    walk->good_run = 0;
    walk->bad_run++;
    walk->survey.oddities++;
    if (walk->suspect.size)
        return;
    uint64_t start = walk->at.offset > NEARBY ? walk->at.offset - NEARBY : 0;
    walk->suspect_from = start < walk->recent[0] ? start : walk->recent[0];
    walk->suspect = rest_of(walk);
    walk->suspect_section = walk->section;
}

static void go_astray(Walk *walk)
{
    if (walk->survey.astray.size)
        return;
    walk->survey.astray = walk->suspect;
    walk->survey.astray_section = walk->suspect_section;
}

/* One loss spoils one record. If the next would not fit either, it lost a byte of its own. */
static uint32_t places_in(const Walk *walk, uint64_t lost)
{
    Bytes span = bytes_slice(walk->bytes, walk->suspect_from, walk->at.offset - walk->suspect_from);
    if (lost > bytes_count(span, '\n'))
        return 0;
    return walk->bad_run > 2 && walk->bad_run <= lost + 1 && lost <= LONGEST_STEP_BACK ? 2 : 1;
}

static bool step_back(Walk *walk, uint64_t most, Looks *looks)
{
    for (uint64_t size = 1; size <= most && size <= walk->line_feeds; size++) {
        uint64_t offset = walk->at.offset - size;
        if (offset > walk->bytes.size || !looks(bytes_from(walk->bytes, offset), walk->at.totals))
            continue;
        go_astray(walk);
        walk->places += places_in(walk, size);
        walk->at.offset = walk->recent[0] = walk->recent[1] = offset;
        walk->line_feeds -= size;
        walk->lost += size;
        walk->suspect = NO_BYTES;
        walk->bad_run = 0;
        return true;
    }
    return false;
}

static Bytes take(Walk *walk, uint64_t size)
{
    Bytes taken = bytes_slice(walk->bytes, walk->at.offset, size);
    walk->line_feeds += walk->tried ? 0 : bytes_count(taken, '\n');
    walk->recent[0] = walk->recent[1];
    walk->recent[1] = walk->at.offset;
    walk->at.offset += size;
    return taken;
}

static void settle(Walk *walk)
{
    walk->bad_run = 0;
    if (++walk->good_run >= SETTLING_RUN)
        walk->suspect = NO_BYTES;
}

/* For what the walk cannot go on without. Near the end of the file there is too little to judge by. */
static void expect(Walk *walk, Looks *looks)
{
    if (walk->is_stopped)
        return;
    if (walk->at.offset <= walk->bytes.size && looks(rest_of(walk), walk->at.totals)) {
        settle(walk);
    } else if (walk->tried || (rest_of(walk).size < MS3D_ANIMATION_SIZE && walk->places + 1 < TELLING_PLACES)) {
        walk->is_stopped = true;
    } else {
        suspect(walk);
        go_astray(walk);
        walk->is_stopped = !step_back(walk, UINT64_MAX, looks);
    }
}

/* One record that looks wrong may only hold an odd value. */
static void survey_records(Walk *walk, uint64_t count, uint32_t size, Looks *looks)
{
    for (; count && bytes_hold(walk->bytes, walk->at.offset, size); count--) {
        if (looks(rest_of(walk), walk->at.totals)) {
            settle(walk);
        } else {
            suspect(walk);
            if (walk->bad_run > 1)
                step_back(walk, size / 2 < LONGEST_STEP_BACK ? size / 2 : LONGEST_STEP_BACK, looks);
        }
        take(walk, size);
    }
    if (count && walk->bad_run >= SETTLING_RUN)
        go_astray(walk);
    if (count)
        take(walk, count * size);
}

static void try_records(Walk *walk, uint64_t count, uint32_t size, Looks *looks)
{
    if (walk->before.offset == walk->tried->before.offset) {
        Bytes last = bytes_from(rest_of(walk), (count - 1) * size);
        walk->is_stopped |= count && last.size < size;
        walk->trial.is_too_high = walk->is_stopped;
        walk->trial.ends_oddly = count && !looks(last, walk->at.totals);
    }
    take(walk, count * size);
}

static void pass_records(Walk *walk, uint64_t count, uint32_t size, Looks *looks)
{
    if (walk->tried)
        try_records(walk, count, size, looks);
    else if (!walk->is_stopped)
        survey_records(walk, count, size, looks);
}

static uint32_t number_in(Bytes field)
{
    return field.size == sizeof(uint16_t) ? bytes_u16(field, 0) : bytes_u32(field, 0);
}

static uint32_t take_count(Walk *walk, size_t size, const char *what, Looks *looks)
{
    Bytes field = bytes_slice(rest_of(walk), 0, size);
    if (walk->is_stopped)
        return 0;
    if (walk->tried && field.data == walk->tried->count.field.data) {
        take(walk, size);
        return walk->value;
    }
    if (walk->arena && !walk->survey.astray.size && field.size == size)
        VECTOR_PUSH(walk->arena, &walk->survey.counts,
                    (SeenCount){{field, walk->section, what, walk->owner, number_in(field)},
                                walk->before,
                                walk->survey.oddities});
    expect(walk, looks);
    return walk->is_stopped ? 0 : number_in(take(walk, size));
}

static void take_name(Walk *walk)
{
    expect(walk, like_part);
    walk->owner = bytes_from(take(walk, 1 + MS3D_NAME_SIZE), 1);
    for (Bytes name = text_in(walk->owner); !walk->tried && name.size; name = bytes_from(name, 1))
        walk->survey.doubts += !like_letter(name, walk->at.totals);
}

static void pass_group(Walk *walk)
{
    take_name(walk);
    uint32_t count = take_count(walk, sizeof(uint16_t), "triangles", like_anything);
    walk->listed += count;
    pass_records(walk, count, sizeof(uint16_t), like_entry);
    take(walk, sizeof(int8_t));
}

/* Either count can make up for the other. Only the times tell where one track ends. */
static void count_late_keys(Walk *walk, Records keys, uint32_t rotations)
{
    for (uint32_t i = 1; i < keys.count; i++)
        walk->survey.doubts += i != rotations && ms3d_key(keys, i).time <= ms3d_key(keys, i - 1).time;
}

static void pass_joint(Walk *walk)
{
    take_name(walk);
    take(walk, MS3D_NAME_SIZE + 2 * sizeof(Vec3));
    uint32_t rotations = take_count(walk, sizeof(uint16_t), "rotation keys", like_rotation_count);
    uint64_t keys = rotations + take_count(walk, sizeof(uint16_t), "position keys", like_position_count);
    if (!walk->tried)
        count_late_keys(walk, records_of(bytes_slice(rest_of(walk), 0, keys * MS3D_KEY_SIZE), MS3D_KEY_SIZE),
                        rotations);
    pass_records(walk, keys, MS3D_KEY_SIZE, like_key);
}

static uint32_t take_version(Walk *walk, uint32_t newest)
{
    uint32_t version = bytes_u32(take(walk, sizeof version), 0);
    walk->is_stopped |= version < 1 || version > newest;
    return version;
}

/* MilkShape ends every line of a comment with CR LF. A text that has lost the CRs seems to run into what follows. */
static uint32_t line_ends_lost(const Walk *walk, uint32_t length)
{
    Bytes text = bytes_slice(rest_of(walk), 0, length);
    uint32_t lines = 0;
    size_t size = 0;
    for (; size + lines < length && size < text.size; size++)
        lines += text.data[size] == '\n';
    bool overshoots = text.size < length || !like_comment_field(bytes_from(rest_of(walk), length), walk->at.totals);
    for (size_t i = size; i < text.size; i++)
        overshoots |= !like_letter(bytes_from(text, i), walk->at.totals);
    return overshoots && size + lines == length ? lines : 0;
}

static void pass_comment(Walk *walk)
{
    if (walk->at.stage != STAGE_MODEL_COMMENTS) {
        expect(walk, like_comment_field);
        take(walk, sizeof(int32_t));
    }
    uint32_t length = take_count(walk, sizeof(int32_t), "bytes in a comment", like_anything);
    uint32_t lost = walk->tried ? 0 : line_ends_lost(walk, length);
    walk->lost += lost;
    walk->places += lost;
    pass_records(walk, length - lost, 1, like_letter);
}

static void open_comment_list(Walk *walk, Ms3dTopic topic)
{
    walk->at.parts_left = take_count(walk, sizeof(int32_t), ms3d_comments_name(topic), like_comment_field);
    walk->is_stopped |= walk->at.parts_left > (topic == MS3D_ON_MODEL ? 1U : UINT16_MAX);
}

static void open_next_stage(Walk *walk)
{
    Position *at = &walk->at;
    at->stage++;
    walk->section = at->stage > STAGE_MODEL_COMMENTS ? at->stage - MS3D_TOPIC_COUNT
                    : at->stage > MS3D_COMMENTS      ? MS3D_COMMENTS
                                                     : at->stage;
    switch (at->stage) {
    case MS3D_VERTICES:
        at->totals.vertices = take_count(walk, sizeof(uint16_t), "vertices", like_anything);
        pass_records(walk, at->totals.vertices, MS3D_VERTEX_SIZE, like_vertex);
        break;
    case MS3D_TRIANGLES:
        at->totals.triangles = take_count(walk, sizeof(uint16_t), "triangles", like_triangles);
        pass_records(walk, at->totals.triangles, MS3D_TRIANGLE_SIZE, like_triangle);
        break;
    case MS3D_GROUPS:
        at->parts_left = take_count(walk, sizeof(uint16_t), "groups", like_groups);
        break;
    case MS3D_MATERIALS:
        pass_records(walk, take_count(walk, sizeof(uint16_t), "materials", like_materials), MS3D_MATERIAL_SIZE,
                     like_material);
        break;
    case MS3D_ANIMATION:
        expect(walk, like_animation);
        take(walk, MS3D_ANIMATION_SIZE);
        break;
    case MS3D_JOINTS:
        at->parts_left = at->totals.joints = take_count(walk, sizeof(uint16_t), "joints", like_joints);
        break;
    case MS3D_COMMENTS:
        take_version(walk, 1);
        break;
    case STAGE_VERTEX_EXTRAS:
        pass_records(walk, at->totals.vertices,
                     2 * MS3D_EXTRA_JOINTS + (take_version(walk, 3) - 1) * (uint32_t)sizeof(uint32_t), like_anything);
        break;
    case STAGE_JOINT_EXTRAS:
        take_version(walk, 2);
        pass_records(walk, at->totals.joints, sizeof(Vec3), like_vector);
        break;
    case STAGE_MODEL_EXTRAS:
        take_version(walk, 1);
        take(walk, MS3D_SETTINGS_SIZE);
        break;
    default:
        open_comment_list(walk, at->stage - STAGE_GROUP_COMMENTS);
    }
}

/* Returns whether it ends where the file does. */
static bool walk_on(Walk *walk)
{
    while (!walk->is_stopped) {
        walk->trial.work++;
        walk->before = walk->at;
        if (walk->at.offset <= walk->bytes.size)
            walk->survey.last_step = walk->at.offset;
        walk->owner = NO_BYTES;
        if (walk->at.parts_left) {
            walk->at.parts_left--;
            if (walk->at.stage == MS3D_GROUPS)
                pass_group(walk);
            else if (walk->at.stage == MS3D_JOINTS)
                pass_joint(walk);
            else
                pass_comment(walk);
            continue;
        }
        bool is_last = walk->at.stage == STAGE_MODEL_EXTRAS;
        bool may_end = walk->at.stage == MS3D_JOINTS || walk->at.stage >= STAGE_MODEL_COMMENTS;
        if (may_end) {
            expect(walk, like_tail);
            if (is_last || walk->is_stopped || walk->at.offset == walk->bytes.size)
                return !walk->is_stopped && walk->at.offset == walk->bytes.size;
        }
        open_next_stage(walk);
    }
    return false;
}

Survey ms3d_survey(Arena *arena, Bytes bytes)
{
    Walk walk = {bytes, {MS3D_MAGIC_SIZE + sizeof(int32_t)}, .arena = arena};
    bool ends_well = walk_on(&walk);
    walk.survey.is_in_step = ends_well && !walk.lost;
    walk.survey.doubts += walk.listed != walk.at.totals.triangles;
    walk.survey.lost_at_line_feeds = ends_well && walk.places >= TELLING_PLACES ? walk.lost : 0;
    return walk.survey;
}

Trial ms3d_try_count(Bytes bytes, const SeenCount *seen, uint32_t value)
{
    Walk walk = {bytes, seen->before, .tried = seen, .value = value};
    walk.trial.fits = walk_on(&walk);
    bool opens_list = !seen->before.parts_left;
    bool is_in_list = walk.at.stage == seen->before.stage + opens_list;
    walk.trial.is_too_high |= opens_list && is_in_list && walk.at.parts_left;
    walk.trial.ends_file = is_in_list && seen->before.parts_left <= 1;
    return walk.trial;
}

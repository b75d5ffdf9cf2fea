#include "formats/model.h"

#include "base/text.h"

enum {
    /* One line feed in 256 follows a carriage return by chance, so this many and no other are no accident. */
    TELLING_LINE_FEEDS = 4,

    /* The top byte of a float, without its sign, from about 1e-19 to 1e5. */
    LOWEST_USUAL_EXPONENT = 0x20,
    HIGHEST_USUAL_EXPONENT = 0x48,
    BYTES_TO_GO_ASTRAY = 16
};

static const LineEndings unconverted = {CONVERSION_NONE};

typedef bool SoundnessTest(Arena *arena, Bytes bytes);

static bool is_sound_w3d(Arena *arena, Bytes bytes)
{
    if (content_of(bytes) != CONTENT_W3D)
        return false;
    const W3dFile *file = w3d_parse(arena, bytes);
    FOR_EACH(const W3dMisfit, misfit, file->misfits) {
        if (misfit->kind == W3D_MISFIT_STALE_SIZE)
            return false;
    }
    return file->whole;
}

static bool is_sound_ms3d(Arena *arena, Bytes bytes)
{
    const Ms3dFile *file = ms3d_parse(arena, bytes);
    return file->whole && !file->trailing.size;
}

static size_t next_line_feed(Bytes bytes, size_t start)
{
    return start + bytes_find(bytes_from(bytes, start), '\n');
}

static bool is_text(uint8_t byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\n';
}

static Bytes without_carriage_returns(Arena *arena, Bytes bytes)
{
    uint8_t *restored = ARENA_ARRAY(arena, uint8_t, bytes.size);
    size_t size = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] != '\r' || bytes_u8(bytes, i + 1) != '\n')
            restored[size++] = bytes.data[i];
    }
    return (Bytes){restored, size};
}

/* Undoing it fails where the model held a CR LF of its own, so the numbers alone may have to tell. */
static LineEndings widened(Arena *arena, Bytes bytes, SoundnessTest *is_sound)
{
    size_t count = 0;
    size_t outside_text = 0;
    for (size_t at = next_line_feed(bytes, 0); at < bytes.size; at = next_line_feed(bytes, at + 1)) {
        if (at < 2 || bytes.data[at - 1] != '\r')
            return unconverted;
        count++;
        outside_text += !is_text(bytes.data[at - 2]);
    }
    Bytes original = count ? without_carriage_returns(arena, bytes) : NO_BYTES;
    if (count && is_sound(arena, original))
        return (LineEndings){CONVERSION_TO_CRLF, count, original};
    if (outside_text >= TELLING_LINE_FEEDS && content_of(bytes) != CONTENT_UNKNOWN)
        return (LineEndings){CONVERSION_TO_CRLF, count};
    return unconverted;
}

static size_t count_crlf(Bytes bytes)
{
    size_t count = 0;
    for (size_t at = next_line_feed(bytes, 1); at < bytes.size; at = next_line_feed(bytes, at + 1))
        count += bytes.data[at - 1] == '\r';
    return count;
}

static bool resumes_at(Bytes rest, uint64_t offset, size_t file_size)
{
    W3dClaim claim = w3d_claim_at(bytes_from(rest, offset));
    return offset == rest.size || (claim.exists && claim.size < file_size && w3d_types_with_id(claim.id).count);
}

static bool is_usual_number(uint32_t word)
{
    uint32_t top = word >> 24 & INT8_MAX;
    return top == 0 || word == UINT32_MAX || (top >= LOWEST_USUAL_EXPONENT && top <= HIGHEST_USUAL_EXPONENT);
}

/* After a lost byte, floats and indices are read out of step, and soon look like neither. */
static bool goes_astray_at_line_feed(Bytes numbers)
{
    size_t end = sizeof(uint32_t);
    while (end <= numbers.size && is_usual_number(bytes_u32(numbers, end - sizeof(uint32_t))))
        end += sizeof(uint32_t);
    return end <= numbers.size &&
           next_line_feed(numbers, end > BYTES_TO_GO_ASTRAY ? end - BYTES_TO_GO_ASTRAY : 0) < end;
}

static bool lost_line_ends(const W3dType *type, Bytes payload, size_t lost)
{
    if (type->shape == W3D_SHAPE_TEXT)
        return text_is_terminated(payload) && lost == bytes_count(payload, '\n');
    return goes_astray_at_line_feed(bytes_from(payload, w3d_head_size(type)));
}

/* Walks the leaves, and lets each have lost up to a byte for each line feed in it. One leaf could have lost a byte in
 * any way, so it takes two, or one that shows where. */
static LineEndings narrowed_w3d(Bytes bytes)
{
    uint64_t lost_in_all = 0;
    size_t evidence = 0;
    for (Bytes rest = bytes; rest.size;) {
        W3dClaim claim = w3d_claim_at(rest);
        W3dTypes types = w3d_types_with_id(claim.id);
        if (!claim.exists || !types.count)
            return unconverted;
        rest = bytes_from(rest, W3D_CHUNK_HEADER_SIZE);
        if (types.items->shape == W3D_SHAPE_WRAPPER) {
            rest = bytes_from(rest, w3d_head_size(types.items));
            continue;
        }
        size_t line_feeds = bytes_count(claim.payload, '\n');
        size_t lost = 0;
        while (lost <= line_feeds && !resumes_at(rest, claim.size - lost, bytes.size))
            lost++;
        if (lost > line_feeds)
            return unconverted;
        Bytes payload = bytes_slice(rest, 0, claim.size - lost);
        evidence += lost ? 1U + lost_line_ends(types.items, payload, lost) : 0;
        lost_in_all += lost;
        rest = bytes_from(rest, payload.size);
    }
    return evidence > 1 ? (LineEndings){CONVERSION_TO_LF, lost_in_all} : unconverted;
}

LineEndings line_endings_of_w3d(Arena *arena, Bytes bytes)
{
    return count_crlf(bytes) ? widened(arena, bytes, is_sound_w3d) : narrowed_w3d(bytes);
}

LineEndings line_endings_of_ms3d(Arena *arena, Bytes bytes, const Ms3dDiagnosis *diagnosis)
{
    LineEndings endings = diagnosis->is_cut ? unconverted : widened(arena, bytes, is_sound_ms3d);
    if (endings.changed > 1 || (endings.changed && !diagnosis->counts.count))
        return endings;
    /* A few CR LF can remain, where there was CR CR LF: a long list of triangles spells that. */
    uint64_t remaining = count_crlf(bytes);
    uint64_t lost = diagnosis->lost_at_line_feeds;
    bool is_count = diagnosis->counts.count && diagnosis->counts.items[0].section != MS3D_COMMENTS;
    return !is_count && lost > remaining * remaining ? (LineEndings){CONVERSION_TO_LF, lost} : unconverted;
}

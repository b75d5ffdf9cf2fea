/* Text is written as it comes. JSON is gathered into a tree first, with one object for each section. */
#include "report/dump.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/escape.h"
#include "base/json.h"
#include "base/text.h"

enum {
    SCHEMA = 1,
    MOST_RECORDS = 8, /* longer arrays are abridged */
    DEEPEST_NESTING = 12,
    OFFSET_COLUMN_WIDTH = 12,
    INDENT_WIDTH = 2
};

struct Dump {
    Arena *arena;
    Bytes file;
    Buffer *text; /* NULL for JSON */
    json_t *sections[DEEPEST_NESTING + 1];
    int depth;
    bool shows_damage;
};

/* The double with the fewest digits that reads back as this float: 0.1 rather than 0.100000001. */
static double shortest(float value)
{
    char digits[32];
    for (int precision = FLT_DIG; precision < FLT_DECIMAL_DIG; precision++) {
        (void)snprintf(digits, sizeof digits, "%.*g", precision, (double)value);
        if (strtof(digits, NULL) == value)
            return strtod(digits, NULL);
    }
    return value;
}

/* JSON has no number for NaN or infinity. */
static json_t *real_value(float value)
{
    if (isfinite(value))
        return json_real(shortest(value));
    if (isnan(value))
        return json_string("NaN");
    return json_string(value < 0 ? "-Infinity" : "Infinity");
}

static json_t *number_value(FieldType type, Bytes bytes)
{
    switch (type) {
    case FIELD_U8:
        return json_integer(bytes_u8(bytes, 0));
    case FIELD_I8:
        return json_integer(bytes_i8(bytes, 0));
    case FIELD_U16:
        return json_integer(bytes_u16(bytes, 0));
    case FIELD_I32:
        return json_integer(bytes_i32(bytes, 0));
    case FIELD_F32:
        return real_value(bytes_f32(bytes, 0));
    case FIELD_VERSION:
        return json_sprintf("%u.%u", bytes_u16(bytes, sizeof(uint16_t)), bytes_u16(bytes, 0));
    default:
        return json_integer(bytes_u32(bytes, 0));
    }
}

static json_t *field_value(Dump *dump, const Field *field, Bytes bytes)
{
    if (field->type == FIELD_NAME)
        return json_string(printable(dump->arena, text_in(bytes)));
    if (field->count == 1)
        return number_value(field->type, bytes);
    json_t *values = json_array();
    Records numbers = records_of(bytes, field_size(&(Field){.type = field->type, .count = 1}));
    for (uint32_t i = 0; i < numbers.count; i++)
        json_push(values, number_value(field->type, record_at(numbers, i)));
    return values;
}

/* Releases the value. */
// NOLINTNEXTLINE(misc-no-recursion): arrays hold only numbers
static void print_value(Buffer *text, FieldType type, json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        buffer_print(text, i ? ", " : "(");
        print_value(text, type, json_incref(json_array_get(value, i)));
    }
    if (json_is_array(value))
        buffer_print(text, ")");
    else if (json_is_string(value))
        buffer_format(text, type == FIELD_NAME ? "\"%s\"" : "%s", json_string_value(value));
    else if (json_is_real(value))
        buffer_format(text, "%.*g", FLT_DECIMAL_DIG, json_real_value(value));
    else
        buffer_format(text, type == FIELD_FLAGS ? "0x%" PRIx64 : "%" PRId64, (int64_t)json_integer_value(value));
    json_decref(value);
}

/* Both return the text, to which the caller adds the rest of the line. */
static Buffer *new_line(Dump *dump)
{
    buffer_format(dump->text, "%*s", OFFSET_COLUMN_WIDTH + dump->depth * INDENT_WIDTH, "");
    return dump->text;
}

static Buffer *new_line_at(Dump *dump, Bytes place)
{
    buffer_format(dump->text, "0x%08zx  %*s", bytes_offset(dump->file, place), dump->depth * INDENT_WIDTH, "");
    return dump->text;
}

/* The innermost section's member of that name, which is made when it is first wanted. */
static json_t *member(Dump *dump, const char *name, json_t *(*make)(void))
{
    json_t *section = dump->sections[dump->depth];
    if (!json_object_get(section, name))
        json_put(section, name, make());
    return json_object_get(section, name);
}

static void add_value(Dump *dump, const char *name, FieldType type, json_t *value)
{
    if (!dump->text) {
        json_put(member(dump, "fields", json_object), name, value);
        return;
    }
    buffer_format(new_line(dump), "%s: ", name);
    print_value(dump->text, type, value);
    buffer_print(dump->text, "\n");
}

void dump_open(Dump *dump, const char *name, Bytes place)
{
    if (dump->text) {
        buffer_format(new_line_at(dump, place), "%s, %zu byte%s\n", name, place.size, plural(place.size));
    } else {
        json_t *section = json_pack("{ss sI sI}", "name", name, "offset", (json_int_t)bytes_offset(dump->file, place),
                                    "size", (json_int_t)place.size);
        json_push(member(dump, "children", json_array), section);
        dump->sections[dump->depth + 1] = section;
    }
    dump->depth++;
}

void dump_open_chunk(Dump *dump, const char *name, const W3dChunk *chunk)
{
    const char *title = dump->text ? arena_format(dump->arena, "%s (0x%" PRIX32 ")", name, chunk->id) : name;
    dump_open(dump, title, (Bytes){w3d_whole(chunk).data, chunk->payload.size});
    if (!dump->text)
        json_put(dump->sections[dump->depth], "id", json_integer(chunk->id));
}

void dump_close(Dump *dump)
{
    dump->depth--;
}

void dump_number(Dump *dump, const char *name, int64_t value)
{
    add_value(dump, name, FIELD_I32, json_integer(value));
}

void dump_text(Dump *dump, const char *name, Bytes text)
{
    add_value(dump, name, FIELD_NAME, json_string(printable(dump->arena, text)));
}

void dump_fields(Dump *dump, const Layout *layout, Bytes record)
{
    Reader reader = {record, false};
    FOR_EACH(const Field, field, *layout) {
        Bytes bytes = reader_take(&reader, field_size(field));
        if (!reader.overrun && field->type != FIELD_UNUSED)
            add_value(dump, field->name, field->type, field_value(dump, field, bytes));
    }
}

static void add_record(Dump *dump, const Layout *layout, Bytes record, uint32_t index)
{
    json_t *values = dump->text ? NULL : json_object();
    if (dump->text)
        buffer_format(new_line(dump), "[%" PRIu32 "]", index);
    Reader reader = {record, false};
    FOR_EACH(const Field, field, *layout) {
        Bytes bytes = reader_take(&reader, field_size(field));
        if (reader.overrun || field->type == FIELD_UNUSED)
            continue;
        if (dump->text) {
            buffer_format(dump->text, " %s=", field->name);
            print_value(dump->text, field->type, field_value(dump, field, bytes));
        } else {
            json_put(values, field->name, field_value(dump, field, bytes));
        }
    }
    if (dump->text)
        buffer_print(dump->text, "\n");
    else
        json_push(member(dump, "records", json_array), values);
}

void dump_records(Dump *dump, const Layout *layout, Records records)
{
    if (dump->text)
        buffer_format(new_line(dump), "%" PRIu32 " record%s\n", records.count, plural(records.count));
    else
        json_put(dump->sections[dump->depth], "count", json_integer(records.count));
    for (uint32_t i = 0; i < records.count && i < MOST_RECORDS; i++)
        add_record(dump, layout, record_at(records, i), i);
    if (records.count > MOST_RECORDS && dump->text)
        buffer_format(new_line(dump), "... and %" PRIu32 " more\n", records.count - MOST_RECORDS);
    else if (records.count > MOST_RECORDS)
        json_put(dump->sections[dump->depth], "omitted", json_integer(records.count - MOST_RECORDS));
}

void dump_damage(Dump *dump, Bytes at, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, dump->arena, format);
    const char *message = printable(dump->arena, text_of(text));

    dump->shows_damage = true;
    if (dump->text)
        buffer_format(new_line_at(dump, at), "!! damage: %s\n", message);
    else
        json_push(member(dump, "damage", json_array),
                  json_pack("{sI ss}", "offset", (json_int_t)bytes_offset(dump->file, at), "message", message));
}

/* A file whose line endings were converted is still shown as far as it goes. */
static void dump_contents(Dump *dump, const Model *model)
{
    Arena *arena = dump->arena;
    Conversion conversion = model->line_endings.conversion;
    if (conversion)
        dump_damage(dump, model->bytes, "the file's line endings seem to have been converted to %s",
                    conversion == CONVERSION_TO_LF ? "LF" : "CR LF");
    if (model->found == CONTENT_W3D) {
        dump_w3d(dump, arena, model->w3d ? model->w3d : w3d_parse(arena, model->bytes));
    } else if (model->found == CONTENT_MS3D) {
        dump_ms3d(dump, arena, model->ms3d ? model->ms3d : ms3d_parse(arena, model->bytes));
    } else if (!conversion) {
        const char *what = model->found == CONTENT_TOO_LARGE ? "too large" : foreign_content(model->bytes).description;
        dump_damage(dump, model->bytes, "the file is %s", what ? what : "not a model");
    }
}

bool dump_model(Arena *arena, const Model *model, const char *path, bool as_json, Buffer *out)
{
    Dump dump = {.arena = arena, .file = model->bytes, .text = as_json ? NULL : out};
    const char *name = printable(arena, text_of(path));
    if (!as_json) {
        buffer_format(out, "%s: %" PRIu64 " byte%s\n", name, model->size, plural(model->size));
        dump_contents(&dump, model);
        return dump.shows_damage;
    }
    static const char *const formats[] = {[CONTENT_W3D] = "w3d", [CONTENT_MS3D] = "ms3d", [CONTENT_TOO_LARGE] = NULL};
    dump.sections[0] = json_pack("{si ss ss? sI}", "schema", SCHEMA, "path", name, "format", formats[model->found],
                                 "size", (json_int_t)model->size);
    dump_contents(&dump, model);
    json_append(out, dump.sections[0], JSON_INDENT(INDENT_WIDTH) | JSON_REAL_PRECISION(FLT_DECIMAL_DIG));
    buffer_print(out, "\n");
    return dump.shows_damage;
}

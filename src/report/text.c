/* The report for people. */
#include "report/review.h"

#include <inttypes.h>

static const char bold[] = "1";
static const char green[] = "1;32";
static const char *const severity_colors[] = {
    [SEVERITY_INFO] = "1;36", [SEVERITY_WARNING] = "1;33", [SEVERITY_ERROR] = "1;31"};

static void print_label(Buffer *out, Style style, const char *color, const char *label)
{
    if (style.color)
        buffer_format(out, "\x1b[%sm%s:\x1b[0m ", color, label);
    else
        buffer_format(out, "%s: ", label);
}

/* CI runners take a line that starts with "::" for a command, and a file's name is a stranger's text. */
static const char *line_start(Arena *arena, const Source *source)
{
    const char *path = source_shown(arena, source);
    return text_starts_with(text_trim(text_of(path)), ":") ? arena_format(arena, "./%s", path) : path;
}

static void print_line(const char *text, Buffer *out)
{
    if (*text)
        buffer_format(out, "  %s\n", text);
}

void print_finding(Arena *arena, const Finding *finding, Severity severity, Style style, Buffer *out)
{
    const char *path = line_start(arena, finding->source);
    print_label(out, style, bold, finding->line ? arena_format(arena, "%s:%u", path, finding->line) : path);
    print_label(out, style, severity_colors[severity], severity_name(severity));
    buffer_format(out, "%s [%s]\n", finding_headline(arena, finding), finding->active->rule->id);
    if (finding->offset != NO_OFFSET)
        buffer_format(out, "  at byte 0x%" PRIx64 "%s%s\n", finding->offset, finding->trail ? " in " : "",
                      finding->trail ? finding->trail : "");
    print_line(finding_advice(arena, finding), out);
}

static void print_cause(Arena *arena, const Cause *cause, Style style, Buffer *out)
{
    if (cause_has_headline(cause)) {
        print_label(out, style, severity_colors[cause->severity], severity_name(cause->severity));
        buffer_format(out, "%s [%s]\n", cause_message(arena, cause), cause->lead->active->rule->id);
        print_line(finding_advice(arena, cause->lead), out);
    } else {
        print_finding(arena, cause->lead, cause->severity, style, out);
    }
    Strings extent = cause_extent(arena, cause);
    FOR_EACH(const char *const, sentence, extent)
        print_line(*sentence, out);
}

static void print_causes(Arena *arena, const Results *results, Style style, Buffer *out)
{
    bool has_reached_unused = false;
    bool has_reached_old = false;
    FOR_EACH(const Cause, cause, results->causes) {
        if (!cause_is_listed(results, cause))
            continue;
        buffer_print(out, out->size ? "\n" : "");
        if (cause->is_old && !has_reached_old)
            buffer_print(out, "The rest was there before this change.\n\n");
        has_reached_old = cause->is_old;
        if (cause->used == USED_NO && !has_reached_unused && !results->is_of_change)
            buffer_print(out, "The rest is in files that the project's game data does not name. The game's own data, "
                              "or a map, still may.\n\n");
        has_reached_unused = cause->used == USED_NO;
        print_cause(arena, cause, style, out);
    }
}

static void print_mended(Arena *arena, const Results *results, Style style, Buffer *out)
{
    Strings lines = mended_lines(arena, results);
    buffer_print(out, out->size && lines.count ? "\n" : "");
    FOR_EACH(const char *const, line, lines) {
        print_label(out, style, green, "mended");
        buffer_format(out, "%s\n", *line);
    }
}

/* A file with one line to tell needs no heading, nor a gap between it and the next of that sort. */
static void print_reviews(Arena *arena, const Results *results, Style style, Buffer *out)
{
    Reviews reviews = reviews_of(arena, results);
    bool last_was_brief = false;
    FOR_EACH(const Review, review, reviews) {
        bool is_brief = review->lines.count == 1;
        buffer_print(out, out->size && !(is_brief && last_was_brief) ? "\n" : "");
        print_label(out, style, bold, line_start(arena, review->source));
        buffer_print(out, is_brief ? "" : "what changed\n");
        FOR_EACH(const ReviewLine, line, review->lines) {
            buffer_print(out, is_brief ? "" : "  ");
            print_label(out, style, severity_colors[line->severity], severity_name(line->severity));
            buffer_format(out, "%s%s\n", line->text, line->rule ? arena_format(arena, " [%s]", line->rule->id) : "");
            if (*line->advice)
                buffer_format(out, "    %s\n", line->advice);
        }
        print_line(same_in_files(arena, &review->twins), out);
        last_was_brief = is_brief;
    }
}

static void print_repair(Arena *arena, const RepairNote *note, bool dry_run, Style style, Buffer *out)
{
    print_label(out, style, bold, line_start(arena, note->source));
    if (note->dropped_because)
        print_label(out, style, severity_colors[SEVERITY_WARNING], "not repaired");
    else
        print_label(out, style, green, dry_run ? "would repair" : "repaired");
    buffer_format(out, "%s [%s]\n", note->label ? note->label : "the file", note->rule->id);
    if (note->dropped_because) {
        buffer_format(out, "  The repair was dropped, because %s.\n", note->dropped_because);
        return;
    }
    FOR_EACH(const char *const, change, note->changes)
        print_line(*change, out);
    if (note->stales_index)
        buffer_print(out, "  Rebuild asset.dat: its entry for this model no longer matches.\n");
}

static void print_repairable(const size_t by_repair[REPAIR_UNSAFE + 1], Buffer *out)
{
    size_t safe = by_repair[REPAIR_SAFE];
    size_t unsafe = by_repair[REPAIR_UNSAFE];
    if (safe)
        buffer_format(out, "; %zu can be repaired with --fix", safe);
    if (unsafe)
        buffer_format(out, safe ? ", %zu more with --unsafe-fixes" : "; %zu can be repaired with --fix --unsafe-fixes",
                      unsafe);
    buffer_print(out, ".\n");
}

static void print_totals(const Results *results, Buffer *out)
{
    const Summary *summary = &results->summary;
    size_t errors = summary->by_severity[SEVERITY_ERROR];
    size_t warnings = summary->by_severity[SEVERITY_WARNING];
    size_t infos = summary->by_severity[SEVERITY_INFO];
    buffer_format(out, "%zu error%s, %zu warning%s", errors, plural(errors), warnings, plural(warnings));
    if (infos)
        buffer_format(out, ", %zu info%s", infos, plural(infos));
    buffer_print(out, " in ");
    if (summary->faulty_files)
        buffer_format(out, "%zu of ", summary->faulty_files);
    buffer_format(out, "%zu file%s", summary->files, plural(summary->files));
    print_repairable(summary->by_repair, out);
    if (results->findings.count > 1) { /* one finding is one cause, which goes without saying */
        buffer_format(out, "They have %zu cause%s", results->causes.count, plural(results->causes.count));
        print_repairable(summary->causes_by_repair, out);
    }
}

/* Returns whether it has counted old findings that the report does not list. */
static bool print_news(const Results *results, bool by_cause, Buffer *out)
{
    size_t brought[SEVERITY_NEVER] = {0};
    size_t unlisted = 0;
    bool has_history = results->mended.count;
    FOR_EACH(const Finding, finding, results->findings) {
        const Cause *cause = &results->causes.items[finding->cause];
        brought[finding->severity] += !finding->is_old;
        has_history |= finding->is_old;
        unlisted += by_cause && cause->is_old && !cause_is_listed(results, cause);
    }
    if (!has_history)
        return false;
    size_t errors = brought[SEVERITY_ERROR];
    size_t warnings = brought[SEVERITY_WARNING];
    buffer_format(out, "The change brings %zu error%s and %zu warning%s, and mends %zu finding%s.\n", errors,
                  plural(errors), warnings, plural(warnings), results->mended.count, plural(results->mended.count));
    if (unlisted)
        buffer_format(out, "%zu older finding%s left out; --format text --group none lists all.\n", unlisted,
                      unlisted == 1 ? " is" : "s are");
    return unlisted;
}

const char *summary_in_words(Arena *arena, const Results *results, bool by_cause)
{
    const Summary *summary = &results->summary;
    Buffer *out = &(Buffer){0};
    if (summary->repairs)
        buffer_format(out, "%s %zu finding%s in %zu file%s.\n", results->dry_run ? "Would repair" : "Repaired",
                      summary->repairs, plural(summary->repairs), summary->repaired_files,
                      plural(summary->repaired_files));
    if (!print_news(results, by_cause, out))
        print_totals(results, out);
    if (summary->incomplete_files)
        buffer_format(out, "%zu file%s could not be checked in full.\n", summary->incomplete_files,
                      plural(summary->incomplete_files));
    if (summary->unchecked_names)
        buffer_format(out,
                      "%zu name%s found nowhere in the project went unchecked: give the game's files with --base PATH, "
                      "or --base none. --unchecked lists them.\n",
                      summary->unchecked_names, plural(summary->unchecked_names));
    if (results->written_baseline)
        buffer_format(out, "Wrote %zu finding%s to the baseline %s.\n", summary->baselined, plural(summary->baselined),
                      results->written_baseline);
    else if (summary->baselined || summary->obsolete_entries)
        buffer_format(out, "The baseline hid %zu finding%s; %zu of its entries %s obsolete.\n", summary->baselined,
                      plural(summary->baselined), summary->obsolete_entries,
                      summary->obsolete_entries == 1 ? "is" : "are");
    if (summary->baselined_repairs)
        buffer_format(out,
                      "--fix left %zu finding%s alone that the baseline accepts; add --no-baseline to repair %s.\n",
                      summary->baselined_repairs, plural(summary->baselined_repairs),
                      summary->baselined_repairs == 1 ? "it" : "them");
    if (results->failures.count)
        buffer_format(out, "The run is incomplete: %zu thing%s went wrong with it.\n", results->failures.count,
                      plural(results->failures.count));
    return buffer_keep_string(out, arena);
}

void render_text(Arena *arena, const Results *results, Style style, Buffer *out)
{
    FOR_EACH(const RepairNote, note, results->repairs)
        print_repair(arena, note, results->dry_run, style, out);
    if (style.by_cause) {
        print_causes(arena, results, style, out);
        print_reviews(arena, results, style, out);
        if (!style.quiet)
            print_mended(arena, results, style, out);
    } else {
        FOR_EACH(const Finding, finding, results->findings)
            print_finding(arena, finding, finding->severity, style, out);
    }
    if (style.statistics) {
        Tallies tallies = tally_by_rule(arena, results);
        buffer_format(out, "%s%s", out->size ? "\n" : "", tallies.count ? "findings   files  rule\n" : "");
        FOR_EACH(const Tally, tally, tallies)
            buffer_format(out, "%8zu%8zu  %s: %s\n", tally->findings, tally->files, tally->rule->id,
                          tally->rule->summary);
    }
    if (style.quiet || (results->failures.count && !results->files.count))
        return;
    buffer_print(out, out->size ? "\n" : "");
    buffer_print(out, summary_in_words(arena, results, style.by_cause));
}

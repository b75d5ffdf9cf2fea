/* What a run found, settled and sorted, and the wording that every format shares. */
#pragma once

#include "base/buffer.h"
#include "base/escape.h"
#include "base/text.h"
#include "edit/repair.h"
#include "lint/finding.h"
#include "w3dlint.h"

/* Something that went wrong with the run, not with the art. Its texts are printable. */
typedef struct PathFailure {
    const char *path;
    const char *message;
} PathFailure;

typedef VECTOR(PathFailure) PathFailures;

typedef struct Summary {
    size_t files;
    size_t faulty_files;
    size_t incomplete_files; /* not checked in full */
    size_t by_severity[SEVERITY_NEVER];
    size_t by_repair[REPAIR_UNSAFE + 1]; /* findings that the same command would mend with --fix */
    size_t causes_by_repair[REPAIR_UNSAFE + 1];
    size_t repairs; /* made, or in a dry run planned */
    size_t repaired_files;
    size_t unchecked_names;
    size_t baselined;
    size_t baselined_repairs; /* that --fix has left alone for that reason */
    size_t obsolete_entries;
} Summary;

/* What the HTML report asks of whoever can read and draw models. */
typedef struct Panel {
    Buffer png;      /* empty if there is nothing to show; the report releases it */
    Strings remarks; /* printable sentences on what it lacks, or why there is none */
} Panel;

/* One model, as it is and as it was. */
typedef struct Figure {
    const Source *finder; /* the file that the findings stand on */
    const Source *model;  /* the same, or one that they blame */
    VECTOR(const Finding *) marked;

    bool is_compared; /* else there is no `before` */
    Panel before, after;
} Figure;

typedef struct Illustrator {
    void (*draw)(const void *context, Figure *const *figures, size_t count);
    const void *context;
} Illustrator;

typedef struct Results {
    const Catalog *catalog;
    VECTOR(const Source *) files; /* by path: those checked, and any other that a finding stands on */
    Findings findings;            /* in the files' order */
    Findings review_notes;        /* that only reviews tell, in no order */
    Findings mended;              /* that only the earlier revision has, in no order */
    bool is_of_change;            /* so findings tell whether they are old */
    NameMap unfinished;           /* the locations of the files that were not checked in full */
    Causes causes;
    RepairNotes repairs;
    PathFailures failures;
    Summary summary;
    Illustrator illustrator;
    Severity fail_on;
    const char *repository; /* the folder that CI services expect paths to start from */
    const char *written_baseline;
    bool dry_run;
} Results;

/* How a person wants a report to look. */
typedef struct Style {
    bool color;
    bool quiet;
    bool statistics;
    bool by_cause;
} Style;

typedef void Renderer(Arena *arena, const Results *results, Style style, Buffer *out);

typedef struct Format {
    const char *name;
    Renderer *render;
} Format;

#define FORMAT_NAMES "text|junit|json|sarif|github|gitlab|html|markdown"

/* NULL if there is none of that name. */
const Format *format_named(Bytes name);

Renderer render_text, render_junit, render_json, render_sarif, render_github, render_gitlab, render_html,
    render_markdown;

/* "the collision tree reaches 46 of 136 triangles", with how many more like it the finding stands for. */
NEVER_NULL const char *finding_message(Arena *arena, const Finding *finding);

/* The same after its object: "mesh GLOW: ...". */
NEVER_NULL const char *finding_headline(Arena *arena, const Finding *finding);

/* What the game does, and what to do. */
NEVER_NULL const char *finding_advice(Arena *arena, const Finding *finding);

NEVER_NULL const char *source_shown(Arena *arena, const Source *source);

/* "art/tank.w3d", or "tank.ini:12". */
NEVER_NULL const char *finding_place(Arena *arena, const Finding *finding);

/* causes.c. A cause with a headline is told by that; any other, by its leading finding. */
bool cause_has_headline(const Cause *cause);
NEVER_NULL const char *cause_message(Arena *arena, const Cause *cause);
NEVER_NULL const char *cause_in_a_line(Arena *arena, const Cause *cause); /* with its place, if it has one */
NEVER_NULL const char *cause_path(Arena *arena, const Cause *cause);

/* "a, b and 12 more" */
NEVER_NULL const char *briefly_listed(Arena *arena, const Strings *items);

/* "The same in 12 more files: ...", or "" if there are none. */
NEVER_NULL const char *same_in_files(Arena *arena, const Strings *places);

/* Sentences that say where else it shows. */
Strings cause_extent(Arena *arena, const Cause *cause);

/* "safe", "unsafe" or NULL. */
const char *repair_name(Repair repair);

typedef struct Tally {
    const Rule *rule;
    size_t findings;
    size_t files;
} Tally;

typedef VECTOR(Tally) Tallies;

/* The rules that found something, the busiest first. */
Tallies tally_by_rule(Arena *arena, const Results *results);

/* The parts of the text report that other formats quote. */
void print_finding(Arena *arena, const Finding *finding, Severity severity, Style style, Buffer *out);
NEVER_NULL const char *summary_in_words(Arena *arena, const Results *results, bool by_cause);

/* Findings and causes as the library hands them out. The JSON report has the same fields. */
NEVER_NULL const W3dlintFinding *finding_record(Arena *arena, const Finding *finding);
NEVER_NULL const W3dlintCause *cause_record(Arena *arena, const Cause *cause);

/* What the formats of code-hosting services share. */
typedef struct Annotation {
    const Finding *finding;
    const char *path;        /* from the repository's root; not printable */
    uint32_t line;           /* services want one even in a binary file */
    const char *fingerprint; /* unique in a run, and the same after a re-export */
} Annotation;

typedef VECTOR(Annotation) Annotations;

/* The worst come first, because services cut long lists short. */
Annotations annotations_of(Arena *arena, const Results *results);

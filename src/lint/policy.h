/* Turns what the user asked for into which rules run on a file, and how severe each one is. */
#pragma once

#include "lint/catalog.h"
#include "lint/profile.h"

/* Limits that a project sets for itself. Zero is no limit. */
typedef struct Budget {
    uint64_t triangles; /* in a model */
    uint64_t vertices;
    uint64_t mesh_triangles;
    uint64_t mesh_vertices;
    uint64_t bones;
    uint64_t passes;
    uint64_t file_size;
    uint64_t texture_size; /* the longer side, in pixels */
} Budget;

/* A line of the settings' [rules]. */
typedef struct RuleChoice {
    Selector selector;
    bool enabled;
    Severity severity; /* 0 leaves it to the rule */
} RuleChoice;

/* The command line and one file's settings, merged. */
struct Choices {
    const Profile *profile;
    Ms3dLoaders loaders;
    Budget budget;
    Strings texture_sources; /* extensions, with their dots, that the project's build converts to DDS */
    Strings game_words;      /* that a patched engine takes in Draw modules */
    struct Bases *bases;     /* NULL if none was given, not even "none" */
    VECTOR(RuleChoice) rules;
    Selectors selected;
    Selectors ignored;
    Severity lowest_shown;
    bool reviewing; /* so notes on a change are made even where notes are not shown */
    bool fixing;
};

typedef struct ActiveRule {
    const Rule *rule;
    size_t number;     /* in the catalog */
    Severity severity; /* the most that its findings get; 0 if the rule is off */
    Severity lowest_shown;
    bool severity_is_set; /* by the user, for all its findings */
    bool is_selected;     /* by --select */
    bool repaired;        /* --fix may mend its findings */
} ActiveRule;

typedef VECTOR(const ActiveRule *) ActiveRules;

/* The rules to run, listed under each subject that they check. */
typedef struct Plan {
#define DECLARE_LIST(name, Type) ActiveRules name;
    LINT_SUBJECTS(DECLARE_LIST)
#undef DECLARE_LIST
} Plan;

typedef struct Policy {
    Choices choices;
    SLICE(ActiveRule) rules; /* in the catalog's order */
    Plan plan;               /* only rules whose findings can be shown or repaired */
    Plan guard;              /* to verify repairs: also the errors and warnings that the user has switched off */
    uint64_t digest;         /* of all that decides what a model shows alone */
} Policy;

NEVER_NULL const Policy *policy_of(Arena *arena, const Catalog *catalog, const Choices *choices);

static inline bool rule_is_shown(const ActiveRule *active)
{
    return active->severity >= active->lowest_shown;
}

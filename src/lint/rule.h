/* A rule: its id, severity, explanation, check and repair, together as data. Lists, explanations and the manual's
 * page of rules are all made from this. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/attributes.h"
#include "base/vector.h"
#include "formats/games.h"

typedef struct Lint Lint;
typedef struct Choices Choices;

typedef enum Severity {
    SEVERITY_INFO = 1,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_NEVER, /* a threshold that nothing reaches */
} Severity;

/* What a player meets, mildest first. Reports call this a finding's effect. */
typedef enum Harm {
    HARM_TOOLS = 1, /* only other programs mind */
    HARM_COSMETIC,
    HARM_GAMEPLAY,
    HARM_MISSING, /* not drawn, or drawn without its texture */
    HARM_CRASH,
} Harm;

/* What an artist sees in the game, and searches for. report/rules.c has the words. */
typedef enum Symptom {
    SYMPTOM_PINK = 1 << 0,
    SYMPTOM_INVISIBLE = 1 << 1,
    SYMPTOM_CRASH = 1 << 2,
    SYMPTOM_DESYNC = 1 << 3,
    SYMPTOM_BLACK = 1 << 4,
    SYMPTOM_LOOK = 1 << 5,
    SYMPTOM_SHADOW = 1 << 6,
    SYMPTOM_ANIMATION = 1 << 7,
    SYMPTOM_DISTORTED = 1 << 8,
    SYMPTOM_COLLISION = 1 << 9,
    SYMPTOM_WEAPON = 1 << 10,
} Symptom;

typedef enum Repair {
    REPAIR_NONE,
    REPAIR_SAFE,   /* the right value follows from the file, and nothing that the artist made is lost or guessed */
    REPAIR_UNSAFE, /* needs --unsafe-fixes */
} Repair;

/* What a rule can look at. Each row gives a member of Checks and a function lint_<name> that runs those checks. */
#define LINT_SUBJECTS(SUBJECT)                                                                                         \
    SUBJECT(model, Model)      /* any file with a model's extension, whatever it holds */                              \
    SUBJECT(w3d, W3dFile)      /* damaged ones too */                                                                  \
    SUBJECT(object, W3dObject) /* each readable object, of any kind */                                                 \
    SUBJECT(mesh, W3dMesh)                                                                                             \
    SUBJECT(hierarchy, W3dHierarchy)                                                                                   \
    SUBJECT(animation, W3dAnimation)                                                                                   \
    SUBJECT(container, W3dContainer)                                                                                   \
    SUBJECT(ms3d, Ms3dFile)                                                                                            \
    SUBJECT(links, Links)     /* a model's references, resolved once every file has been read */                       \
    SUBJECT(usage, Usage)     /* a model or image that nothing names */                                                \
    SUBJECT(indexed, Indexed) /* a model under an asset.dat */                                                         \
    SUBJECT(archive, Archive)                                                                                          \
    SUBJECT(game_data, GameData) /* an INI file of the game's */                                                       \
    SUBJECT(change, Change)      /* two revisions of a model */                                                        \
    SUBJECT(image_change, ImageChange)

#define DECLARE_SUBJECT(name, Type) struct Type;
LINT_SUBJECTS(DECLARE_SUBJECT)
#undef DECLARE_SUBJECT

typedef struct Checks {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define DECLARE_CHECK(name, Type) void (*name)(Lint * lint, const struct Type *subject);
    LINT_SUBJECTS(DECLARE_CHECK)
#undef DECLARE_CHECK
} Checks;

typedef struct GameNote {
    Games games;
    const char *text;
} GameNote;

typedef struct Rule {
    const char *id; /* "family/what-is-wrong" */
    Severity severity;
    Harm harm;
    uint32_t symptoms;   /* the Symptom bits for which it is among the first rules to look at */
    Games games;         /* those that have the problem; 0 for all */
    Ms3dLoaders loaders; /* if any: the file is valid, and the rule runs only when one of these is a target */
    Repair repair;       /* the safest that it offers */
    bool engine_limit;   /* rests on the published engines and not on the format, so later games may differ */
    bool shows_its_game; /* only files made for those games can have the fault, so `any` looks for it too */
    bool off_by_default;
    bool stops_check; /* its findings leave the file checked only in part, so only its exact id silences it */
    bool is_habit;    /* of a tool, which leaves the same fault in every file: all its findings have one cause */
    bool mends_index; /* its repair is to bring asset.dat up to date */
    bool sums_up;     /* a changed file as a whole, so that a review tells it before the other notes */
    const char *follows_from; /* rules, between blanks, whose finding on the file at fault is the cause of this one */
    bool (*is_set_up)(const Choices *choices); /* for a rule that has no work until the settings give it some */

    const char *summary;     /* one line, without a full stop */
    const char *meaning;     /* what is wrong, and where the limit lies */
    const char *effect;      /* what the game does; each finding repeats it, so keep it short */
    GameNote differences[3]; /* where games differ from that */
    const char *evidence;    /* the functions that show it, as "file: function" */
    const char *remedy;      /* what the artist does; each finding repeats it too */
    const char *repairs;     /* completes "`w3dlint --fix` ...", as in "rebuilds the tree" */

    Checks check;
    const void *item_check; /* for a check that only walks its subject: see rules/prelude.h */
    uint32_t kind;          /* for a check that several rules share: which of the faults that it knows is this rule's */
} Rule;

static inline bool rule_compares(const Rule *rule)
{
    return rule->check.change || rule->check.image_change;
}

/* The rules of one source file. */
typedef SLICE(const Rule *const) RuleGroup;

typedef struct RuleFamily {
    const char *name;
    const char *summary;
    const RuleGroup *const *items;
    size_t count;
} RuleFamily;

#define POINTER_LIST(Type, ...) (const Type *const[]){__VA_ARGS__}, COUNT_OF(((const Type *const[]){__VA_ARGS__}))
#define RULE_GROUP(...)                                                                                                \
    {                                                                                                                  \
        POINTER_LIST(Rule, __VA_ARGS__)                                                                                \
    }
#define RULE_FAMILY(name, summary, ...)                                                                                \
    {                                                                                                                  \
        name, summary, POINTER_LIST(RuleGroup, __VA_ARGS__)                                                            \
    }

static inline const char *severity_name(Severity severity)
{
    static const char *const names[] = {"off", "info", "warning", "error", "never"};
    return names[severity];
}

static inline const char *harm_name(Harm harm)
{
    static const char *const names[] = {NULL, "tools", "cosmetic", "gameplay", "missing", "crash"};
    return names[harm];
}

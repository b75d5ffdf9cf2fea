/* The third stage: resolves the names in the checked models. An INI file is linked while it is checked, because its
 * text is not kept; any other file, only once a check or query needs the whole project. */
#pragma once

#include <stdatomic.h>

#include "graph/game_data/game_data.h"
#include "graph/graph.h"
#include "pipeline/check.h"
#include "project/clashes.h"
#include "project/suggest.h"

/* A project's graph, and what each analysis of it has learned. */
typedef struct Web {
    Graph graph;
    Verdicts verdicts; /* of the inputs that resolve in it */
    Clashes *clashes;
    Dictionaries dictionaries;
    const Macros *macros;    /* NULL until game data is read */
    const Macros *no_macros; /* the same for Generals and Zero Hour, which know no #define */
    bool bets_on_no_macros;  /* while strands run that have yet to show it */
    atomic_bool has_lost_bet;
    const struct LogicBones *logic_bones; /* NULL until a model is compared */
    const ArtWords *art_words;            /* NULL until DETAIL_WORDS is asked for */
    const Names *sought;                  /* unless NULL, game data that names none of these stays unlinked */
    const Cues *cues;                     /* to those */
    struct Web *earlier;                  /* NULL until a file is linked as it was before a change */
} Web;

/* A file's place in its web. */
typedef struct Strand {
    Verdict *verdict;
    Web *web;
    Node *node; /* its own if the project does not hold the file */
    Detail detail;
} Strand;

typedef VECTOR(Strand) Strands;

typedef struct Linked {
    const Checked *checked;
    VECTOR(Web *) webs;
    Strands strands; /* one for each input */
} Linked;

Linked link_names(const Checked *checked);

/* One web and no inputs, for a question about a whole project. Nothing is linked yet. */
Linked link_project(Workspace *workspace, const Project *project);

typedef enum LinkNeed {
    LINK_GAME_DATA = 1 << 0,
    LINK_MODELS = 1 << 1,
    LINK_COMPANIONS = 1 << 2, /* window layouts, which name only definitions, and scripts, which hold only words */
    LINK_ALL = LINK_GAME_DATA | LINK_MODELS | LINK_COMPANIONS,
} LinkNeed;

/* Links those of the web's files that are not yet linked in such detail. Returns whether there were any. */
bool link_more(const Linked *linked, Web *web, LinkNeed need, Detail detail);

/* An unlinked strand for the same file in the earlier revision. Its verdict has no input if the file was not there. */
Strand earlier_strand(const Linked *linked, Web *web, const Input *input);

typedef void StrandTask(Worker *worker, const Strand *strand);

/* A strand that is not a model's must read its game data, and may have to do so twice. */
void run_strands(Run *run, const Strands *strands, StrandTask *task);

void link_strands(Run *run, const Strands *strands);

/* The rest is for tasks. */

/* How names resolve for a file under these choices. It suggests nothing. */
Viewpoint worker_viewpoint(Worker *worker, const Choices *choices, const Project *project, const char *location);

/* `outline` is NULL unless it is a model. */
Viewpoint strand_viewpoint(Worker *worker, const Strand *strand, const Outline *outline);

/* Reads the model, unless its verdict has the outline already. */
void link_model(Worker *worker, const Strand *strand);

/* Reads and links the strand's INI file. The result lies in scratch memory. False if the verdict has a failure, the
 * file names nothing that is sought, or the task will be run again. */
bool link_game_data(Worker *worker, const Strand *strand, GameData *data);

/* Gathers what an edit does to each file of a project. Nothing is written here. After the first refusal the planning
 * goes on harmlessly, so that no caller needs to test for one. */
#pragma once

#include "base/path.h"
#include "base/text.h"
#include "edit/order.h"
#include "edit/plans.h"
#include "graph/search.h"
#include "lint/edit.h"
#include "project/layout.h"

typedef struct EditNote {
    const char *text;
    uint32_t line; /* or 0 */
    uint32_t times;
} EditNote;

typedef struct FileEdit {
    Source source;
    FileStatus status;
    Bytes before; /* empty for an image, which is never read */
    Model model;
    Edits edits;
    Bytes after;              /* empty unless the contents change */
    const char *new_location; /* or NULL */
    bool is_copy;             /* so the old file stays as it is */
    bool replaces_base;       /* whose file comes to light when this one is renamed */
    bool is_taken;            /* by editor_take_model */
    bool *changed;            /* for each byte of game data */
    VECTOR(EditNote) notes;
} FileEdit;

typedef struct Editor Editor;

/* The name that a finding about a "texture" or a "model" of that name has after the edit; or nothing if it stays. */
typedef Bytes Relabelling(const Editor *editor, Bytes noun, Bytes name);

struct Editor {
    Arena *arena;
    const Order *order;
    const Graph *graph;
    Viewpoint from;
    bool *named;     /* for each of the project's files: the user has named it */
    bool *concerned; /* the same: it uses one of those */
    VECTOR(FileEdit *) files;
    NameMap by_location;
    Strings warnings;
    Strings mentions; /* places that may or may not mean the name */
    Failure refusal;
    Relabelling *relabel;    /* or NULL */
    const ArtLayout *layout; /* once a file is moved */

    /* The caller sets these */
    Games games;
    Names suffixes;  /* that make the old name into those of all that is renamed with it; the first is empty */
    Search search;   /* for those names */
    const char *top; /* the folder that holds the journal, and all that may change */
};

Editor editor_begin(Arena *arena, const Order *order, const Graph *graph, Viewpoint from);

/* Works out the new contents of the files that have edits. */
void editor_apply(Editor *editor);

PRINTF_LIKE(2, 3) void refuse(Editor *editor, const char *format, ...);
PRINTF_LIKE(2, 3) void warn_of(Editor *editor, const char *format, ...);

/* For messages. */
static inline const char *spelled(const Editor *editor, Bytes name)
{
    return arena_string(editor->arena, name);
}

static inline size_t number_of(const Editor *editor, const ProjectFile *file)
{
    return file_number(editor->graph->project, file);
}

/* Reads the file when it is first asked for. */
NEVER_NULL FileEdit *editor_file(Editor *editor, const Source *source);

/* NULL if no edit has asked for it. */
FileEdit *editor_find(const Editor *editor, const Source *source);

/* NULL if the model is damaged, which is refused, or has been taken before. */
FileEdit *editor_take_model(Editor *editor, const ProjectFile *file);

static inline bool file_edit_is_made(const FileEdit *file)
{
    return file->after.size || file->new_location;
}

PRINTF_LIKE(4, 5) void note_change(Editor *editor, FileEdit *file, uint32_t line, const char *format, ...);

/* What a rename makes of a name; nothing unless it is the old one, with or without one of the suffixes. */
Bytes new_name_of(const Editor *editor, Bytes name);

/* The old name with each suffix. */
Names old_names(const Editor *editor);

/* Whether the base game has a model, or an image, of that name. */
bool base_holds(const Editor *editor, Bytes stem, FileKind kind);

/* Refuses a name that game data could not spell, because it is a #define. */
void check_not_defined(Editor *editor, Bytes name);

/* Gives the file another name, in the folder where the game looks for that. It keeps its extension. */
void set_file_stem(Editor *editor, FileEdit *file, Bytes stem);

/* Writes a name into a field of a model, which grows if the format lets it. */
void write_name(Editor *editor, FileEdit *file, const char *noun, Bytes field, Bytes name);

/* `text` with another in the place of its slice. */
Bytes with_part_replaced(Arena *arena, Bytes text, Bytes part, Bytes replacement);

/* suffixes.c: what a rename takes along. Call it before any edit. */
void find_suffixes(Editor *editor);

/* textures.c */
void replace_texture(Editor *editor);
void rename_texture(Editor *editor);

/* models.c: renames or copies. */
void rename_model(Editor *editor);

/* parts.c: a bone, a mesh, or both. */
void rename_parts(Editor *editor);

/* set_bone.c */
void set_bone(Editor *editor);

/* place_parts.c */
void move_part(Editor *editor);
void remove_part(Editor *editor);

/* bone_lines.c: the game data that asks the edited models for the bone or mesh. */
void follow_bone_lines(Editor *editor);
bool is_asked_for_as_series(const Editor *editor);

/* taken.c: tells of the files that may use the old name, and that cannot be read or edited. */
void mind_hidden_users(Editor *editor);

/* Warns if a name loses or gains a meaning that the engine gives it. */
void mind_meanings(Editor *editor);

/* taken.c: for an edit that has given the files their new names, and nothing else yet. Refuses if it would reach
 * further than the user meant, or could not be undone. */
void check_reach(Editor *editor);

/* accepted.c: makes a baseline accept under the new names what it accepted under the old. Call it after editor_apply.
 */
void update_baseline(Editor *editor, const Source *baseline);

/* The finished plan. Refuses one that could not be carried out wholly. */
Moves editor_moves(Editor *editor);

/* lines.c: rewrites the names in game data, and lists the words that only may be such names. The function gives an
 * edge's new name, or nothing if it stays. */
typedef Bytes Respelling(Editor *editor, const Edge *edge);
void follow_lines(Editor *editor, Respelling *respell);

/* "Data/INI/Tank.ini:12" */
NEVER_NULL const char *place_of(const Editor *editor, const Edge *edge);

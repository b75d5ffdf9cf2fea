/* Which file and object the engine gets for a name. The game's folders are flat and blind to letter case, so a file
 * counts wherever it lies in the project, and the project overrides the bases. Names are looked up in listings and
 * never handed to the system, so none can lead outside. Any thread may call any of this. */
#pragma once

#include "project/bases.h"
#include "project/project.h"

/* The file that asks. Of several files of one name it gets the nearest, and one that is excluded only as the last. */
typedef struct Viewpoint {
    Arena *arena; /* scratch memory, which must outlast the answers */
    Arena *kept;  /* for answers that are kept, and what is learned of bases; it must last as long as the project */
    const Project *project;
    Bases *bases;                      /* NULL if none was given, not even "none" */
    const char *location;              /* of the file */
    const Outline *outline;            /* its own objects, which come first; NULL if it is no model */
    Strings texture_sources;           /* extensions, with their dots, of files that stand for a DDS */
    bool tries_jpeg;                   /* for a texture that is there in no other form */
    struct Dictionaries *dictionaries; /* of the project, for suggest.c */
    NameMap *misses;                   /* answers in kept memory that lead to no file, by exact name; or NULL */
} Viewpoint;

typedef enum Presence {
    PRESENCE_FOUND,
    PRESENCE_AMBIGUOUS, /* different files are equally near. The answer is one that defines the name, and of skeletons
                           the one with the most bones: no other error may rest on it */
    PRESENCE_UNKNOWN,   /* the file exists, but is damaged, or known only by name, or out of reach */
    PRESENCE_UNCHECKED, /* not in the project, and no base was given that has files of its kind */
    PRESENCE_UNDEFINED, /* the file exists, is whole, and does not define the name */
    PRESENCE_REMOVED,   /* the project's earlier revision has it, and now neither the project nor a base does */
    PRESENCE_ABSENT,
} Presence;

typedef struct Resolution {
    Presence presence;
    bool is_own;                 /* the answer lies in the file that asks, and `file` is NULL */
    bool in_base;                /* the answer lies in a base */
    Bytes file_name;             /* that was sought or found, as in "tank_skl.w3d"; empty if the name leads to none */
    ProjectFile *file;           /* in the project, or for REMOVED in its earlier revision; else NULL */
    const Outline *outline;      /* of the model that was opened, or NULL. For REMOVED, only if the file is left */
    const OutlineObject *object; /* set, and readable, for a model's name that is FOUND or AMBIGUOUS */
} Resolution;

/* The stem with ".w3d". */
Bytes model_file_name(Arena *arena, Bytes stem);

/* For a render object ("TANK", "TANK.TURRET"), a skeleton, or an animation ("TANK_SKL.TANK_RUN"). */
Resolution resolve_object(const Viewpoint *from, W3dNamespace names, Bytes name);

/* For an animation in game data, where BFME lets it go without its skeleton's name: "TANK_RUN". */
Resolution resolve_animation(const Viewpoint *from, Bytes name);

/* The W3D file of that name, whatever it holds. There is no object. */
Resolution resolve_model_file(const Viewpoint *from, Bytes stem);

/* The same for a file that game data asks for, which a change may have removed. */
Resolution resolve_named_file(const Viewpoint *from, Bytes stem);

/* The skeleton that a container or animation names, as seen from the file in which it was found. */
Resolution resolve_skeleton_of(const Viewpoint *from, const Resolution *user);

/* The view from the model that a resolution opened. */
Viewpoint viewpoint_of(const Viewpoint *from, const Resolution *found);

/* The same file's view of the project's earlier revision, which it must have. */
Viewpoint earlier_viewpoint(const Viewpoint *from);

typedef enum TextureLoader {
    LOADS_TEXTURE,  /* a DDS anywhere beats the name as written */
    LOADS_BUMP_MAP, /* the name as written comes first */
    LOADS_TERRAIN,  /* the same, in a folder of its own */
} TextureLoader;

/* For a texture in a W3D file or in game data. */
Resolution resolve_texture(const Viewpoint *from, Bytes name, TextureLoader loader);

/* Whether the build turns files with this extension into DDS. */
bool is_texture_source(const Viewpoint *from, Bytes extension);

/* For a path in an MS3D file, which starts at the model's folder and needs no base. `file_name` is the location that it
 * spells, from which the file's may differ in letter case; of an absolute path, only the last name counts. */
Resolution resolve_beside(const Viewpoint *from, Bytes path);

/* The project's nearest file of this name, which may have folders in front of it that must then match. */
Resolution resolve_in_project(const Viewpoint *from, Bytes path);

/* The file whose bytes hold the answer, in the project or in a base; or NULL. */
const Source *resolution_source(const Viewpoint *from, const Resolution *resolution);

/* The file as a message names it: its path from the root, or its name and where it is. */
NEVER_NULL const char *resolution_place(Arena *arena, const Resolution *resolution);

static inline bool presence_is_miss(Presence presence)
{
    return presence >= PRESENCE_UNDEFINED;
}

/* What a name that resolves to nothing most likely meant. Each answer is empty if nothing is alike enough. */

/* The project's names, sorted when the first suggestion needs them. A zeroed one is ready for any thread. */
typedef struct Dictionaries {
    struct Dictionary *_Atomic newest;
} Dictionaries;

/* An object's full name. `miss` is what resolve_object gave. */
Bytes suggest_object(const Viewpoint *from, W3dNamespace names, Bytes name, const Resolution *miss);

/* The name of an image file of any format, without folders. */
Bytes suggest_texture(const Viewpoint *from, Bytes name);

/* The stem of the project's one model, or image, that this stem can only be a slip for. Mods name their own art after
 * the game's, so a near miss of the game's is most often a file that is missing. */
Bytes stem_surely_meant(const Viewpoint *from, FileKind kind, Bytes stem);

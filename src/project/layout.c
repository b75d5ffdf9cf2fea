#include "project/layout.h"

#include "base/path.h"
#include "base/text.h"
#include "project/namesakes.h"

enum {
    LETTERS = 2
};

/* A folder such as Art/W3D, and how the art beneath it lies. */
typedef struct Top {
    size_t direct, sorted, elsewhere;
    Bytes first_subfolder; /* that is sorted by letters */
    bool has_more_subfolders;
    NameMap subfolders; /* their spellings */
} Top;

typedef struct ArtPath {
    Bytes top;   /* empty if the path shows none */
    Bytes below; /* the folders between that and the file */
    bool is_of_game;
} ArtPath;

static Bytes folder_above(Bytes path)
{
    size_t name = path_bare_name(path).size;
    return bytes_slice(path, 0, name < path.size ? path.size - name - 1 : 0);
}

static bool is_customary(Bytes folder, FileKind kind)
{
    Bytes name = path_bare_name(folder);
    return kind == KIND_W3D ? text_is(name, "w3d") : text_is(name, "textures") || text_is(name, "compiledtextures");
}

static ArtPath art_path_of(const Source *file)
{
    Bytes folder = folder_above(text_of(file->location));
    if (file->tree->archive || (file->kind != KIND_W3D && !kind_is_image(file->kind)))
        return (ArtPath){0};
    for (Bytes top = folder; top.size; top = folder_above(top)) {
        if (is_customary(top, file->kind) && text_is(path_bare_name(folder_above(top)), "art"))
            return (ArtPath){top, bytes_from(folder, top.size + 1), true};
    }
    Bytes name = path_bare_name(folder);
    return name.size == LETTERS ? (ArtPath){folder_above(folder), name} : (ArtPath){0};
}

bool lies_among_game_art(const Source *file)
{
    return art_path_of(file).is_of_game;
}

static bool is_sorted(ArtPath path, Bytes stem)
{
    return path.below.size == LETTERS && text_equal(bytes_slice(stem, 0, LETTERS), path.below);
}

const ArtLayout *layout_of(Arena *arena, const Project *project, Games games)
{
    ArtLayout *layout = ARENA_NEW(arena, ArtLayout);
    *layout = (ArtLayout){games, .tops.exact_case = true};
    FOR_EACH(const ProjectFile, file, project->files) {
        ArtPath path = art_path_of(&file->source);
        if (!path.top.size || file->is_excluded)
            continue;
        Top *top = name_map_entry(&layout->tops, arena, path.top, sizeof *top);
        if (path.below.size == LETTERS)
            name_map_add(&top->subfolders, arena, path.below, path.below.data);
        if (!is_sorted(path, path_stem(file->source.location))) {
            *(path.below.size ? &top->elsewhere : &top->direct) += 1;
            continue;
        }
        top->first_subfolder = top->sorted++ ? top->first_subfolder : path.below;
        top->has_more_subfolders |= !text_equal(top->first_subfolder, path.below);
    }
    return layout;
}

/* One such subfolder may be chance, as in ui/ui_button.tga, unless it lies where the game looks. */
static bool sorts_by_letters(const ArtLayout *layout, const Top *top, ArtPath path, FileKind kind)
{
    return layout->games & (GAME_BFME | GAME_BFME2) && top->sorted >= top->direct + top->elsewhere &&
           (top->has_more_subfolders || is_customary(path.top, kind));
}

const char *layout_folder_for(const ArtLayout *layout, Arena *arena, const Source *file, Bytes stem)
{
    ArtPath path = art_path_of(file);
    const Top *top = name_map_find(&layout->tops, path.top);
    if (!top || !path.below.size || is_sorted(path, stem) || !sorts_by_letters(layout, top, path, file->kind))
        return path_folder(arena, file->location);
    Bytes letters = bytes_slice(stem, 0, LETTERS);
    if (letters.size < LETTERS || text_ends_with(letters, " ") || text_ends_with(letters, "."))
        return NULL;
    const uint8_t *spelling = name_map_find(&top->subfolders, letters);
    letters = spelling ? (Bytes){spelling, LETTERS} : in_case_of(arena, path.below, letters);
    return path_join(arena, arena_string(arena, path.top), arena_string(arena, letters));
}

const char *layout_right_folder(const ArtLayout *layout, Arena *arena, ProjectFile *file)
{
    ArtPath path = art_path_of(&file->source);
    const Top *top = path.is_of_game ? name_map_find(&layout->tops, path.top) : NULL;
    Bytes stem = path_stem(file->source.location);
    if (!top || (is_sorted(path, stem) && layout->games & (GAME_BFME | GAME_BFME2)))
        return NULL;
    const char *folder = top->direct >= top->sorted + top->elsewhere
                             ? arena_string(arena, path.top)
                             : layout_folder_for(layout, arena, &file->source, stem);
    FileRange files = file_and_namesakes(&file);
    FOR_EACH(ProjectFile *const, each, files) {
        if (folder && text_is(folder_above(text_of((*each)->source.location)), folder))
            return NULL;
    }
    return folder;
}

bool layout_has_rival(ProjectFile *file)
{
    FileRange files = file_and_namesakes(&file);
    FOR_EACH(ProjectFile *const, each, files) {
        if (*each != file && bytes_equal(art_path_of(&(*each)->source).top, art_path_of(&file->source).top))
            return true;
    }
    return false;
}

const ProjectFile *layout_taken_out(const ArtLayout *layout, const Project *earlier, ProjectFile *file)
{
    FileRange files = file_and_namesakes(&file);
    FOR_EACH(ProjectFile *const, each, files) {
        const Source *source = &(*each)->source;
        if (source->tree->archive || lies_among_game_art(source) ||
            text_is(path_bare_name(folder_above(text_of(source->location))), "terrain"))
            return NULL;
    }
    ProjectFile *old = project_file_named(earlier, text_of(path_name(file->source.location)));
    files = old ? file_and_namesakes(&old) : (FileRange){0};
    FOR_EACH(ProjectFile *const, each, files) {
        ArtPath path = art_path_of(&(*each)->source);
        if (path.is_of_game && name_map_find(&layout->tops, path.top))
            return *each;
    }
    return NULL;
}

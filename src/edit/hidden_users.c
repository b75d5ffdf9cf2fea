/* Users that the graph does not show. What cannot be parsed is searched for the name as a word. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/game_ini/lines.h"
#include "store/archive.h"

#define LEADS_OUTSIDE "it is a link that leads out of the project"

static bool is_letter(uint8_t byte)
{
    return byte == '_' || (byte >= '0' && byte <= '9') || (ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z');
}

static bool holds_word(Bytes bytes, Bytes word)
{
    for (size_t i = 0; i + word.size <= bytes.size; i++) {
        if (ascii_lower(bytes.data[i]) == ascii_lower(word.data[0]) &&
            text_equal(bytes_slice(bytes, i, word.size), word) && !is_letter(bytes_u8(bytes, i - 1)) &&
            !is_letter(bytes_u8(bytes, i + word.size)))
            return true;
    }
    return false;
}

static bool lines_hold_word(Bytes text, Bytes word)
{
    IniReader reader = ini_reader(text);
    for (IniLine line; ini_next_line(&reader, &line);) {
        if (holds_word(line.value, word))
            return true;
    }
    return false;
}

static bool means_subject(const Editor *editor, Bytes name, bool is_animation)
{
    Bytes subject = order_subject(editor->order);
    if (editor->order->kinds & EDITS_OF_MODELS)
        return text_equal(text_before(name, '.'), subject) ||
               (is_animation && text_equal(text_after(name, '.'), subject));
    ProjectFile *model =
        project_file_named(editor->graph->project, model_file_name(editor->arena, text_before(name, '.')));
    return editor->order->kinds & EDIT_RENAME_MESH && text_equal(text_after(name, '.'), subject) && model &&
           editor->named[number_of(editor, model)];
}

static bool model_uses_subject(const Editor *editor, const Outline *outline)
{
    bool uses = false;
    if (editor->order->kinds & EDITS_OF_TEXTURES) {
        FOR_EACH(const OutlineTexture, texture, outline->textures)
            uses |= text_equal(name_stem(path_bare_name(texture->name)), order_subject(editor->order));
        return uses;
    }
    FOR_EACH(const OutlineObject, object, outline->objects) {
        uses |= means_subject(editor, object->skeleton, false) &&
                !outline_find(outline, W3D_NAMESPACE_HIERARCHIES, object->skeleton);
        FOR_EACH(const OutlinePart, part, object->parts)
            uses |= part->role != W3D_ROLE_PROXY && means_subject(editor, part->name, outline_is_morph(object)) &&
                    !outline_find(outline, object->names, part->name);
    }
    return uses;
}

/* A bone's name is a common word, so one of its models must be named too. */
static bool text_uses_subject(const Editor *editor, Bytes text)
{
    if (!lines_hold_word(text, order_subject(editor->order)))
        return false;
    bool meets_model = !(editor->order->kinds & EDITS_OF_PARTS);
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        if (!meets_model && file->source.kind == KIND_W3D && editor->concerned[number_of(editor, file)])
            meets_model = lines_hold_word(text, path_stem(file->source.location));
    }
    return meets_model;
}

static bool member_uses_subject(const Editor *editor, Arena *scratch, const Source *member, Buffer *contents)
{
    FileStatus status;
    Model model;
    if (kind_is_game_data(member->kind))
        return !source_read_text(member, contents, &status) && text_uses_subject(editor, buffer_bytes(contents));
    return kind_is_model(member->kind) && !source_read_model(member, scratch, contents, &model) &&
           model_uses_subject(editor, outline_of(scratch, &model));
}

/* A member that a loose file replaces is only an old build of it. */
static void search_archive(Editor *editor, const ProjectFile *file, Buffer *contents)
{
    Archive *archive = ARENA_NEW(editor->arena, Archive);
    Arena scratch = {0};
    if (archive_open(editor->arena, &file->source, archive) || !archive_is_whole(archive))
        warn_of(editor, "%s cannot be read in full, so it may still use the old name", file->source.path);
    FOR_EACH(const ArchiveMember, member, archive->members) {
        arena_reset(&scratch);
        if (editor->refusal || !member_is_usable(archive, member) ||
            project_file_named(editor->graph->project, text_of(path_name(member->source.location))))
            continue;
        if (member_uses_subject(editor, &scratch, &member->source, contents))
            refuse(editor,
                   "%s uses %s, and lies in an archive, which w3dlint does not change. Unpack it; or if the game does "
                   "not load that archive, add --exclude %s",
                   member->source.path, spelled(editor, order_subject(editor->order)),
                   path_name(file->source.location));
    }
    arena_release(&scratch);
}

static void search_damaged(Editor *editor, const ProjectFile *file, Buffer *contents)
{
    FileStatus status;
    Failure failure = file->is_sealed ? LEADS_OUTSIDE : source_read(&file->source, MODEL_SIZE_LIMIT, contents, &status);
    if (!failure && text_starts_with(buffer_bytes(contents), "version https://git-lfs"))
        failure = "Git LFS has not fetched it";
    if (failure)
        warn_of(editor, "%s may still use the old name: %s", file->source.path, failure);
    else if (holds_word(buffer_bytes(contents), order_subject(editor->order)))
        (void)editor_take_model(editor, file);
}

static void mind_unread_game_data(Editor *editor)
{
    const Project *project = editor->graph->project;
    FOR_EACH(const UnreadFolder, folder, project->unread_folders) {
        if (!text_is(text_of(path_name(folder->location)), ".git"))
            warn_of(editor, "%s may still use the old name: %s", path_below(project->root, folder->location),
                    folder->failure ? folder->failure : "it is a link to a folder");
    }
    FOR_EACH(const ProjectFile, file, project->files) {
        const Node *node = graph_node(editor->graph, file);
        if (kind_is_game_data(file->source.kind) && (file->is_sealed || node->is_incomplete))
            warn_of(editor, "%s may still use the old name: %s", file->source.path,
                    file->is_sealed ? LEADS_OUTSIDE : "it cannot be read in full");
    }
}

void mind_hidden_users(Editor *editor)
{
    EditKinds kinds = editor->order->kinds;
    if (!(kinds & EDITS_THAT_RENAME))
        return;
    mind_unread_game_data(editor);
    bool reaches_all = !(kinds & EDITS_OF_PARTS);
    Buffer contents = {0};
    FOR_EACH(ProjectFile, file, editor->graph->project->files) {
        if (file->source.kind == KIND_ARCHIVE && !file->is_excluded && !file->is_sealed)
            search_archive(editor, file, &contents);
        if (reaches_all && !file->is_excluded && kind_is_model(file->source.kind) &&
            outline_is_damaged(file_outline(editor->arena, file)))
            search_damaged(editor, file, &contents);
    }
    buffer_release(&contents);
}

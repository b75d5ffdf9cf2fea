/* Checks each input in two passes: alone, which is a fact and so is done once for a file; and with its names resolved.
 */
#include "check/stages.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "graph/game_data.h"
#include "graph/links.h"
#include "project/members.h"

typedef struct FileTask {
    FileCheck *check;
    LinkJob job;
    Indexed indexed; /* without a file if no asset.dat governs it */
    Clashes *clashes;
    const ArtStems *named_before; /* or NULL */
    const Plan *plan;
} FileTask;

typedef VECTOR(FileTask) FileTasks;

FileCheck *file_check_of(Arena *arena, const Input *input)
{
    FileCheck *check = ARENA_NEW(arena, FileCheck);
    check->input = input;
    return check;
}

Lint file_check_begin(Worker *worker, const FileCheck *check)
{
    const Input *input = check->input;
    return lint_begin(&worker->scratch, &worker->kept, input->policy, &input->source, input->project);
}

static void keep_finding(Worker *worker, FileCheck *check, Finding finding, const Source *stands_on)
{
    const Input *input = check->input;
    bool is_own = strcmp(stands_on->location, input->source.location) == 0;
    finding.source = is_own ? &input->source : project_source(input->project, stands_on);
    /* A member is mended where the archive is built from, and a preset in the level editor. */
    finding.repair =
        finding.source->tree->archive || kind_is_binary_game_data(finding.source->kind) ? REPAIR_NONE : finding.repair;
    VECTOR_PUSH(&worker->kept, &check->findings, finding);
}

void file_check_keep(Worker *worker, FileCheck *check, const Lint *lint)
{
    /* A large mod has tens of thousands, so the list is taken over where that can be done. */
    if (!check->findings.count)
        check->findings = (Findings){lint->findings.items, 0, lint->findings.capacity};
    FOR_EACH(const Finding, finding, lint->findings)
        keep_finding(worker, check, *finding, finding->source);
    if (!check->unchecked.count)
        VECTOR_EXPECT(&worker->kept, &check->unchecked, lint->unchecked.count);
    FOR_EACH(const uint64_t, name, lint->unchecked)
        VECTOR_PUSH(&worker->kept, &check->unchecked, *name);
}

/* It outlasts the run, and so knows each finding's rule only by its number. */
typedef struct OwnFindings {
    Findings findings;
    size_t *rules;
    bool incomplete;
} OwnFindings;

static void take_outline(Worker *worker, FileTask *task, const Outline *outline)
{
    const Input *input = task->check->input;
    task->check->outline = outline;
    if (!input->index || (!outline->objects.count && !outline->whole))
        return;
    task->indexed = indexed_of(&worker->scratch, input->index, path_name(input->source.location), outline);
}

/* Advice quotes the path, and causes are told apart by the root. */
static uint64_t premise_of(const FileCheck *check)
{
    const Input *input = check->input;
    uint64_t premise = digest_of_number(input->source.is_alias, input->policy->digest);
    return digest_of(text_of(input->source.path), digest_of(text_of(input->project->root), premise));
}

static const Fact *learn_findings(Worker *worker, const FileCheck *check, const Model *model, FileStatus status)
{
    Fact fact = {FACT_FINDINGS, premise_of(check), .status = status};
    Lint lint = file_check_begin(worker, check);
    lint.kept = &fact.arena;
    lint_contents(&lint, model);
    OwnFindings *own = fact.value = ARENA_NEW(&fact.arena, OwnFindings);
    *own = (OwnFindings){lint.findings, ARENA_ARRAY(&fact.arena, size_t, lint.findings.count),
                         !model_is_fully_readable(model)};
    for (size_t i = 0; i < own->findings.count; i++)
        own->rules[i] = own->findings.items[i].active->number;
    return fact_add(check->input->self->facts, fact);
}

/* NULL if the file cannot be read. */
static const Fact *own_findings(Worker *worker, FileTask *task)
{
    FileCheck *check = task->check;
    const ProjectFile *file = check->input->self;
    const Fact *outline = fact_find(file->facts, FACT_OUTLINE, 0);
    if (outline && outline->status.kind)
        take_outline(worker, task, outline->value);
    const Fact *known = check->outline ? fact_find(file->facts, FACT_FINDINGS, premise_of(check)) : NULL;
    if (known)
        return known;
    FileStatus status;
    check->failure = source_read(&file->source, MODEL_SIZE_LIMIT, &worker->contents, &status);
    check->is_unfetched = check->failure && status.kind == ENTRY_UNFETCHED;
    if (check->failure) {
        check->outline = NULL;
        return NULL;
    }
    Model model =
        model_parse(&worker->scratch, source_claim(&file->source), buffer_bytes(&worker->contents), status.size);
    if (!check->outline)
        take_outline(worker, task, file_learn_model(file, &model, status));
    return learn_findings(worker, check, &model, status);
}

static void check_model(Worker *worker, FileTask *task)
{
    FileCheck *check = task->check;
    const Fact *fact = own_findings(worker, task);
    if (!fact)
        return;
    const OwnFindings *own = fact->value;
    check->incomplete = own->incomplete;
    for (size_t i = 0; i < own->findings.count; i++) {
        Finding finding = own->findings.items[i];
        finding.active = &check->input->policy->rules.items[own->rules[i]];
        keep_finding(worker, check, finding, &check->input->source);
    }
}

static void check_archive(Worker *worker, FileCheck *check)
{
    const OpenedArchive *opened = file_archive(check->input->self);
    check->failure = opened->failure;
    if (check->failure)
        return;
    Lint lint = file_check_begin(worker, check);
    lint_archive(&lint, &opened->archive);
    check->incomplete = !archive_is_whole(&opened->archive);
    file_check_keep(worker, check, &lint);
}

static void check_alone(const void *tasks, Worker *worker, size_t index)
{
    FileTask *task = &((const FileTasks *)tasks)->items[index];
    FileCheck *check = task->check;
    const Input *input = check->input;
    FileKind kind = input->source.kind;
    check->failure = input->failure;
    check->incomplete = input->is_unread;
    check->counts = input->is_unread || !kind_is_game_data(kind);
    if (check->failure || input->is_unread)
        return;
    if (kind == KIND_ARCHIVE) {
        check_archive(worker, check);
    } else if (kind_is_model(kind)) {
        check_model(worker, task);
    } else if (task->job.linker) {
        const IniReading *reading = file_reading(&task->job.setup, input->self, &worker->scratch, &worker->contents);
        check->failure = reading->failure;
        check->is_unfetched = reading->is_unfetched;
    }
}

static void check_game_data(Lint *lint, const FileTask *task, const Links *links, const Node *node)
{
    FileCheck *check = task->check;
    GameData data = game_data_of(&links->from, &task->job.setup, node);
    data.definitions = task->job.linker->definitions;
    lint->source = node->reading->file;
    lint->from_later_game = data.contents->is_bfme;
    lint_game_data(lint, &data);
    lint_links(lint, links);
    bool is_checked = lint->plan->game_data.count;
    bool has_presets = data.reading->is_game_data && kind_is_binary_game_data(lint->source->kind);
    check->counts = (is_checked && (data.contents->modules.count || has_presets)) || lint->findings.count;
    check->incomplete = is_checked && !ini_is_complete(data.reading);
}

static const OutlineObject *skeleton_of_animation(const Node *node, const Finding *finding)
{
    FOR_EACH(const Edge, edge, node->edges) {
        if (edge->kind == EDGE_SKELETON && finding->offset - edge->object->offset < edge->object->size)
            return edge->target->presence == PRESENCE_FOUND ? edge->target->object : NULL;
    }
    return NULL;
}

/* An animation alone knows its bones only by number. The message gains the name of the first. */
static void name_bones(Arena *kept, Finding *finding, const OutlineObject *skeleton)
{
    Marks *marks = &finding->marks;
    VECTOR_UNSHARE(kept, &marks->kept);
    FOR_EACH(Element, element, marks->kept) {
        if (element->kind != ELEMENT_BONE_NUMBER || element->number >= skeleton->bones.count)
            continue;
        element->kind = ELEMENT_BONE;
        element->name = skeleton->bones.items[element->number].name;
        marks->counts[ELEMENT_BONE_NUMBER]--;
        if (!marks->counts[ELEMENT_BONE]++)
            finding->message = arena_format(kept, "%s; bone %u is %s", finding->message, element->number,
                                            printable(kept, element->name));
    }
}

static void name_all_bones(Worker *worker, FileCheck *check, const Node *node)
{
    enum {
        MOST_NAMED = 1000 /* findings, since each searches the edges */
    };
    size_t named = 0;
    FOR_EACH(Finding, finding, check->findings) {
        bool has_numbers = finding->marks.counts[ELEMENT_BONE_NUMBER] && named++ < MOST_NAMED;
        const OutlineObject *skeleton = has_numbers ? skeleton_of_animation(node, finding) : NULL;
        if (skeleton)
            name_bones(&worker->kept, finding, skeleton);
    }
}

static void check_linked(const void *tasks, Worker *worker, size_t index)
{
    const FileTask *task = &((const FileTasks *)tasks)->items[index];
    FileCheck *check = task->check;
    if (check->failure || !task->job.linker)
        return;
    const Node *node = link_file(worker, &task->job);
    Lint lint = file_check_begin(worker, check);
    lint.plan = task->plan;
    lint.wants_edits = lint.policy->choices.fixing;
    Links links = {job_viewpoint(worker, &task->job),
                   check->input->source.kind == KIND_MS3D,
                   check->input->file,
                   task->clashes,
                   task->job.linker->layout,
                   check->input->index};
    if (task->plan->links.count)
        links_sort_out(&links, node);
    if (task->named_before)
        links_find_new_names(&links, node, task->named_before);
    for (size_t i = 0; !links.is_copy && i < links.new_names.count; i++)
        name_map_add(&lint.new_files, lint.arena, links.new_names.items[i].target->file_name, &links);
    if (node->reading) {
        check_game_data(&lint, task, &links, node);
    } else {
        name_all_bones(worker, check, node);
        lint.from_later_game = check->outline->from_later_game;
        lint_links(&lint, &links);
        if (task->indexed.file)
            lint_indexed(&lint, &task->indexed);
    }
    file_check_keep(worker, check, &lint);
}

static FileTask task_for(Snapshot *snapshot, const Input *input, const NameMap *named_before, bool guards)
{
    const Policy *policy = input->policy;
    FileTask task = {file_check_of(snapshot->arena, input), .plan = guards ? &policy->guard : &policy->plan};
    task.named_before = input->project->earlier ? name_map_find(named_before, text_of(input->project->root)) : NULL;
    bool reads_game_data =
        kind_is_game_data(input->source.kind) && (task.plan->game_data.count || task.plan->links.count);
    if ((kind_is_model(input->source.kind) || reads_game_data) && !input->is_unread)
        task.job = link_job(snapshot, input->project, input->self, &policy->choices);
    return task;
}

/* What no file shows alone. Two models that were renamed from a third clash, and only reading both shows that. */
static void survey_projects(Snapshot *snapshot, const FileTasks *tasks)
{
    Arena *arena = snapshot->arena;
    NameMap by_project = {.exact_case = true};
    FOR_EACH(FileTask, task, *tasks) {
        const Input *input = task->check->input;
        Bytes key = {(const uint8_t *)&input->project, sizeof(Project *)};
        task->clashes = name_map_find(&by_project, key);
        if (!task->clashes) {
            task->clashes = clashes_of(arena, input->project);
            name_map_add(&by_project, arena, key, task->clashes);
        }
        Linker *linker = task->job.linker;
        if (linker && !linker->layout)
            linker->layout = layout_of(arena, input->project, input->project->games);
        if (linker && kind_is_game_data(input->source.kind) && task->plan->game_data.count)
            (void)definitions_of(snapshot, input->project, task->job.choices);
        if (task->check->outline && input->file && task->plan->links.count)
            clashes_add_model(arena, task->clashes, input->file);
    }
}

FileChecks check_inputs(Snapshot *snapshot, Inputs inputs, const NameMap *named_before, bool guards)
{
    Run *run = snapshot->run;
    FileTasks tasks = {0};
    FileChecks checks = {0};
    VECTOR_EXPECT(run->arena, &tasks, inputs.count);
    FOR_EACH(Input *const, input, inputs) {
        VECTOR_PUSH(run->arena, &tasks, task_for(snapshot, *input, named_before, guards));
        VECTOR_PUSH(run->arena, &checks, VECTOR_LAST(tasks)->check);
    }
    run_tasks(run, "Checking", tasks.count, check_alone, &tasks);
    survey_projects(snapshot, &tasks);
    run_tasks(run, "Resolving", tasks.count, check_linked, &tasks);
    return checks;
}

#include "commands/command.h"

#include "commands/picture.h"
#include "report/dump.h"
#include "report/rules.h"

static Failure show_model(Run *run, Buffer *answer, bool *shows_damage)
{
    const char *path = run->request->subject;
    Source source = {run->machine->files, path, run_locate(run, path), kind_of_path(path)};
    Model model = {0};
    Failure failure = source_keep_model(&source, run->arena, &model);
    if (failure)
        return arena_format(run->arena, "%s: %s", path, failure);
    if (run->request->command == COMMAND_OUTLINE)
        outline_model(run->arena, &model, answer);
    else
        *shows_damage = dump_model(run->arena, &model, path, request_wants_json(run->request), answer);
    return NULL;
}

static Failure explain(Run *run, Buffer *answer)
{
    Bytes word = text_of(run->request->subject);
    const SymptomName *symptom = symptom_named(word);
    if (symptom) {
        explain_symptom(run->catalog, symptom, answer);
        return NULL;
    }
    Selector selector;
    Failure failure = catalog_select(run->catalog, run->arena, word, &selector);
    if (failure)
        return arena_format(run->arena, "%s. A symptom will do too: %s", failure, symptom_words(run->arena));
    explain_rules(run->arena, run->catalog, &selector, answer);
    return NULL;
}

Failure look_up(Snapshot *snapshot, Buffer *answer, bool *shows_damage)
{
    Run *run = snapshot->run;
    const Request *request = run->request;
    if (request->command == COMMAND_DETECT_GAME)
        return print_detected_game(snapshot, answer);
    if (request_is_query(request))
        return answer_query(snapshot, answer);
    Failure failure = guard_outputs(snapshot, NULL);
    if (failure)
        return failure;
    if (request->command == COMMAND_EXPLAIN)
        return explain(run, answer);
    if (request->command == COMMAND_SCENE)
        return export_scene(snapshot, answer);
    if (request->command != COMMAND_LIST_RULES)
        return show_model(run, answer, shows_damage);
    if (request_wants_json(request))
        list_rules_as_json(run->catalog, answer);
    else
        list_rules_as_text(run->arena, run->catalog, answer);
    return NULL;
}

/* Checks the game's INI files against the models that they name. */
#include "cli/stages.h"

#include "rules/ini/family.h"

static bool is_checked(const Input *input)
{
    return input->source.kind == KIND_GAME_INI && game_data_is_wanted(&input->policy->plan);
}

void find_macros(Run *run)
{
    NameMap by_project = {.exact_case = true};
    FOR_EACH(Input *const, input, run->inputs) {
        if (!is_checked(*input))
            continue;
        Bytes key = {(const uint8_t *)&(*input)->project, sizeof(Project *)};
        (*input)->macros = name_map_find(&by_project, key);
        if (!(*input)->macros) {
            (*input)->macros = macros_of(run->arena, (*input)->project);
            name_map_add(&by_project, run->arena, key, (*input)->macros);
        }
    }
}

void check_game_data(Run *run, Worker *worker, Input *input)
{
    (void)run;
    if (!is_checked(input))
        return;
    FileStatus status;
    input->failure = source_read(&input->source, GAME_DATA_SIZE_LIMIT, &worker->contents, &status);
    if (!input->failure && status.size > GAME_DATA_SIZE_LIMIT)
        input->failure = "it is larger than 256 MiB";
    if (input->failure)
        return;

    Arena *arena = &worker->scratch;
    IniRequest request = {arena, input->project, input->macros, ini_dialect_of(input->policy->choices.profile->games)};
    IniReading reading = ini_read_as(&request, &input->source, buffer_bytes(&worker->contents));
    Viewpoint from = {arena, input->project, input->policy->choices.bases, input->source.location};
    GameData data = game_data_of(&from, reading);
    Lint lint = input_begin(worker, input);
    lint.from_later_game = data.is_bfme;
    lint_game_data(&lint, &data);
    input->counts = reading.modules.count || lint.findings.count;
    input->incomplete = !ini_is_complete(&reading);
    input_keep(worker, input, &lint);
}

#include "lint/policy.h"

#include "base/digest.h"
#include "base/text.h"

static bool concerns_target(const Rule *rule, const Choices *choices)
{
    const Profile *profile = choices->profile;
    if (rule->loaders)
        return rule->loaders & choices->loaders;
    if (rule->shows_its_game)
        return rule->games & profile->games;
    return !rule->games || (rule->games & profile->engines) == profile->engines ||
           (rule->games & profile->games) == profile->games;
}

/* A finding that stopped a file's check must not vanish with its family, or the file would seem to have passed. */
static bool silences(Match match, const Rule *rule)
{
    return match == MATCH_EXACT || (match == MATCH_FAMILY && !rule->stops_check);
}

/* A line for the rule beats one for its family, wherever they stand. Returns what has the rule on: MATCH_EXACT for a
 * line of its own, or MATCH_NONE if it is off. */
static Match apply_settings(ActiveRule *active, const CatalogEntry *entry, const Choices *choices)
{
    bool enabled = !entry->rule->off_by_default;
    Match best = MATCH_FAMILY;
    FOR_EACH(const RuleChoice, choice, choices->rules) {
        Match match = selector_match(&choice->selector, entry);
        if (match < best || !silences(match, entry->rule))
            continue;
        best = match;
        enabled = choice->enabled && (match == MATCH_EXACT || !entry->rule->off_by_default);
        active->severity_is_set = choice->severity != 0;
        active->severity = choice->severity ? choice->severity : entry->rule->severity;
    }
    return enabled ? best : MATCH_NONE;
}

static ActiveRule activate(const CatalogEntry *entry, const Choices *choices)
{
    const Rule *rule = entry->rule;
    ActiveRule active = {.rule = rule, .severity = rule->severity, .lowest_shown = choices->lowest_shown};
    Match switched_on = apply_settings(&active, entry, choices);
    bool enabled = switched_on != MATCH_NONE;

    Match selected = selectors_match(&choices->selected, entry);
    if (choices->selected.count)
        enabled = selected || (enabled && rule->stops_check);
    active.is_selected = selected != MATCH_NONE;
    if (selected)
        active.lowest_shown = SEVERITY_INFO;
    if (!concerns_target(rule, choices) && switched_on != MATCH_EXACT) {
        enabled = selected == MATCH_EXACT;
        active.severity = SEVERITY_INFO;
    }
    if (!enabled || silences(selectors_match(&choices->ignored, entry), rule))
        active.severity = 0;

    bool asked_for = !choices->selected.count || selected;
    active.repaired = choices->fixing && rule->repair && asked_for &&
                      active.severity >= (selected ? SEVERITY_INFO : SEVERITY_WARNING);
    return active;
}

static void add_to_plan(Arena *arena, Plan *plan, const ActiveRule *active)
{
#define ADD_TO_LIST(name, Type)                                                                                        \
    if (active->rule->check.name)                                                                                      \
        VECTOR_PUSH(arena, &plan->name, active);
    LINT_SUBJECTS(ADD_TO_LIST)
#undef ADD_TO_LIST
}

static void add_to_guard(Arena *arena, Policy *policy, const ActiveRule *active)
{
    const Rule *rule = active->rule;
    if (active->repaired || active->severity >= SEVERITY_WARNING) {
        add_to_plan(arena, &policy->guard, active);
    } else if (rule->severity >= SEVERITY_WARNING && !rule->off_by_default && concerns_target(rule, &policy->choices)) {
        ActiveRule *revived = ARENA_NEW(arena, ActiveRule);
        *revived = (ActiveRule){rule, active->number, rule->severity, .lowest_shown = SEVERITY_NEVER};
        add_to_plan(arena, &policy->guard, revived);
    }
}

/* Rules that stop a check outlive their family, but have nothing to say where no check was asked for. */
static bool asks_for_a_check(const ActiveRules *rules)
{
    FOR_EACH(const ActiveRule *const, active, *rules) {
        if (!(*active)->rule->stops_check || (*active)->is_selected || (*active)->severity_is_set)
            return true;
    }
    return false;
}

static uint64_t digest_of_choices(const Choices *choices)
{
    uint64_t digest = digest_of(BYTES_OF(choices->budget), choices->loaders);
    FOR_EACH(const char *const, extension, choices->texture_sources)
        digest = digest_of(text_of(*extension), digest);
    return digest_of(text_of(choices->profile->name), digest);
}

const Policy *policy_of(Arena *arena, const Catalog *catalog, const Choices *choices)
{
    Policy *policy = ARENA_NEW(arena, Policy);
    policy->choices = *choices;
    policy->digest = digest_of_choices(choices);
    policy->rules.count = catalog->entries.count;
    policy->rules.items = ARENA_ARRAY(arena, ActiveRule, catalog->entries.count);
    for (size_t i = 0; i < catalog->entries.count; i++) {
        ActiveRule *active = &policy->rules.items[i];
        *active = activate(&catalog->entries.items[i], choices);
        active->number = i;
        bool has_work = !active->rule->is_set_up || active->rule->is_set_up(choices);
        bool is_for_review = choices->reviewing && active->severity && rule_compares(active->rule);
        bool runs = has_work && (rule_is_shown(active) || active->repaired || is_for_review);
        if (runs)
            add_to_plan(arena, &policy->plan, active);
        if (runs && !rule_compares(active->rule))
            policy->digest = digest_of_number(i << 8 | active->severity << 1 | active->severity_is_set, policy->digest);
        if (choices->fixing && has_work)
            add_to_guard(arena, policy, active);
    }
    if (!asks_for_a_check(&policy->plan.game_data))
        policy->plan.game_data.count = 0;
    return policy;
}

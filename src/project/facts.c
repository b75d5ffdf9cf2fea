#include "project/facts.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct FileFacts {
    Facts facts;
    size_t holders; /* leases, and the store */
    bool is_stored;
    char location[];
} FileFacts;

static const Fact *find_from(const Fact *fact, uint64_t premise)
{
    while (fact && fact->premise != premise)
        fact = fact->next;
    return fact;
}

const Fact *fact_find(const Facts *facts, FactKind kind, uint64_t premise)
{
    return find_from(facts->newest[kind], premise);
}

/* Drops all, or all but the newest of each kind. */
static void prune(Facts *facts, bool drops_all);

// NOLINTNEXTLINE(misc-no-recursion): an archive's members have no members
static void release_fact(Fact *fact)
{
    for (size_t i = 0; i < fact->member_count; i++)
        prune(&fact->members[i], true);
    Arena arena = fact->arena;
    arena_release(&arena);
}

// NOLINTNEXTLINE(misc-no-recursion): the same
static void prune(Facts *facts, bool drops_all)
{
    for (FactKind kind = 0; kind < FACT_KINDS; kind++) {
        Fact *fact = facts->newest[kind];
        if (fact && !drops_all) {
            for (size_t i = 0; i < fact->member_count; i++)
                prune(&fact->members[i], false);
            fact = fact->next;
            facts->newest[kind]->next = NULL;
        }
        for (Fact *next; fact; fact = next) {
            next = fact->next;
            release_fact(fact);
        }
    }
}

const Fact *fact_add(Facts *facts, Fact draft)
{
    Fact *fact = ARENA_NEW(&draft.arena, Fact);
    *fact = draft;
    fact->next = facts->newest[draft.kind];
    do {
        const Fact *earlier = find_from(fact->next, draft.premise);
        if (earlier) {
            release_fact(fact);
            return earlier;
        }
    } while (!atomic_compare_exchange_weak(&facts->newest[draft.kind], &fact->next, fact));
    return fact;
}

static void let_go(FileFacts *file)
{
    if (--file->holders == file->is_stored)
        prune(&file->facts, !file->is_stored);
    if (!file->holders)
        free(file);
}

static void drop_from_store(FileFacts *file)
{
    file->is_stored = false;
    let_go(file);
}

static bool is_current(Tree *tree, const FileFacts *file)
{
    FileStatus now = {0};
    for (FactKind kind = 0; kind < FACT_KINDS; kind++) {
        for (const Fact *fact = file->facts.newest[kind]; fact; fact = fact->next) {
            if ((!now.kind && tree_status(tree, file->location, &now)) || !file_is_unchanged(&now, &fact->status) ||
                fact->status.is_recent)
                return false;
        }
    }
    return now.kind;
}

static void enter(FactStore *store, FileFacts *file)
{
    store->by_location.exact_case = true;
    name_map_add(&store->by_location, &store->arena, text_of(file->location), file);
    VECTOR_PUSH(&store->arena, &store->files, file);
}

void fact_store_refresh(FactStore *store)
{
    FactStore fresh = {store->tree, .serials = store->serials};
    FOR_EACH(FileFacts *const, file, store->files) {
        if (is_current(store->tree, *file))
            enter(&fresh, *file);
    }
    /* Only now, so that the store stays whole if memory runs out. */
    FOR_EACH(FileFacts *const, file, store->files) {
        if (!name_map_find(&fresh.by_location, text_of((*file)->location)))
            drop_from_store(*file);
    }
    arena_release(&store->arena);
    *store = fresh;
}

void fact_store_close(FactStore *store)
{
    FOR_EACH(FileFacts *const, file, store->files)
        drop_from_store(*file);
    arena_release(&store->arena);
}

static FileFacts *file_facts(FactStore *store, const char *location)
{
    size_t size = strlen(location) + 1;
    FileFacts *file = memory_allocate(sizeof *file + size);
    *file = (FileFacts){.facts.serial = ++store->serials};
    memcpy(file->location, location, size);
    return file;
}

static Facts *hold(FactLease *lease, FileFacts *file)
{
    VECTOR_PUSH(lease->arena, &lease->held, file);
    file->holders++;
    return &file->facts;
}

Facts *facts_of_none(FactLease *lease)
{
    return hold(lease, file_facts(lease->store, ""));
}

Facts *facts_of(FactLease *lease, const Source *source)
{
    FactStore *store = lease->store;
    if (source->tree != store->tree)
        return facts_of_none(lease);
    FileFacts *file = name_map_find(&store->by_location, text_of(source->location));
    if (!file) {
        file = file_facts(store, source->location);
        enter(store, file);
        file->holders = file->is_stored = true;
    }
    return hold(lease, file);
}

void fact_lease_end(FactLease *lease)
{
    FOR_EACH(FileFacts *const, file, lease->held)
        let_go(*file);
    lease->held.count = 0;
}

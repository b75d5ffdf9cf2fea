/* What has been learned of files. A fact is worked out when it is first asked for, and then serves every snapshot and
 * every run that has the same file. This is the only cache. */
#pragma once

#include "base/name_map.h"
#include "store/source.h"

typedef enum FactKind {
    FACT_OUTLINE,
    FACT_FINDINGS, /* that a model shows alone */
    FACT_FINGERPRINT,
    FACT_IMAGE,
    FACT_DEFINES,
    FACT_READING,
    FACT_INDEX,
    FACT_ARCHIVE,
    FACT_KINDS,
} FactKind;

/* Its maker fills in all but `next`, and allocates the value in the fact's own arena. */
typedef struct Fact {
    FactKind kind;
    uint64_t premise; /* a digest of what else than the file's bytes it depends on */
    void *value;
    FileStatus status; /* of the file, as it was read */
    Arena arena;
    struct Facts *members; /* of an archive */
    size_t member_count;
    struct Fact *next; /* of its kind */
} Fact;

/* Of one file, with one contents. Any thread may find and add facts. */
typedef struct Facts {
    Fact *_Atomic newest[FACT_KINDS];
    uint64_t serial; /* no other file or contents has it */
} Facts;

/* NULL if it is not known yet. */
const Fact *fact_find(const Facts *facts, FactKind kind, uint64_t premise);

/* Takes over the draft's arena. If another thread was quicker, it returns that one's fact, so that all go on with the
 * same objects. */
NEVER_NULL const Fact *fact_add(Facts *facts, Fact draft);

/* The facts that outlast a run: those of the files of one tree. A zeroed one keeps nothing. */
typedef struct FactStore {
    Tree *tree;
    Arena arena;
    NameMap by_location;
    VECTOR(struct FileFacts *) files;
    uint64_t serials;
} FactStore;

/* Forgets the files that have changed since they were read. */
void fact_store_refresh(FactStore *store);
void fact_store_close(FactStore *store);

/* Keeps all facts alive that a run has been given. Start with `FactLease lease = {arena, store}`. For one thread. */
typedef struct FactLease {
    Arena *arena;
    FactStore *store;
    VECTOR(struct FileFacts *) held;
} FactLease;

/* The store's, if the file lies in its tree; else new ones. */
NEVER_NULL Facts *facts_of(FactLease *lease, const Source *source);
NEVER_NULL Facts *facts_of_none(FactLease *lease);

void fact_lease_end(FactLease *lease);

/* The disk, threads and git, as a run borrows them. */
#include "config/host.h"

#include "host/parallel.h"
#include "host/revisions.h"
#include "host/system.h"

W3dlintWorkspace *w3dlint_open_disk(const W3dlintHooks *hooks)
{
    return library_open((Host){disk_tree(), system_core_count(), system_path, parallel_for, revisions_open,
                               revisions_close, git_sparse_files, checkout_describe, checkout_attributes,
                               checkout_install_hook, file_may_run},
                        hooks);
}

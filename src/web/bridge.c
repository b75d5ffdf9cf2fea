/* Joins the library's callbacks to the worker's functions, since JavaScript cannot make a C function pointer. */
#include "web/bridge.h"

W3dlintWorkspace *bridge_open(void)
{
    return w3dlint_open(&(W3dlintHooks){NULL, page_out_of_memory, page_notice, page_progress});
}

const char *bridge_add(W3dlintWorkspace *workspace, const char *path, uint64_t size, void *file)
{
    return w3dlint_add_reader(workspace, path, size, page_read, file);
}

const char *bridge_read_file(W3dlintWorkspace *workspace, const char *path)
{
    return w3dlint_read_file(workspace, path, page_receive, NULL);
}

const char *bridge_write(W3dlintRun *run, const char *format)
{
    return w3dlint_write(run, format, page_receive, NULL);
}

const char *bridge_list_members(W3dlintWorkspace *workspace, const char *path)
{
    return w3dlint_list_members(workspace, path, page_member, NULL);
}

const char *bridge_list_changes(W3dlintRun *run)
{
    return w3dlint_list_changes(run, page_change, NULL);
}

const char *bridge_list_checked(W3dlintRun *run)
{
    return w3dlint_list_checked(run, page_checked, NULL);
}

const char *bridge_list_news(W3dlintRun *run, const W3dlintRun *earlier)
{
    return w3dlint_list_news(run, earlier, page_news, NULL);
}

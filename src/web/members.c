/* Tells the page where an archive's members lie, so that it can draw and repair them as loose files. */
#include "store/archive.h"
#include "store/overlay.h"
#include "web/bridge.h"

const char *bridge_list_members(uint64_t size, void *file)
{
    static const char location[] = "/archive";
    Overlay overlay;
    Archive archive = {0};
    overlay_open(&overlay, NULL);
    Failure failure = overlay_promise(&overlay, location, size, page_read, file);
    if (!failure)
        failure = archive_open(&overlay.arena, &(Source){&overlay.tree, location, location, KIND_ARCHIVE}, &archive);
    FOR_EACH(const ArchiveMember, member, archive.members) {
        if (member_is_usable(&archive, member))
            page_member(member->name, member->entry->data.offset, member->entry->data.size);
    }
    overlay_close(&overlay);
    return failure;
}

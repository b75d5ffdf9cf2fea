#include "project/namesakes.h"

#include "base/path.h"
#include "base/text.h"

/* With its last slash. */
static Bytes folder_of(const char *location)
{
    return (Bytes){(const uint8_t *)location, (size_t)(path_name(location) - location)};
}

static int by_folder(const void *a, const void *b)
{
    const ProjectFile *first = *(ProjectFile *const *)a;
    const ProjectFile *second = *(ProjectFile *const *)b;
    int order = ORDER_OF(first->is_excluded, second->is_excluded);
    order = order ? order : text_compare(folder_of(first->source.location), folder_of(second->source.location));
    return order ? order : strcmp(first->source.location, second->source.location);
}

void namesakes_sort(Namesakes *all)
{
    VECTOR_SORT(all->files, by_folder);
    FOR_EACH(ProjectFile *const, file, all->files)
        all->included += !(*file)->is_excluded;
}

/* How many have a folder whose first `length` letters compare with the wanted one below `bound`. */
static size_t count_below(FileRange files, Bytes wanted, size_t length, int bound)
{
    size_t low = 0;
    for (size_t high = files.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (text_compare(bytes_slice(folder_of(files.items[middle]->source.location), 0, length), wanted) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static FileRange matching(FileRange files, Bytes folder, size_t length)
{
    size_t first = count_below(files, folder, length, 0);
    return (FileRange){files.items + first, count_below(files, folder, length, 1) - first};
}

static FileRange right_in(FileRange files, Bytes folder)
{
    return matching(files, folder, SIZE_MAX);
}

static FileRange beneath(FileRange files, Bytes folder)
{
    return matching(files, folder, folder.size);
}

ProjectFile *namesake_like(const Namesakes *all, const char *location)
{
    const FileRange parts[] = {{all->files.items, all->included},
                               {all->files.items + all->included, all->files.count - all->included}};
    ProjectFile *found = NULL;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        FileRange there = right_in(parts[i], folder_of(location));
        FOR_EACH(ProjectFile *const, file, there)
            found = !found || strcmp((*file)->source.location, location) == 0 ? *file : found;
    }
    return found;
}

FileRange nearest_namesakes(const Namesakes *all, const char *location)
{
    FileRange files = {all->files.items, all->included ? all->included : all->files.count};
    Bytes folder = folder_of(location);
    FileRange nearest = right_in(files, folder);
    for (; !nearest.count && folder.size; folder.size--) {
        if (folder.data[folder.size - 1] == '/')
            nearest = beneath(files, folder);
    }
    return nearest.count ? nearest : files;
}

bool files_are_identical(const ProjectFile *first, const ProjectFile *second)
{
    const Fingerprint *one = file_fingerprint(first);
    const Fingerprint *other = file_fingerprint(second);
    return one && other && one->whole == other->whole;
}

/* For each file, how many in a row from there are identical. */
static const size_t *count_copies(Arena *kept, const Namesakes *all)
{
    size_t *copies = ARENA_ARRAY(kept, size_t, all->files.count);
    for (size_t i = all->files.count; i-- > 0;) {
        bool goes_on = i + 1 < all->files.count && files_are_identical(all->files.items[i], all->files.items[i + 1]);
        copies[i] = goes_on ? copies[i + 1] + 1 : 1;
    }
    return copies;
}

ProjectFile *take_with_copies(Arena *kept, FileRange *range)
{
    ProjectFile *first = range->items[0];
    Namesakes *all = first->namesakes;
    const size_t *copies = all->copies; /* gcc 12 does not load it atomically where it is subscripted */
    if (!copies && range->count > 1)
        all->copies = copies = count_copies(kept, all);
    size_t taken = copies ? copies[range->items - all->files.items] : 1;
    taken = taken < range->count ? taken : range->count;
    *range = (FileRange){range->items + taken, range->count - taken};
    return first;
}

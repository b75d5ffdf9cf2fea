#include "formats/game_ini/collector.h"

/* Each look of a window is a line "IMAGE: Name, COLOR: ...", and the first of nine stands after its key:
 * GameWindowManagerScript.cpp, parseDrawData. */
void collect_window_images(IniCollector *collector, const IniFile *file)
{
    const Bytes label = text_of("IMAGE:");
    IniReader reader = ini_reader(file->bytes, INI_GENERALS);
    for (IniLine line; ini_next_line(&reader, &line);) {
        Bytes first = bytes_start_with(line.key, label) ? line.key : ini_first_word(&line);
        if (!bytes_start_with(first, label))
            continue;
        Bytes rest = bytes_from(line.whole, bytes_offset(line.whole, first) + label.size);
        Bytes name = text_next_word(&rest);
        if (name.size && !bytes_equal(name, text_of("NoImage")))
            ini_add_name(collector, (IniName){.kind = NAME_MAPPED_IMAGE, .is_certain = true}, NO_BYTES,
                         &(IniWord){name, ini_place(file, line.number, name)});
    }
}

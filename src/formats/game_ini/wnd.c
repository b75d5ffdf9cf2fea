#include "formats/game_ini/wnd.h"

#include "base/text.h"

/* Each look of a window is a line "IMAGE: Name, COLOR: ...", and the first of nine stands behind its key:
 * GameWindowManagerScript.cpp, parseDrawData. */
IniNames window_images(Arena *arena, const IniText *text, const IniBlock *owner, const IniListener *listener)
{
    const Bytes label = text_of("IMAGE:");
    IniNames names = {0};
    Bytes key = NO_BYTES;
    IniReader reader = ini_reader(text->bytes);
    Lookout lookout = lookout_on(listener, text->bytes);
    for (IniLine line; ini_next_key(&reader, &line);) {
        Bytes rest = line.value;
        Bytes first = line.key;
        if (!bytes_start_with(first, label)) {
            key = line.key;
            first = ini_next_word(&rest);
        }
        if (bytes_start_with(first, label)) {
            rest = bytes_from(line.whole, bytes_offset(line.whole, first) + label.size);
            Bytes name = text_next_word(&rest);
            if (name.size && !bytes_equal(name, text_of("NoImage")))
                VECTOR_PUSH(
                    arena, &names,
                    (IniName){NAME_MAPPED_IMAGE, key, ini_word(text, line.number, name), owner, .is_certain = true});
        }
        if (lookout_passes(&lookout, line.whole))
            mention_slice(listener, text, line.number, bytes_start_with(first, label) ? rest : line.value, owner);
    }
    return names;
}

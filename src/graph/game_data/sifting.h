/* Decides, while a file is read, which objects' Draw modules are worth joining to their art. */
#pragma once

#include "graph/game_data/game_data.h"

/* Start with `Sifter sifter = {from, detail, art_words}`. */
typedef struct Sifter {
    const Viewpoint *from;
    Detail detail;
    const ArtWords *art_words; /* with DETAIL_WORDS */
    Names unchecked;           /* in scratch memory, with repeats */
    Bytes latest_stem;         /* of those */
} Sifter;

/* For the request that reads the file. */
DrawFilter sifter_filter(Sifter *sifter);

/* What a name that resolves to nothing most likely meant. Each answer is empty if nothing is alike enough. */
#pragma once

#include "project/resolve.h"

/* The project's names, sorted when the first suggestion needs them. A zeroed one is ready for any thread. */
typedef struct Dictionaries {
    struct Dictionary *_Atomic newest;
} Dictionaries;

/* An object's full name. `miss` is what resolve_object gave. */
Bytes suggest_object(const Viewpoint *from, W3dNamespace names, Bytes name, const Resolution *miss);

/* The name of an image file of any format, without folders. */
Bytes suggest_texture(const Viewpoint *from, Bytes name);

/* The stem of the one model, or image, that this stem can only be a slip for. */
Bytes stem_surely_meant(const Viewpoint *from, FileKind kind, Bytes stem);

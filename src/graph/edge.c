#include "graph/edge.h"

#include "base/text.h"

const char *edge_noun(const Edge *edge)
{
    static const char *const nouns[] = {
        [EDGE_SKELETON] = "skeleton",   [EDGE_PART] = "part",
        [EDGE_BASE] = "base model",     [EDGE_POSE] = "pose",
        [EDGE_TEXTURE] = "texture",     [EDGE_MODEL] = "model",
        [EDGE_ANIMATION] = "animation", [EDGE_DEFINITION] = "definition",
        [EDGE_BONE] = "bone",           [EDGE_WORD] = "word",
    };
    return edge->is_alpha_map ? "alpha map" : nouns[edge->kind];
}

bool edge_finds_bone(const Edge *edge, Bytes bone)
{
    Bytes rest = bytes_from(bone, edge->name.size);
    uint64_t number = 0;
    return text_equal(bytes_slice(bone, 0, edge->name.size), edge->name) &&
           (!rest.size || edge->ini->match == MATCHES_AS_PREFIX ||
            (edge->ini->match == MATCHES_NUMBERED && text_to_number(rest, UINT32_MAX, &number)));
}

bool edge_finds_parts(const Edge *edge)
{
    const IniName *name = edge->ini;
    return !name->is_drawn || (name->role != DRAW_PARTICLE_BONE && name->role != DRAW_MOVING_BONE);
}

static Resolution *place_resolution(Arena *arena, Resolution resolution)
{
    Resolution *copy = ARENA_NEW(arena, Resolution);
    *copy = resolution;
    return copy;
}

/* A mod's files name the same art of the base game again and again. */
const Resolution *keep_resolution(const Viewpoint *from, Resolution resolution)
{
    NameMap *misses = !resolution.file && !resolution.outline && !resolution.is_own ? from->misses : NULL;
    const Resolution *kept = misses ? name_map_find(misses, resolution.file_name) : NULL;
    if (kept && kept->presence == resolution.presence && kept->in_base == resolution.in_base)
        return kept;
    resolution.file_name = arena_copy(from->kept, resolution.file_name);
    kept = place_resolution(from->kept, resolution);
    if (misses)
        name_map_add(misses, from->kept, kept->file_name, kept);
    return kept;
}

static Span span_of(const Source *file, NameField field)
{
    return (Span){file, field.offset, field.size, field.room};
}

/* Such a part belongs in the same file, even if that has been renamed. */
static bool bears_name_of(const OutlineObject *user, Bytes part)
{
    return (user->id == W3D_HLOD || user->id == W3D_HMODEL) && text_equal(text_before(part, '.'), user->name);
}

typedef void EdgeTaker(const Viewpoint *from, Edge edge, Resolution target, Edges *edges);

/* A proxy is a label for the level editor, which may put a model of that name in its place. */
static void walk_object(const Viewpoint *from, const Source *file, const OutlineObject *user, EdgeTaker *take,
                        Edges *edges)
{
    Edge edge = {EDGE_SKELETON, CERTAIN, user->skeleton, span_of(file, user->skeleton_field), {user->noun, user->name},
                 .object = user};
    if (user->skeleton.size)
        take(from, edge, resolve_object(from, W3D_NAMESPACE_HIERARCHIES, user->skeleton), edges);
    FOR_EACH(const OutlinePart, part, user->parts) {
        edge.kind = outline_is_morph(user) ? EDGE_POSE : part->role == W3D_ROLE_BASE ? EDGE_BASE : EDGE_PART;
        edge.name = part->name;
        edge.at = span_of(file, part->field);
        Resolution target = resolve_object(from, edge_namespace(&edge), part->name);
        bool is_certain = part->role != W3D_ROLE_PROXY && (target.is_own || !bears_name_of(user, part->name));
        edge.certainty = is_certain ? CERTAIN : MAY_BE;
        take(from, edge, target, edges);
    }
}

static void take_any(const Viewpoint *from, Edge edge, Resolution target, Edges *edges)
{
    edge.target = place_resolution(from->arena, target);
    VECTOR_PUSH(from->arena, edges, edge);
}

static void take_outward(const Viewpoint *from, Edge edge, Resolution target, Edges *edges)
{
    if (!target.file_name.size)
        return;
    edge.target = keep_resolution(from, target);
    VECTOR_PUSH(from->arena, edges, edge);
}

void add_object_edges(const Viewpoint *from, const Source *file, const OutlineObject *user, Edges *edges)
{
    walk_object(from, file, user, take_any, edges);
}

static void add_texture_edges(const Viewpoint *from, const Source *file, Edges *edges)
{
    bool is_ms3d = file->kind == KIND_MS3D;
    NameMap targets = {.exact_case = is_ms3d};
    FOR_EACH(const OutlineTexture, texture, from->outline->textures) {
        const Resolution *target = name_map_find(&targets, texture->name);
        Edge edge = {EDGE_TEXTURE,
                     CERTAIN,
                     texture->name,
                     span_of(file, texture->field),
                     {texture->user_noun, texture->user},
                     target,
                     .is_repeat = target != NULL,
                     .is_alpha_map = texture->is_alpha_map};
        if (!target) {
            edge.target =
                keep_resolution(from, is_ms3d ? resolve_beside(from, texture->name)
                                              : resolve_texture(from, texture->name,
                                                                texture->is_bump_map ? LOADS_BUMP_MAP : LOADS_TEXTURE));
            name_map_add(&targets, from->arena, texture->name, edge.target);
        }
        VECTOR_PUSH(from->arena, edges, edge);
    }
}

Edges model_edges(const Viewpoint *from, const Source *file)
{
    Edges edges = {0};
    FOR_EACH(const OutlineObject, object, from->outline->objects)
        walk_object(from, file, object, take_outward, &edges);
    add_texture_edges(from, file, &edges);
    return edges;
}

/* Describes a W3D mesh or box. Values are tied to the corners of triangles and ids to what they stand for, so that the
 * order of vertices, triangles and materials drops out. */
#include "diff/describing.h"

#include "formats/w3d/box.h"
#include "formats/w3d/mesh.h"
#include "formats/w3d/texture_names.h"

enum {
    MOST_SPREADS = 64, /* each costs a walk over the triangles; further arrays are taken as they are stored */
    INFLUENCE_SECOND_BONE = 2,
    INFLUENCE_SECOND_WEIGHT = 6,
    FULL_WEIGHT = 100,
    BOX_ATTRIBUTES = 4,
    BOX_COLOR = 40,
};

typedef struct Flag {
    uint32_t mask;
    uint32_t value;
    const char *name;
} Flag;

#define BIT(bit, name)                                                                                                 \
    {                                                                                                                  \
        bit, bit, name                                                                                                 \
    }
#define COLLISION_FLAGS                                                                                                \
    BIT(0x10, "physical collision"), BIT(0x20, "projectile collision"), BIT(0x40, "vis collision"),                    \
        BIT(0x80, "camera collision"), BIT(0x100, "vehicle collision")

static const Flag box_flags[] = {BIT(1, "oriented"), BIT(2, "aligned"), COLLISION_FLAGS};

static const Flag mesh_flags[] = {
    COLLISION_FLAGS,
    BIT(W3D_MESH_HIDDEN, "hidden"),
    BIT(W3D_MESH_TWO_SIDED, "two-sided"),
    BIT(W3D_MESH_CASTS_SHADOW, "casts shadow"),
    BIT(0x10000000, "shatterable"),
    BIT(0x20000000, "N-patchable"),
    {W3D_MESH_GEOMETRY_BITS, 0x10000, "camera-aligned"},
    {W3D_MESH_GEOMETRY_BITS, W3D_MESH_GEOMETRY_SKIN, "skin"},
    {W3D_MESH_GEOMETRY_BITS, 0x60000, "camera-oriented"},
};

/* What each id of one kind stands for. */
typedef VECTOR(uint64_t) Palette;

typedef struct Describer {
    Arena *arena;
    Feature *feature;
    const W3dMesh *mesh;
    const Feature *skeleton;
    Spread by_vertex, by_triangle;
    size_t spreads;
    Trait *materials;
    Trait *assignment;
    Palette vertex_materials, shaders, textures, shader_materials;
    const char *place; /* " in pass 1, stage 2", or "" */
} Describer;

static void state_flags(Feature *feature, uint32_t attributes, const Flag *flags, size_t count)
{
    Names names = {0};
    for (const Flag *flag = flags; flag != flags + count; flag++) {
        if ((attributes & flag->mask) != flag->value)
            continue;
        VECTOR_PUSH(feature->arena, &names, text_of(flag->name));
        attributes &= ~flag->mask;
    }
    if (attributes)
        VECTOR_PUSH(feature->arena, &names, text_of(arena_format(feature->arena, "0x%X", attributes)));
    state_names(feature, ASPECT_FLAGS, "flags", names);
}

static void state_vector(Feature *feature, const char *label, Vec3 vector)
{
    Trait *trait = trait_of(feature, ASPECT_GEOMETRY, label);
    trait->text = vector_in_words(feature->arena, vector);
    trait_add_floats(trait, BYTES_OF(vector));
}

void describe_w3d_box(Feature *feature, const W3dObject *object)
{
    Bytes record = object->chunk->payload;
    state_vector(feature, "centre", w3d_box(object).center);
    state_vector(feature, "extent", w3d_box(object).extent);
    state_flags(feature, bytes_u32(record, BOX_ATTRIBUTES), box_flags, COUNT_OF(box_flags));
    trait_add_bytes(trait_of(feature, ASPECT_SETTINGS, "colour"), bytes_slice(record, BOX_COLOR, RGB_SIZE));
}

static void lay_out_triangles(Describer *self)
{
    uint32_t count = self->mesh->triangles.count;
    size_t corners = (size_t)count * CORNERS;
    Vec3 *positions = ARENA_ARRAY(self->arena, Vec3, corners);
    uint32_t *vertices = ARENA_ARRAY(self->arena, uint32_t, corners);
    uint32_t *triangles = ARENA_ARRAY(self->arena, uint32_t, corners);
    for (size_t i = 0; i < corners; i++) {
        triangles[i] = (uint32_t)(i / CORNERS);
        vertices[i] = w3d_triangle(self->mesh, triangles[i]).corners[i % CORNERS];
        positions[i] = w3d_vertex(self->mesh, vertices[i]);
    }
    self->by_vertex = (Spread){positions, vertices, count};
    self->by_triangle = (Spread){positions, triangles, count};
}

static Trait *add_spread(Describer *self, Aspect aspect, const char *label, Spread spread, uint32_t width)
{
    spread.width = width;
    self->spreads++;
    if (*self->place) /* one pass may lose an array that another still has */
        self->assignment->exact += digest_of_name(text_of(label)) ^ digest_of_name(text_of(self->place));
    return spread_over(self->feature, aspect, arena_format(self->arena, "%s%s", label, self->place), spread);
}

static void describe_vectors(Describer *self, const char *label, const W3dChunk *chunk)
{
    Trait *trait = add_spread(self, ASPECT_GEOMETRY, label, self->by_vertex, sizeof(Vec3) / sizeof(float));
    trait_add_floats(trait, chunk->payload);
}

static void describe_surfaces(Describer *self)
{
    Trait *trait = add_spread(self, ASPECT_GEOMETRY, "surface types", self->by_triangle, VALUES_IN_A_TAG);
    for (uint32_t i = 0; i < self->mesh->triangles.count; i++)
        trait_add_tag(trait, w3d_triangle(self->mesh, i).surface);
}

/* The fields of a second bone are padding in a mesh that has no second set of vertices. */
static void describe_skin(Describer *self)
{
    const W3dMesh *mesh = self->mesh;
    bool has_second =
        w3d_child(mesh->object->chunk, W3D_SECONDARY_VERTICES) || mesh->object->version >= W3D_VERSION(5, 0);
    Trait *trait = add_spread(self, ASPECT_GEOMETRY, "skin weights", self->by_vertex, 2 * VALUES_IN_A_TAG + 1);
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        Bytes record = record_at(mesh->influences, i);
        uint16_t weight = has_second ? bytes_u16(record, INFLUENCE_SECOND_WEIGHT) : 0;
        trait_add_tag(trait, bone_identity(self->skeleton, w3d_skin_bone(mesh, i)));
        trait_add_tag(trait, weight ? bone_identity(self->skeleton, bytes_u16(record, INFLUENCE_SECOND_BONE)) : 0);
        trait_add_value(trait, (float)weight / FULL_WEIGHT);
    }
    size_t corners = (size_t)self->by_vertex.triangles * CORNERS;
    uint32_t *bones = ARENA_ARRAY(self->arena, uint32_t, corners);
    for (size_t i = 0; i < corners; i++)
        bones[i] = w3d_skin_bone(mesh, self->by_vertex.picks[i]);
    self->feature->corner_bones = bones;
}

static void describe_colors(Describer *self, const char *label, const W3dChunk *chunk)
{
    Records colors = w3d_records(chunk);
    uint32_t width = w3d_is(chunk, W3D_DCG) ? colors.stride : RGB_SIZE;
    Trait *trait = add_spread(self, ASPECT_MAPPING, label, self->by_vertex, width);
    for (uint32_t i = 0; i < colors.count; i++) {
        for (uint32_t channel = 0; channel < width; channel++)
            trait_add_value(trait, (float)bytes_u8(record_at(colors, i), channel) / UINT8_MAX);
    }
}

static void describe_coordinates(Describer *self, const W3dChunk *chunk)
{
    Spread spread = self->by_vertex;
    Bytes own_picks = w3d_payload(w3d_child(w3d_parent(chunk), W3D_PER_FACE_TEXCOORD_IDS));
    if (own_picks.size) {
        uint32_t *picks = ARENA_ARRAY(self->arena, uint32_t, (size_t)spread.triangles * CORNERS);
        for (size_t i = 0; i < (size_t)spread.triangles * CORNERS; i++)
            picks[i] = bytes_u32(own_picks, i * sizeof *picks);
        spread.picks = picks;
    }
    trait_add_floats(add_spread(self, ASPECT_MAPPING, "texture coordinates", spread, 2), chunk->payload);
}

static uint64_t meaning_of(const Palette *palette, Records ids, uint32_t element)
{
    Bytes record = record_at(ids, element);
    uint32_t id = ids.stride == sizeof(uint16_t) ? bytes_u16(record, 0) : bytes_u32(record, 0);
    return id < palette->count ? palette->items[id] : id;
}

/* One id for all is the same as that id for each. */
static void describe_ids(Describer *self, const char *label, const W3dChunk *chunk, const Palette *palette)
{
    Records ids = w3d_records(chunk);
    uint32_t alike = 1;
    while (alike < ids.count && meaning_of(palette, ids, alike) == meaning_of(palette, ids, 0))
        alike++;
    if (alike >= ids.count) {
        self->assignment->exact += digest_of_number(meaning_of(palette, ids, 0), digest_of_name(text_of(self->place)));
        return;
    }
    Spread spread = chunk->type->count == W3D_COUNT_VERTICES ? self->by_vertex : self->by_triangle;
    Trait *trait = add_spread(self, ASPECT_MAPPING, label, spread, VALUES_IN_A_TAG);
    trait->follows |= self->assignment->follows;
    for (uint32_t i = 0; i < ids.count; i++)
        trait_add_tag(trait, meaning_of(palette, ids, i));
}

static void add_to_palette(Describer *self, Palette *palette, const Trait *definition, uint64_t textures)
{
    uint64_t digest = trait_digest(definition);
    self->materials->exact += digest;
    FOR_EACH(const TraitSetting, setting, definition->settings)
        VECTOR_PUSH(self->arena, &self->materials->settings, *setting);
    VECTOR_PUSH(self->arena, palette, digest + textures);
}

static void define_children(Describer *self, Palette *palette, const W3dChunk *list)
{
    W3D_FOR_CHILDREN(child, list) {
        Trait definition = {self->arena};
        uint64_t textures = 0;
        trait_add_chunk(&definition, child);
        W3D_FOR_SUBTREE(chunk, child)
            textures += digest_of_name(w3d_texture_name(chunk));
        add_to_palette(self, palette, &definition, textures);
    }
}

static void define_shaders(Describer *self, const W3dChunk *chunk)
{
    Records shaders = w3d_records(chunk);
    for (uint32_t i = 0; i < shaders.count; i++) {
        Trait definition = {self->arena};
        trait_add_record(&definition, chunk->type, chunk->type->element, record_at(shaders, i));
        add_to_palette(self, &self->shaders, &definition, 0);
    }
}

static void define_materials(Describer *self, const W3dChunk *owner)
{
    self->vertex_materials = self->shaders = self->textures = self->shader_materials = (Palette){0};
    W3D_FOR_CHILDREN(chunk, owner) {
        if (w3d_is(chunk, W3D_VERTEX_MATERIALS) || w3d_is(chunk, W3D_MATERIALS3))
            define_children(self, &self->vertex_materials, chunk);
        else if (w3d_is(chunk, W3D_TEXTURES))
            define_children(self, &self->textures, chunk);
        else if (w3d_is(chunk, W3D_SHADER_MATERIALS))
            define_children(self, &self->shader_materials, chunk);
        else if (w3d_is(chunk, W3D_SHADERS))
            define_shaders(self, chunk);
    }
}

static void describe_array(Describer *self, const W3dChunk *chunk)
{
    if (!chunk->type || self->spreads >= MOST_SPREADS) {
        add_to_settings(self->feature, chunk);
        return;
    }
    // clang-format off
    switch (chunk->type->id) {
    case W3D_VERTEX_NORMALS:
    case W3D_SURRENDER_NORMALS:   describe_vectors(self, "normals", chunk); break;
    case W3D_SECONDARY_VERTICES:  describe_vectors(self, "second set of vertices", chunk); break;
    case W3D_SECONDARY_NORMALS:   describe_vectors(self, "second set of normals", chunk); break;
    case W3D_VERTEX_INFLUENCES:   describe_skin(self); break;
    case W3D_TEXCOORDS:
    case W3D_STAGE_TEXCOORDS:     describe_coordinates(self, chunk); break;
    case W3D_VERTEX_COLORS:
    case W3D_DCG:                 describe_colors(self, "vertex colours", chunk); break;
    case W3D_DIG:                 describe_colors(self, "vertex lighting", chunk); break;
    case W3D_SCG:                 describe_colors(self, "specular colours", chunk); break;
    case W3D_PER_TRI_MATERIALS:
    case W3D_VERTEX_MATERIAL_IDS: describe_ids(self, "use of vertex materials", chunk, &self->vertex_materials); break;
    case W3D_SHADER_IDS:          describe_ids(self, "use of shaders", chunk, &self->shaders); break;
    case W3D_TEXTURE_IDS:         describe_ids(self, "use of textures", chunk, &self->textures); break;
    case W3D_SHADER_MATERIAL_IDS: describe_ids(self, "use of effects", chunk, &self->shader_materials); break;
    case W3D_MESH_USER_TEXT:
    case W3D_DEFORM:
    case W3D_PS2_SHADERS:
    case W3D_LIGHTMAP_UV:         add_to_settings(self->feature, chunk); break;
    default:                      break; /* described already, or it follows from what is */
    }
    // clang-format on
}

static void describe_pass(Describer *self, const W3dChunk *pass, const char *place)
{
    uint32_t stages = 0;
    W3D_FOR_CHILDREN(chunk, pass) {
        self->place = place;
        if (!w3d_is(chunk, W3D_TEXTURE_STAGE)) {
            describe_array(self, chunk);
            continue;
        }
        self->place = ++stages > 1 ? arena_format(self->arena, "%s, stage %u", place, stages) : place;
        W3D_FOR_CHILDREN(array, chunk)
            describe_array(self, array);
    }
    self->place = "";
}

/* `owner` is the mesh, or one of its prelit variants. */
static void describe_materials(Describer *self, const W3dChunk *owner, const char *variant)
{
    define_materials(self, owner);
    uint32_t passes = 0;
    W3D_FOR_CHILDREN(chunk, owner) {
        if (w3d_is(chunk, W3D_MATERIAL_PASS))
            describe_pass(self, chunk, arena_format(self->arena, " in pass %u%s", ++passes, variant));
        else
            describe_array(self, chunk);
    }
}

void describe_w3d_mesh(Feature *feature, const W3dMesh *mesh, const Feature *skeleton)
{
    const W3dChunk *top = mesh->object->chunk;
    Describer self = {feature->arena, feature, mesh, skeleton, .place = ""};
    self.materials = trait_of(feature, ASPECT_MATERIAL, "materials");
    self.assignment = trait_of(feature, ASPECT_MAPPING, "use of materials");
    self.assignment->follows = ASPECT_TEXTURES | ASPECT_MATERIAL;

    lay_out_triangles(&self);
    state_shape(feature, self.by_vertex);
    state(feature, ASPECT_GEOMETRY, "vertices", "%u", mesh->vertices.count)->follows = ASPECT_TRIANGLES;
    describe_surfaces(&self);
    state_flags(feature, mesh->attributes, mesh_flags, COUNT_OF(mesh_flags));
    state(feature, ASPECT_FLAGS, "sort level", "%d", bytes_i32(mesh->header, W3D_MESH_SORT_LEVEL));
    state(feature, ASPECT_MATERIAL, "passes", "%u", w3d_count_children(top, W3D_MATERIAL_PASS));

    describe_materials(&self, top, "");
    W3D_FOR_CHILDREN(chunk, top) {
        if (chunk->id >= W3D_PRELIT_UNLIT && chunk->id <= W3D_PRELIT_LIGHTMAP_MULTI_TEXTURE)
            describe_materials(&self, chunk,
                               arena_format(feature->arena, " of %s", w3d_chunk_name(feature->arena, chunk)));
    }
}

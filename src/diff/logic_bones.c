/* An object's behaviours ask all its Draw modules for a bone, so each bone that an object names counts for each of its
 * models. */
#include "diff/logic_bones.h"

#include "base/text.h"

enum {
    NUMBER_DIGITS = 2,       /* as in MUZZLE01 */
    MOST_OF_AN_OBJECT = 256, /* models; it keeps their product with its bones small */
};

/* Names, each of which may be followed by a number. */
static const char placed_names[] =
    "FirePoint Station ExitStart ExitEnd ExitBone DockStart DockAction DockEnd DockWaiting HeliPark SpawnPoint "
    "PARA_COG PARA_ATTCH PARA_MAN RopeStart RopeEnd Target_Left Target_Right Muzzle WeaponA "
    /* by custom */
    "MuzzleFX FireFX WeaponB WeaponC Turret TurretEL Arrow Arrow_";
static const char counted_names[] = "Smoke Fire Steam Spray WaterSpray WaterSprayBig Propeller";

/* The names in one block. */
typedef struct GameObject {
    Names models;
    NameMap known_models;
    NameMap known_bones[BONE_PLACED + 1];
} GameObject;

static Bytes key_of(Arena *arena, Bytes model, Bytes bone)
{
    return text_of(arena_format(arena, "%s %s", arena_string(arena, model), arena_string(arena, bone)));
}

static void raise_use(Arena *arena, NameMap *map, Bytes name, LogicUse use)
{
    LogicUse *known = name_map_entry(map, arena, name, sizeof *known);
    *known = use > *known ? use : *known;
}

static void keep_bone(Arena *arena, Arena *scratch, LogicBones *bones, const Edge *bone, const GameObject *object)
{
    LogicUse use = bone->ini->use == BONE_PLACED ? LOGIC_PLACED : LOGIC_COUNTED;
    raise_use(arena, &bones->in_any_model, bone->name, use);
    for (size_t i = 0; i < object->models.count && i < MOST_OF_AN_OBJECT; i++)
        raise_use(arena, &bones->by_model, key_of(scratch, object->models.items[i], bone->name), use);
}

static void keep_file(Arena *arena, Arena *scratch, LogicBones *bones, const Node *node)
{
    NameMap by_name = {0};
    FOR_EACH_EDGE(edge, node, EDGES_OF_DRAWN | EDGES_THAT_REPEAT) {
        if (edge->kind == EDGE_ANIMATION && edge->block->object && edge->block->object->reads_last_frame)
            raise_use(arena, &bones->read_at_end, edge->name, LOGIC_PLACED);
        if (edge->kind != EDGE_MODEL)
            continue;
        bones->has_game_data = true;
        GameObject *object = name_map_entry(&by_name, scratch, edge->user.name, sizeof *object);
        if (!name_map_add(&object->known_models, scratch, edge->name, object))
            VECTOR_PUSH(scratch, &object->models, edge->name);
    }
    FOR_EACH_EDGE(edge, node, EDGES_OF_BONES) {
        name_map_add(&bones->named, arena, edge->name, bones);
        if (edge->ini->use == BONE_COSMETIC || edge->ini->is_implied)
            continue;
        GameObject *object = name_map_find(&by_name, edge->user.name);
        if (object && !name_map_add(&object->known_bones[edge->ini->use], scratch, edge->name, object))
            keep_bone(arena, scratch, bones, edge, object);
    }
}

const LogicBones *logic_bones_of(Arena *arena, const Graph *graph)
{
    LogicBones *bones = ARENA_NEW(arena, LogicBones);
    Arena scratch = {0};
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        arena_reset(&scratch);
        keep_file(arena, &scratch, bones, graph_node(graph, file));
    }
    arena_release(&scratch);
    return bones;
}

static Bytes without_number(Bytes name)
{
    uint64_t number = 0;
    bool is_numbered =
        name.size > NUMBER_DIGITS && text_to_number(bytes_from(name, name.size - NUMBER_DIGITS), UINT64_MAX, &number);
    return is_numbered ? bytes_slice(name, 0, name.size - NUMBER_DIGITS) : name;
}

static LogicUse use_in_project(const LogicBones *bones, Arena *scratch, Bytes model, Bytes bone)
{
    const LogicUse *use = model.size ? name_map_find(&bones->by_model, key_of(scratch, model, bone))
                                     : name_map_find(&bones->in_any_model, bone);
    return use ? *use : LOGIC_UNUSED;
}

LogicUse logic_use_of(const LogicBones *bones, Arena *scratch, Bytes model, Bytes bone)
{
    Bytes stem = without_number(bone);
    if (text_is_listed(placed_names, stem) || text_starts_with(bone, "Runway"))
        return LOGIC_PLACED;
    LogicUse plain = use_in_project(bones, scratch, model, bone);
    LogicUse numbered = use_in_project(bones, scratch, model, stem);
    LogicUse use = plain > numbered ? plain : numbered;
    return use || !text_is_listed(counted_names, stem) ? use : LOGIC_COUNTED;
}

bool game_data_names_bone(const LogicBones *bones, Bytes bone)
{
    return name_map_find(&bones->named, bone) || name_map_find(&bones->named, without_number(bone));
}

/* Skins: meshes whose vertices follow bones. The index family holds their bone numbers against the skeleton. */
#include "rules/mesh/family.h"

enum {
    FULL_WEIGHT = 100,
    TOLERATED_ERROR = 10, /* Blender's exporter normalises only beyond this */
    TRUNCATED_WEIGHT = 99 /* exporters cut off the fractions of both shares */
};

static void check_influences(Lint *lint, const W3dMesh *mesh)
{
    if (w3d_has_skin_type(mesh) && mesh->vertices.count && !mesh->influences.count &&
        mesh->object->version >= W3D_FIRST_VERSION_WITH_GEOMETRY)
        report(lint, mesh_field(mesh, W3D_MESH_ATTRIBUTES), "it is a skin, but none of its %u vertices has a bone",
               mesh->vertices.count);
}

static const Rule skin_without_bones = {
    .id = "mesh/skin-without-bones",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A skin has no vertex influences",
    .meaning = "The mesh has the geometry type of a skin, but no VERTEX_INFLUENCES chunk.",
    .effect = "The game files it as rigid but draws it as a skin, which corrupts memory.",
    .evidence = "dx8renderer.cpp: DX8MeshRendererClass::Register_Mesh_Type; mesh.cpp: MeshClass::Render",
    .remedy = "Bind the mesh to its bones, or export it as a normal mesh.",
    .check.mesh = check_influences,
};

static void check_skin_type(Lint *lint, const W3dMesh *mesh)
{
    if (mesh->influences.count && !w3d_has_skin_type(mesh) && mesh->object->version >= W3D_FIRST_VERSION_WITH_GEOMETRY)
        report(lint, mesh_field(mesh, W3D_MESH_ATTRIBUTES), "its vertices have bones, but it is not marked as a skin");
}

static const Rule unmarked_skin = {
    .id = "mesh/unmarked-skin",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A mesh has vertex influences, but not the geometry type of a skin",
    .meaning = "Influences make any mesh a skin, whatever its header says.",
    .effect = "The game draws it as a skin. Tools that go by the header misplace its vertices.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_influences",
    .remedy = "Nothing needs to be done for the game. For other tools, export it again as a skin.",
    .check.mesh = check_skin_type,
};

/* Max's exporter sorts a skin by its bones, and its artists do bind vertices to the root. Blender's does neither. */
static void check_root_vertices(Lint *lint, const W3dMesh *mesh)
{
    bool is_past_root = false;
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        uint32_t bone = w3d_skin_bone(mesh, i);
        if (!bone && is_past_root && !w3d_influence(mesh, i).second_bone)
            report(lint, record_at(mesh->influences, i), "vertex %u follows no bone but the root", i);
        is_past_root |= bone != 0;
    }
}

static const Rule partly_unskinned = {
    .id = "mesh/partly-unskinned",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .summary = "Some vertices of a skin follow no bone",
    .meaning = "Before its version 0.6.7, Blender's exporter gave the root every vertex whose first vertex group was "
               "not spelled exactly like a bone. Vertices on the root that come before all others, as Max writes them, "
               "are taken to be meant.",
    .effect = "Those vertices stay behind when the others move, and stretch their triangles.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_influences",
    .remedy = "Put them in a vertex group with the name of a bone, and export again.",
    .check.mesh = check_root_vertices,
};

static void check_weights(Lint *lint, const W3dMesh *mesh)
{
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        uint32_t sum = (uint32_t)influence.weight + influence.second_weight;
        if ((sum >= TRUNCATED_WEIGHT && sum <= FULL_WEIGHT) || !sum)
            continue;
        bool is_slight = sum >= FULL_WEIGHT - TOLERATED_ERROR && sum <= FULL_WEIGHT + TOLERATED_ERROR;
        report_as(lint, is_slight ? SEVERITY_INFO : SEVERITY_WARNING, record_at(mesh->influences, i),
                  "the weights of vertex %u add up to %u%%, not 100%%", i, sum);
    }
}

static const Rule weight_sum = {
    .id = "mesh/weight-sum",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .games = GAMES_LATER,
    .shows_its_game = true,
    .summary = "A vertex's two bone weights do not add up to 100%",
    .meaning = "Weights add up to 100, to 99 after rounding, or to 0 where one bone has the vertex. Exporters drop a "
               "third bone without sharing out its weight. From 90 to 110 it is a note. Renegade, Generals and Zero "
               "Hour do not read weights.",
    .effect = "A game that blends two bones may pull the vertex out of place.",
    .remedy = "Limit each vertex to two bones and normalise the weights (in Blender, Weights > Limit Total, then "
              "Normalize All), and export again.",
    .check.mesh = check_weights,
};

static void check_second_positions(Lint *lint, const W3dMesh *mesh)
{
    if (!w3d_survey(lint->arena, mesh)->has_second_weights || w3d_child(mesh->object->chunk, W3D_SECONDARY_VERTICES))
        return;
    for (uint32_t i = 0, shared = 0; i < mesh->influences.count; i++) {
        if (!w3d_influence(mesh, i).second_weight)
            continue;
        if (!shared++)
            report(lint, record_at(mesh->influences, i),
                   "vertex %u has a second bone, but the mesh has no positions relative to second bones", i);
        mark(lint, (Element){ELEMENT_VERTEX, i});
    }
}

static const Rule no_second_positions = {
    .id = "mesh/no-second-positions",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .games = GAMES_LATER,
    .shows_its_game = true,
    .summary = "A skin gives weight to second bones, but has no positions for them",
    .meaning = "BFME's exporters store each vertex of such a skin twice, once relative to each of its bones.",
    .effect = "What BFME and W3D Hub do without the second positions is not known.",
    .remedy = "Export the skin again with a tool that writes them, or bind each vertex to one bone.",
    .check.mesh = check_second_positions,
};

static void check_second_bones(Lint *lint, const W3dMesh *mesh)
{
    if ((lint->profile->traits & TRAIT_TWO_BONE_SKINS) || !w3d_survey(lint->arena, mesh)->has_second_weights)
        return;
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        if (influence.second_weight && influence.second_bone != influence.bone)
            report(lint, record_at(mesh->influences, i),
                   "vertex %u gives %u%% of its weight to a second bone, but %s uses only one", i,
                   influence.second_weight, lint->profile->title);
    }
}

static const Rule second_bone_ignored = {
    .id = "mesh/second-bone-ignored",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .games = GAMES_PUBLISHED,
    .summary = "A skin blends two bones, but the game uses one",
    .meaning = "Renegade, Generals and Zero Hour read only the first bone of each vertex. This is reported when "
               "`--game` names one of them.",
    .effect = "The vertex follows its first bone alone, so joints bend more sharply than in Max or Blender.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_influences",
    .remedy = "Bind each vertex to one bone (in Blender, Weights > Limit Total with a limit of 1), and export again.",
    .check.mesh = check_second_bones,
};

const RuleGroup mesh_skin_rules = RULE_GROUP(&skin_without_bones, &unmarked_skin, &partly_unskinned, &weight_sum,
                                             &no_second_positions, &second_bone_ignored);

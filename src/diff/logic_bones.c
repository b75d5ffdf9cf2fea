/* An object's behaviours ask all its Draw modules for a bone, so each bone that an object names counts for each of its
 * models. */
#include "diff/logic_bones.h"

#include "base/text.h"
#include "graph/game_data/reading.h"

enum {
    NUMBER_DIGITS = 2,       /* as in MUZZLE01 */
    MOST_OF_AN_OBJECT = 256, /* models or bones; it keeps their product small */
};

/* Names, each of which may be followed by a number. */
static const char placed_names[] =
    "FirePoint Station ExitStart ExitEnd ExitBone DockStart DockAction DockEnd DockWaiting HeliPark SpawnPoint "
    "PARA_COG PARA_ATTCH PARA_MAN RopeStart RopeEnd Target_Left Target_Right Muzzle WeaponA "
    /* by custom */
    "MuzzleFX FireFX WeaponB WeaponC Turret TurretEL Arrow Arrow_";
static const char counted_names[] = "Smoke Fire Steam Spray WaterSpray WaterSprayBig Propeller";

/* Keys whose values name bones, besides those that the scan for Draw modules knows. */
static const char placing_keys[] =
    "AttachToBoneInAnotherModule ExitBone SpawnPointBoneName YardBonePrefix VisibleDropBoneBaseName "
    "OuterEffectBoneName SpecialObjectAttachToBone Runway1Spaces Runway1Takeoff Runway1Landing Runway1Taxi "
    "Runway1Creation Runway2Spaces Runway2Takeoff Runway2Landing Runway2Taxi Runway2Creation";

typedef struct NameSet {
    VECTOR(Bytes) list;
    NameMap known;
} NameSet;

typedef struct GameObject {
    NameSet models, animations;
    NameSet bones[LOGIC_PLACED + 1];
    bool reads_last_frame;
} GameObject;

/* Of one file. */
typedef struct Scanner {
    Arena *scratch;
    const NameMap *placing_keys;
    NameMap by_name;
    VECTOR(GameObject *) objects;
} Scanner;

static bool is_listed(const char *list, Bytes name)
{
    for (Bytes rest = text_of(list); rest.size;) {
        if (text_equal(text_next(&rest, ' '), name))
            return true;
    }
    return false;
}

static void note(Scanner *scanner, NameSet *set, Bytes name)
{
    if (name.size && set->list.count < MOST_OF_AN_OBJECT && !name_map_add(&set->known, scanner->scratch, name, set))
        VECTOR_PUSH(scanner->scratch, &set->list, name);
}

static GameObject *object_named(Scanner *scanner, Bytes name)
{
    GameObject *object = name_map_find(&scanner->by_name, name);
    if (!object) {
        object = ARENA_NEW(scanner->scratch, GameObject);
        name_map_add(&scanner->by_name, scanner->scratch, name, object);
        VECTOR_PUSH(scanner->scratch, &scanner->objects, object);
    }
    return object;
}

static void scan_module(Scanner *scanner, const DrawModule *module)
{
    GameObject *object = object_named(scanner, module->owner);
    FOR_EACH(const DrawUse, use, module->uses) {
        if (use->role == DRAW_MODEL)
            note(scanner, &object->models, use->name);
        else if (use->role == DRAW_ANIMATION)
            note(scanner, &object->animations, use->name);
        else if (use->role == DRAW_TURRET || use->role == DRAW_LAUNCH_BONE)
            note(scanner, &object->bones[LOGIC_PLACED], use->name);
        else if (use->role == DRAW_EFFECT_BONE)
            note(scanner, &object->bones[LOGIC_COUNTED], use->name);
    }
}

/* What follows a label such as "Bone:", with or without a blank. */
static Bytes labelled(Bytes words, const char *label)
{
    for (Bytes word = ini_next_word(&words); word.size; word = ini_next_word(&words)) {
        if (text_starts_with(word, label))
            return word.size > strlen(label) ? bytes_from(word, strlen(label)) : ini_next_word(&words);
    }
    return NO_BYTES;
}

/* "Bone:N RandomBone:Yes OCL:X" draws a random number if the bone exists, and creates objects where it is. */
static void scan_labels(Scanner *scanner, GameObject *object, Bytes words)
{
    note(scanner, &object->bones[LOGIC_PLACED], labelled(words, "PassengerBone:"));
    if (labelled(words, "OCL:").size)
        note(scanner, &object->bones[LOGIC_PLACED], labelled(words, "Bone:"));
    else if (text_is(labelled(words, "RandomBone:"), "Yes"))
        note(scanner, &object->bones[LOGIC_COUNTED], labelled(words, "Bone:"));
}

static void scan_other_lines(Scanner *scanner, Bytes text)
{
    GameObject *object = object_named(scanner, text_of(""));
    IniReader reader = ini_reader(text);
    for (IniLine line; ini_next_line(&reader, &line);) {
        Bytes words = line.value;
        if (text_is(line.key, "Object") || text_is(line.key, "ChildObject") || text_is(line.key, "ObjectReskin")) {
            if (bytes_find(words, '=') == words.size) /* "Object = X" is a field */
                object = object_named(scanner, ini_next_word(&words));
        } else if (name_map_find(scanner->placing_keys, line.key)) {
            for (Bytes word = ini_next_word(&words); word.size; word = ini_next_word(&words))
                note(scanner, &object->bones[LOGIC_PLACED], word);
        } else if (text_is(line.key, "Flags")) {
            for (Bytes word = ini_next_word(&words); word.size; word = ini_next_word(&words))
                object->reads_last_frame |= text_is(word, "PRISTINE_BONE_POS_IN_FINAL_FRAME");
        } else if (bytes_find(words, ':') < words.size) {
            scan_labels(scanner, object, words);
        }
    }
}

static Bytes key_of(Arena *arena, Bytes model, Bytes bone)
{
    return text_of(arena_format(arena, "%s %s", arena_string(arena, model), arena_string(arena, bone)));
}

static void raise_use(Arena *arena, NameMap *map, Bytes name, LogicUse use)
{
    LogicUse *known = name_map_find(map, name);
    if (!known) {
        known = ARENA_NEW(arena, LogicUse);
        name_map_add(map, arena, arena_copy(arena, name), known);
    }
    *known = use > *known ? use : *known;
}

static void keep_object(Arena *arena, Arena *scratch, LogicBones *bones, const GameObject *object)
{
    for (LogicUse use = LOGIC_COUNTED; use <= LOGIC_PLACED; use++) {
        FOR_EACH(const Bytes, bone, object->bones[use].list) {
            raise_use(arena, &bones->in_any_model, *bone, use);
            FOR_EACH(const Bytes, model, object->models.list)
                raise_use(arena, &bones->by_model, key_of(scratch, *model, *bone), use);
        }
    }
    FOR_EACH(const Bytes, animation, object->animations.list) {
        if (object->reads_last_frame)
            raise_use(arena, &bones->read_at_end, *animation, LOGIC_PLACED);
    }
}

const LogicBones *logic_bones_of(Arena *arena, const Project *project)
{
    LogicBones *bones = ARENA_NEW(arena, LogicBones);
    const Macros *macros = macros_of(arena, project);
    NameMap keys = {0};
    for (Bytes rest = text_of(placing_keys); rest.size;)
        name_map_add(&keys, arena, text_next(&rest, ' '), placing_keys);

    Arena scratch = {0};
    Buffer text = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        FileStatus status;
        if (file->source.kind != KIND_GAME_INI || file->is_sealed ||
            source_read(&file->source, TEXT_SIZE_LIMIT, &text, &status))
            continue;
        arena_reset(&scratch);
        Scanner scanner = {&scratch, &keys};
        IniReading reading = ini_read(&scratch, project, macros, &file->source, buffer_bytes(&text));
        FOR_EACH(const DrawModule, module, reading.modules)
            scan_module(&scanner, module);
        if (reading.modules.count)
            scan_other_lines(&scanner, buffer_bytes(&text));
        FOR_EACH(GameObject *const, object, scanner.objects)
            keep_object(arena, &scratch, bones, *object);
    }
    buffer_release(&text);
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
    if (is_listed(placed_names, stem) || text_starts_with(bone, "Runway"))
        return LOGIC_PLACED;
    LogicUse plain = use_in_project(bones, scratch, model, bone);
    LogicUse numbered = use_in_project(bones, scratch, model, stem);
    LogicUse use = plain > numbered ? plain : numbered;
    return use || !is_listed(counted_names, stem) ? use : LOGIC_COUNTED;
}

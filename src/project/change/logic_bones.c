/* The scan needs no grammar: within one object, each bone on a key that logic reads counts for each model. */
#include "project/change/logic_bones.h"

#include "base/path.h"
#include "base/text.h"

enum {
    NUMBER_DIGITS = 2,       /* as in MUZZLE01 */
    MOST_OF_AN_OBJECT = 128, /* models or bones; it keeps their product small */
};

#define INI_SIZE_LIMIT (UINT64_C(64) << 20)

/* Names, each of which may be followed by a number. */
static const char placed_names[] =
    "FirePoint Station ExitStart ExitEnd ExitBone DockStart DockAction DockEnd DockWaiting HeliPark SpawnPoint "
    "PARA_COG PARA_ATTCH PARA_MAN RopeStart RopeEnd Target_Left Target_Right Muzzle WeaponA "
    /* by custom */
    "MuzzleFX FireFX WeaponB WeaponC Turret TurretEL Arrow Arrow_";
static const char counted_names[] = "Smoke Fire Steam Spray WaterSpray WaterSprayBig Propeller";

/* Keys whose values name bones. A weapon's slot among them is taken for one, which does no harm. */
static const char placing_keys[] =
    "Turret TurretPitch AltTurret AltTurretPitch WeaponLaunchBone AttachToBoneInAnotherModule ExitBone "
    "SpawnPointBoneName YardBonePrefix VisibleDropBoneBaseName OuterEffectBoneName SpecialObjectAttachToBone "
    "Runway1Spaces Runway1Takeoff Runway1Landing Runway1Taxi Runway1Creation "
    "Runway2Spaces Runway2Takeoff Runway2Landing Runway2Taxi Runway2Creation";
static const char counting_keys[] = "WeaponFireFXBone WeaponRecoilBone WeaponMuzzleFlash";

typedef struct Mention {
    Bytes bone;
    LogicUse use;
} Mention;

typedef struct Scanner {
    Arena *arena;
    LogicBones *bones;
    NameMap keys; /* their uses */
    Bytes models[MOST_OF_AN_OBJECT];
    Mention mentions[MOST_OF_AN_OBJECT];
    size_t model_count, mention_count;
} Scanner;

static bool is_listed(const char *list, Bytes name)
{
    for (Bytes rest = text_of(list); rest.size;) {
        if (text_equal(text_next(&rest, ' '), name))
            return true;
    }
    return false;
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

static void close_object(Scanner *scanner)
{
    Arena scratch = {0};
    for (const Mention *mention = scanner->mentions; mention != scanner->mentions + scanner->mention_count; mention++) {
        raise_use(scanner->arena, &scanner->bones->in_any_model, mention->bone, mention->use);
        for (size_t i = 0; i < scanner->model_count; i++)
            raise_use(scanner->arena, &scanner->bones->by_model, key_of(&scratch, scanner->models[i], mention->bone),
                      mention->use);
    }
    scanner->model_count = scanner->mention_count = 0;
    arena_release(&scratch);
}

static void note_model(Scanner *scanner, Bytes model)
{
    for (size_t i = 0; i < scanner->model_count; i++) {
        if (text_equal(scanner->models[i], model))
            return;
    }
    if (scanner->model_count < MOST_OF_AN_OBJECT)
        scanner->models[scanner->model_count++] = model;
}

static void note_bone(Scanner *scanner, Bytes bone, LogicUse use)
{
    for (size_t i = 0; i < scanner->mention_count; i++) {
        if (scanner->mentions[i].use == use && text_equal(scanner->mentions[i].bone, bone))
            return;
    }
    if (bone.size && scanner->mention_count < MOST_OF_AN_OBJECT)
        scanner->mentions[scanner->mention_count++] = (Mention){bone, use};
}

static bool separates(uint8_t byte)
{
    return byte <= ' ' || byte == '=' || byte == ':' || byte == '"';
}

/* Empty at the end of the line, or at a comment. */
static Bytes next_word(Bytes *rest)
{
    while (rest->size && separates(rest->data[0]))
        *rest = bytes_from(*rest, 1);
    size_t length = 0;
    while (length < rest->size && !separates(rest->data[length]))
        length++;
    Bytes word = bytes_slice(*rest, 0, length);
    *rest = bytes_from(*rest, length);
    return text_starts_with(word, "//") || text_starts_with(word, "--") ? NO_BYTES : word;
}

/* "Bone:N RandomBone:Yes OCL:X" draws a random number if the bone exists, and creates objects where it is. */
static void scan_labelled_bone(Scanner *scanner, Bytes rest)
{
    Bytes label = next_word(&rest);
    if (!text_is(label, "Bone") && !text_is(label, "PassengerBone"))
        return;
    Bytes bone = next_word(&rest);
    LogicUse use = text_is(label, "PassengerBone") ? LOGIC_PLACED : LOGIC_UNUSED;
    for (Bytes word = next_word(&rest); word.size; word = next_word(&rest)) {
        if (text_is(word, "OCL"))
            use = LOGIC_PLACED;
        else if (!use && text_is(word, "RandomBone") && text_is(next_word(&rest), "Yes"))
            use = LOGIC_COUNTED;
    }
    if (use)
        note_bone(scanner, bone, use);
}

static void scan_line(Scanner *scanner, Bytes line)
{
    Bytes rest = line;
    Bytes key = next_word(&rest);
    const LogicUse *use = name_map_find(&scanner->keys, key);
    if (use) {
        for (Bytes word = next_word(&rest); word.size; word = next_word(&rest))
            note_bone(scanner, word, *use);
    } else if (text_is(key, "Model")) {
        note_model(scanner, next_word(&rest));
    } else if (!text_is(key, "Object") && !text_is(key, "ChildObject") && !text_is(key, "ObjectReskin")) {
        scan_labelled_bone(scanner, rest);
    } else if (bytes_find(line, '=') == line.size) { /* "Object = X" is a field */
        close_object(scanner);
    }
}

const LogicBones *logic_bones_of(Arena *arena, Project *project)
{
    Scanner scanner = {arena, ARENA_NEW(arena, LogicBones)};
    for (Bytes rest = text_of(placing_keys); rest.size;)
        raise_use(arena, &scanner.keys, text_next(&rest, ' '), LOGIC_PLACED);
    for (Bytes rest = text_of(counting_keys); rest.size;)
        raise_use(arena, &scanner.keys, text_next(&rest, ' '), LOGIC_COUNTED);

    Buffer contents = {0};
    FOR_EACH(const ProjectFile, file, *project_files(project)) {
        FileStatus status;
        bool is_data = file->source.kind == KIND_GAME_INI || text_is(path_extension(file->source.path), ".inc");
        if (!is_data || file->is_sealed || source_read(&file->source, INI_SIZE_LIMIT, &contents, &status))
            continue;
        for (Bytes rest = text_without_byte_order_mark(buffer_bytes(&contents)); rest.size;)
            scan_line(&scanner, text_before(text_next(&rest, '\n'), ';'));
        close_object(&scanner);
    }
    buffer_release(&contents);
    return scanner.bones;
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

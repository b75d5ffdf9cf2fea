/* The frames that BFME's game data names. The retail animations are left alone: a mod cannot mend them. */
#include "rules/ini/family.h"

/* Of the animations that the frame may be meant for. NULL if one of them is not the project's. */
static const Resolution *longest_animation(const GameData *data, const IniFrame *frame)
{
    const Resolution *longest = NULL;
    for (uint32_t i = frame->first_name; i < frame->end_name; i++) {
        const IniName *name = &data->contents->names.items[i];
        if (name->kind != NAME_ANIMATION)
            continue;
        const Resolution *target = data->targets[ini_asset_at(data->contents, name->text)];
        if (!target || target->presence != PRESENCE_FOUND || !target->file || !target->object->frame_count)
            return NULL;
        longest = longest && longest->object->frame_count >= target->object->frame_count ? longest : target;
    }
    return longest;
}

static void check_frames(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    const Resolution *target = NULL;
    FOR_EACH(const IniFrame, frame, data->contents->frames) {
        bool shares_state = frame != data->contents->frames.items && frame->first_name == frame[-1].first_name &&
                            frame->end_name == frame[-1].end_name;
        target = shares_state ? target : longest_animation(data, frame);
        if (!target || frame->number <= target->object->frame_count)
            continue;
        Bytes name = text_after(target->object->name, '.');
        if (!is_news(lint, &seen, "animation", name, text_of(arena_format(lint->arena, "%u", frame->number))))
            continue;
        report_at(lint, 0, 1, place_of(frame->place), "%s names frame %u, but the animation has only %u frames",
                  shown(lint, ini_text_at(data->contents, frame->key)), frame->number, target->object->frame_count);
        blame_file(lint, &target->file->source, "animation %s has only %u frames, but game data names later ones",
                   shown(lint, name), target->object->frame_count);
    }
}

static const Rule frame_past_end = {
    .id = "ini/frame-past-end",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .games = GAME_BFME | GAME_BFME2,
    .shows_its_game = true,
    .summary = "Game data names a frame that its animation does not have",
    .meaning = "This covers `FrameForPristineBonePositions`, `FXEvent` and `AnimationSound`, for the project's own "
               "animations. Of several in one state, the longest counts. A number that equals the count of frames is "
               "accepted. Such lines are usually copied from a unit with a longer animation.",
    .effect = "That frame never comes, so the sound or effect is probably lost, or a shot starts from another pose.",
    .evidence = "The animation's header; the engine is not public",
    .remedy = "Look for the right frame with `w3dlint --picture MODEL --animation FILE --frame N`.",
    .check.game_data = check_frames,
};

const RuleGroup ini_frame_rules = RULE_GROUP(&frame_past_end);

/* All that a Draw module of Generals and Zero Hour may hold, as the parse tables of their source have it. */
#pragma once

#include "base/vector.h"
#include "formats/game_ini/keys.h"

/* The tables that a module is made of; and that of its states. */
typedef enum FieldTable {
    IN_STATE = 1 << 0,
    IN_MODEL = 1 << 1,
    IN_TREADS = 1 << 2,
    IN_WHEELS = 1 << 3,
    IN_TRUCK = 1 << 4,
    IN_LASER = 1 << 5,
    IN_STREAM = 1 << 6,
    IN_TREE = 1 << 7,
    IN_PROP = 1 << 8,
    IN_SCIENCE = 1 << 9,
    IN_SUPPLY = 1 << 10,
    IN_DEPENDENCY = 1 << 11,
} FieldTable;

typedef enum FieldValue {
    /* Lists of words, which are known in any letter case. */
    VALUE_CONDITIONS,
    VALUE_ANIMATION_FLAGS,
    VALUE_SLOTS,
    VALUE_MODE,
    VALUE_DETAIL,
    VALUE_YES_OR_NO,
    VALUE_LISTS,

    VALUE_SLOT_AND_NAME,
    VALUE_ANYTHING, /* or nothing */
    VALUE_WORD,
    VALUE_TWO_WORDS,
    VALUE_NUMBER,
    VALUE_TWO_NUMBERS,
    VALUE_POSITIVE,
    VALUE_WHOLE,
    VALUE_COLOR,
    VALUE_ANIMATION,
    VALUE_MODULE, /* it is no key, but the type of a module */
} FieldValue;

/* What a key means to the rules on states. */
typedef enum FieldRole {
    FIELD_PLAIN,
    FIELD_DEFAULT_STATE,
    FIELD_STATE,
    FIELD_TRANSITION,
    FIELD_ALIAS,
    FIELD_IGNORED_STATES,
    FIELD_MODEL,
    FIELD_ANIMATION,
    FIELD_IDLE_ANIMATION,
    FIELD_MODE,
    FIELD_TRANSITION_KEY,
} FieldRole;

typedef struct DrawField {
    const char *words;
    FieldValue value;
    FieldTable tables; /* that have the key, or that the module has */
    FieldRole role;
    bool is_zero_hours;
} DrawField;

typedef SLICE(const DrawField) DrawFields;

/* The keys and modules; and the words of the lists, whose `value` names their list. */
DrawFields draw_fields(void);
DrawFields draw_list_words(void);

typedef struct ListWord {
    const DrawField *row;
    uint32_t number; /* in its list */
} ListWord;

void draw_fields_enter(Arena *arena, IniKeys *keys);

/* NULL if the list has no such word. */
const ListWord *list_word_named(const IniKeys *keys, FieldValue list, Bytes word);

/* The syntax of one line of a w3dlint.ini. What its words mean is for settings.c. */
#pragma once

#include "base/arena.h"

typedef enum SettingsLineKind {
    SETTINGS_LINE_EMPTY,
    SETTINGS_LINE_SECTION, /* [name] */
    SETTINGS_LINE_PAIR,    /* name = value, or name: value */
} SettingsLineKind;

/* Its parts are trimmed and free of comments, and keep their quotes. Either may be empty. */
typedef struct SettingsLine {
    SettingsLineKind kind;
    Bytes name;
    Bytes value;
} SettingsLine;

MUST_USE Failure settings_line_read(Bytes text, SettingsLine *line);

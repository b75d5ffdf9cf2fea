/* The one function of inih that w3dlint calls, for Windows, where the build has no inih to link. It covers what the
 * settings hand over: whole lines, trimmed, whose section the caller keeps track of.
 * ci/project/check-windows holds it against the real one. */
#include <ctype.h>
#include <ini.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Up to the first of the stops, or to a semicolon behind a blank, which starts a comment. */
static size_t length_before(const char *text, const char *stops)
{
    size_t length = 0;
    while (!strchr(stops, text[length]) && !(text[length] == ';' && length && isspace((uint8_t)text[length - 1])))
        length++;
    return length;
}

static const char *trimmed(char *text, size_t length)
{
    while (length && isspace((uint8_t)text[length - 1]))
        length--;
    text[length] = '\0';
    while (isspace((uint8_t)*text))
        text++;
    return text;
}

static bool take_line(char *line, ini_handler handler, void *user)
{
    if (strchr(";#", line[0]))
        return true;
    if (line[0] == '[')
        return line[length_before(line, "]")] == ']';
    size_t key_length = length_before(line, "=:");
    if (line[key_length] != '=' && line[key_length] != ':')
        return false;
    char *value = line + key_length + 1;
    return handler(user, "", trimmed(line, key_length), trimmed(value, length_before(value, ""))) != 0;
}

int ini_parse_stream(ini_reader reader, void *stream, ini_handler handler, void *user)
{
    char line[INI_MAX_LINE];
    int first_faulty = 0;
    for (int number = 1; reader(line, sizeof line, stream); number++) {
        if (!take_line(line, handler, user) && !first_faulty)
            first_faulty = number;
    }
    return first_faulty;
}

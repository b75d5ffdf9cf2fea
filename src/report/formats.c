/* The formats of a report, by name. */
#include "report/results.h"

#include "base/text.h"

const Format *format_named(Bytes name)
{
    static const Format formats[] = {
        {"text", render_text},     {"junit", render_junit},   {"json", render_json}, {"sarif", render_sarif},
        {"github", render_github}, {"gitlab", render_gitlab}, {"html", render_html}, {"markdown", render_markdown},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_is(name, formats[i].name))
            return &formats[i];
    }
    return NULL;
}

/* The pieces of an HTML page. Every text that is not the program's own goes through html_text. */
#pragma once

#include "report/results.h"

/* Takes a printable text. The result may stand in an element, or in an attribute between double quotes. */
NEVER_NULL const char *html_text(Arena *arena, const char *text);

/* The same for an element, with the commands that advice quotes set as code. */
NEVER_NULL const char *html_advice(Arena *arena, const char *advice);

/* All up to the body's first element. */
void html_print_head(const char *title, Buffer *out);

void html_print_legend(Buffer *out);
void html_print_figure(Arena *arena, const Figure *figure, Buffer *out);

#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long line is shown from this many characters before the fault. */
enum { EXCERPT_LEAD = 50 };

static const char *line_start(const Source *source, uint32_t line) {
    const char *at = source->text;
    const char *const end = at + source->length;
    for (; line > 1 && at != NULL; line--) {
        at = memchr(at, '\n', (size_t)(end - at));
        at = at == NULL ? NULL : at + 1;
    }
    return at;
}

static void quote_line(pk_error *error, Place place) {
    const char *at = line_start(place.source, place.line);
    if (at == NULL) {
        return;
    }
    const char *const end = at + strcspn(at, "\n");
    error->caret = MAX(place.column, 1) - 1;
    for (; error->caret > EXCERPT_LEAD && at < end; error->caret--) {
        uint32_t character;
        const size_t length = text_decode(at, (size_t)(end - at), &character);
        at += MAX(length, 1);
    }
    error->caret = MIN(error->caret, EXCERPT_LEAD);
    text_copy_printable(error->excerpt, sizeof error->excerpt, at, (size_t)(end - at));
}

static void describe(pk_error *error, Place place, const char *hint, const char *format,
                     va_list arguments) {
    /* Filled apart from `error`, which the arguments may point into. */
    pk_error made = {.line = place.line, .column = place.column};
    char message[sizeof made.message];
    vsnprintf(message, sizeof message, format, arguments);
    text_copy_printable(made.message, sizeof made.message, message, strlen(message));
    if (hint != NULL) {
        text_copy_printable(made.hint, sizeof made.hint, hint, strlen(hint));
    }
    if (place.source != NULL) {
        const char *const name = place.source->name;
        text_copy_printable(made.file, sizeof made.file, name, strlen(name));
        if (place.line > 0 && place.source->text != NULL) {
            quote_line(&made, place);
        }
    }
    *error = made;
}

void refuse(Job *job, Place place, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(job->error, place, hint, format, arguments);
    va_end(arguments);
    job_stop(job, STOP_REFUSED);
}

void report_bug(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(job->error, NOWHERE, "this is a bug in puzzlekit; please report it with the puzzle",
             format, arguments);
    va_end(arguments);
    job_stop(job, STOP_BUG);
}

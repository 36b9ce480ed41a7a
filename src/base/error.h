/* Refusing input, with the place at fault. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/job.h"

/* Text that a user gave us: a file, or the value of an option. */
typedef struct {
    const char *name;
    const char *text; /* UTF-8, followed by a NUL */
    size_t length;
} Source;

typedef struct {
    const Source *source;  /* NULL for an error that is about no text */
    uint32_t line, column; /* from 1, in characters; 0 for the source as a whole */
} Place;

#define NOWHERE ((Place){0})

/* Stops the job with STOP_REFUSED. The message says what is wrong and the hint what to do; both
 * start in lower case and have no full stop. Users' text may go into either as it is. */
_Noreturn void refuse(Job *job, Place place, const char *hint, const char *format, ...)
    PRINTF_LIKE(4);

/* Stops the job with STOP_BUG. */
_Noreturn void report_bug(Job *job, const char *format, ...) PRINTF_LIKE(2);

#endif

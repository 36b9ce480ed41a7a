/* The person at the terminal: what their screen can show, and progress. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "cli/cli.h"

bool terminal_has_unicode(void);
bool terminal_has_colour(FILE *stream);
/* 0 unless the stream is a terminal. */
uint32_t terminal_width(FILE *stream);

/* Has long work show its progress on standard error, and end when interrupted. */
void terminal_watch(pk_options *options);
void terminal_clear_progress(void);
void terminal_note(const char *sentence);

#endif

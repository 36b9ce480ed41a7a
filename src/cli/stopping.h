/* Ctrl-C and --timeout. The library stops by itself within milliseconds, as a rule. A watchdog ends
 * the process where it cannot: in a read or write that blocks, in one long step of PicoSAT or
 * libyaml, or while a huge answer is being written. */
#ifndef CLI_STOPPING_H
#define CLI_STOPPING_H

#include "cli/cli.h"

/* Catches the signals, and starts the clock unless `timeout` is 0. */
void stopping_start(double timeout);

/* Seconds since then. */
double stopping_elapsed(void);

bool stopping_was_interrupted(void);
/* Whether an interrupt has come since stopping_resume(), which lets a result be written. */
bool stopping_is_due(void);
void stopping_resume(void);

/* The watchdog removes this unfinished file, until it is released. The last one goes first. */
void stopping_guard(const char *draft);
void stopping_release(void);

#endif

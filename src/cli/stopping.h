/* Ctrl-C and --timeout. The library stops by itself within milliseconds, as a rule. A watchdog ends
 * the process where it cannot: in a read or write that blocks, in one long step of PicoSAT or
 * libyaml, or while a huge answer is being written. */
#ifndef CLI_STOPPING_H
#define CLI_STOPPING_H

#include "cli/cli.h"

/* Catches the signals and starts the clock. A `timeout` of 0 is none. */
void stopping_start(double timeout);

/* Seconds since then. */
double stopping_elapsed(void);

bool stopping_was_interrupted(void);
/* Whether this thread's work should end. */
bool stopping_is_due(void);
/* While it is shielded, a thread is left to write what was found before an interrupt. */
void stopping_shield(bool shields);

/* The watchdog removes this unfinished file, until it is released. The last one goes first. */
void stopping_guard(const char *draft);
void stopping_release(void);

#endif

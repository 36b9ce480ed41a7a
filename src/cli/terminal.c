#include "cli/terminal.h"

#include "cli/stopping.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80 };
static const double FIRST_PROGRESS_SECONDS = 1, PROGRESS_SECONDS = 0.2;

static struct {
    uint32_t width;
    double due;
    bool is_on_screen;
} progress;

static const char *setting(const char *name) {
    const char *const value = getenv(name);
    return value != NULL && *value != '\0' ? value : NULL;
}

bool terminal_has_unicode(void) {
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *const locale = setting(NAMES[i]);
        if (locale != NULL) {
            return strcasestr(locale, "UTF-8") != NULL || strcasestr(locale, "UTF8") != NULL;
        }
    }
    return false;
}

bool terminal_has_colour(FILE *stream) {
    const char *const kind = setting("TERM");
    return isatty(fileno(stream)) && setting("NO_COLOR") == NULL &&
           (kind == NULL || strcmp(kind, "dumb") != 0);
}

uint32_t terminal_width(FILE *stream) {
    struct winsize size;
    if (!isatty(fileno(stream))) {
        return 0;
    }
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                            : USUAL_WIDTH;
}

static void show_progress(const char *line) {
    const double now = stopping_elapsed();
    if (progress.width > 0 && now >= progress.due) {
        char whole[256];
        snprintf(whole, sizeof whole, "%.0f s: %s", now, *line != '\0' ? line : "working");
        const int room = (int)progress.width - 1;
        fprintf(stderr, "\r%-*.*s", room, room, whole);
        progress.is_on_screen = true;
        progress.due = now + PROGRESS_SECONDS;
    }
}

void terminal_clear_progress(void) {
    if (progress.is_on_screen) {
        fprintf(stderr, "\r%*s\r", (int)progress.width - 1, "");
        progress.is_on_screen = false;
    }
    progress.due = stopping_elapsed() + FIRST_PROGRESS_SECONDS;
}

static bool monitor(void *context, const char *line) {
    (void)context;
    show_progress(line);
    return !stopping_is_due();
}

void terminal_note(const char *sentence) {
    terminal_clear_progress();
    fprintf(stderr, "puzzlekit: note: %s\n", sentence);
}

static void print_notice(void *context, const char *notice) {
    (void)context;
    terminal_note(notice);
}

void terminal_watch(pk_options *options) {
    progress.width = terminal_width(stderr);
    terminal_clear_progress();
    pk_options_monitor(options, monitor, print_notice, NULL);
}

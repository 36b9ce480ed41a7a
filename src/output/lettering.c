#include "output/lettering.h"

#include "base/text.h"
#include "puzzle/describe.h"

#include <string.h>

enum { LONGEST_MARK = 3, MOST_NAMED = 64 };

/* "F" for "F-pentomino", "7" for "hexomino-7", "d" for "domino". */
static const char *mark_in(Job *job, const char *name) {
    const char *const dash = strrchr(name, '-');
    if (text_width(name) <= LONGEST_MARK) {
        return name;
    }
    if (dash != NULL && dash[1] != '\0' && text_width(dash + 1) <= LONGEST_MARK) {
        return dash + 1;
    }
    uint32_t code;
    return text_copy(job, name, text_decode(name, strlen(name), &code));
}

PieceMarks piece_marks(Job *job, const Tiling *tiling) {
    PieceMarks found = {NEW(job, const char *, tiling->piece_count),
                        tiling->piece_count > MOST_NAMED};
    for (uint32_t i = 0; i < tiling->piece_count && !found.are_numbers; i++) {
        found.marks[i] = mark_in(job, tiling->pieces[i].name);
        for (uint32_t j = 0; j < i; j++) {
            found.are_numbers |= strcmp(found.marks[i], found.marks[j]) == 0;
        }
    }
    for (uint32_t i = 0; i < tiling->piece_count && found.are_numbers; i++) {
        found.marks[i] = text_format(job, "%u", i + 1);
    }
    return found;
}

const char *piece_terms(Job *job, const Piece *piece) {
    return text_format(job, "%s%s%s", describe_supply(job, piece),
                       piece->rotate ? "" : ", no rotation", piece->flip ? "" : ", no flip");
}

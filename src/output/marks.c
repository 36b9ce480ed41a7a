#include "output/marks.h"

static bool names_clues(const Certificate *certificate) {
    return certificate->form == CERTIFICATE_DISTANCE || certificate->form == CERTIFICATE_PARITY;
}

bool marks_are_telling(const Certificate *certificate) {
    const Square period = certificate->marking.period;
    return names_clues(certificate) || certificate->marking.mark_count > 0 ||
           MAX(period.row, MAX(period.column, period.layer)) > 1;
}

static Shade shade_of_clues(Job *job, const Puzzle *puzzle, const Certificate *certificate,
                            Square square) {
    for (const Clue *clue = puzzle->tour.clues; clue < puzzle->tour.clues + puzzle->tour.clue_count;
         clue++) {
        if (square_equal(clue->square, square) &&
            (clue->step == certificate->steps[0] || clue->step == certificate->steps[1])) {
            return (Shade){text_number(job, clue->step), TONE_STRONG};
        }
    }
    const bool is_dark =
        certificate->form == CERTIFICATE_PARITY && marking_at(&certificate->marking, square) == 1;
    return (Shade){NULL, is_dark ? TONE_CONTRAST : TONE_PLAIN};
}

static Shade shade_of_part(Job *job, int32_t part) {
    if (part == PART_REMOVED || part == PART_ALONE) {
        return part == PART_REMOVED ? (Shade){"x", TONE_STRONG} : (Shade){"o", TONE_CONTRAST};
    }
    return (Shade){text_format(job, "%d", part), part % 2 == 1 ? TONE_PLAIN : TONE_CONTRAST};
}

static Shade shade_at(Job *job, const Puzzle *puzzle, const Certificate *certificate,
                      Square square) {
    if (names_clues(certificate)) {
        return shade_of_clues(job, puzzle, certificate, square);
    }
    if (certificate->form == CERTIFICATE_PARTS) {
        return shade_of_part(job, marking_at(&certificate->marking, square));
    }
    if (certificate->form == CERTIFICATE_WEIGHTS) {
        const int32_t weight = marking_at(&certificate->marking, square);
        return (Shade){text_format(job, "%d", weight), weight > 0   ? TONE_STRONG
                                                       : weight < 0 ? TONE_CONTRAST
                                                                    : TONE_PLAIN};
    }
    return marking_find(&certificate->marking, square) != NULL ? (Shade){"!", TONE_STRONG}
                                                               : (Shade){NULL, TONE_PLAIN};
}

const Shade *marks_on_view(Job *job, const View *view, const Certificate *certificate) {
    const Board window = {
        .rows = view->size.row, .columns = view->size.column, .layers = view->size.layer};
    Shade *const shades = NEW(job, Shade, view_volume(view));
    for (Spot spot = 0; spot < view_volume(view); spot++) {
        const bool is_placed = view->puzzle->kind == KIND_TILING && view->patches[spot].is_given &&
                               certificate->form != CERTIFICATE_CLASH;
        shades[spot] = is_placed
                           ? (Shade){"=", TONE_PLAIN}
                           : shade_at(job, view->puzzle, certificate, board_square(&window, spot));
    }
    return shades;
}

const char *marks_key(const Certificate *certificate) {
    static const char *const KEYS[] = {
        [CERTIFICATE_PARTS] =
            "x: taken away; o: a part by itself; a number: the part that it is in",
        [CERTIFICATE_DEAD_ENDS] = "!: a dead end",
        [CERTIFICATE_DISTANCE] = "the two clues",
        [CERTIFICATE_PARITY] = "the two clues",
        [CERTIFICATE_CLASH] = "!: claimed twice",
        [CERTIFICATE_WEIGHTS] = "the number that each cell counts for"};
    return KEYS[certificate->form];
}

/* A certificate as it is drawn on the board, in any format. */
#ifndef OUTPUT_MARKS_H
#define OUTPUT_MARKS_H

#include "base/text.h"
#include "output/view.h"
#include "puzzle/certificate.h"

typedef enum { TONE_PLAIN, TONE_STRONG, TONE_CONTRAST } Tone;

typedef struct {
    const char *sign; /* NULL for none */
    Tone tone;
} Shade;

/* False if every cell would look the same, as when the area is wrong. */
bool marks_are_telling(const Certificate *certificate);

/* The certificate must have passed the verifier. */
Tone marks_tone_at(const Puzzle *puzzle, const Certificate *certificate, Square square);
/* One for each square in view. */
const Shade *marks_on_view(Job *job, const View *view, const Certificate *certificate);

/* What the signs mean. */
const char *marks_key(const Certificate *certificate);

#endif

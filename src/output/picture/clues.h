/* A model's variables laid out in a scene, and the clues that its rules suggest. */
#ifndef OUTPUT_PICTURE_CLUES_H
#define OUTPUT_PICTURE_CLUES_H

#include "output/panel.h"
#include "output/picture/scene.h"

typedef enum { SLOT_NUMBER, SLOT_SHADE, SLOT_ACROSS, SLOT_DOWN } SlotKind;

/* Where a variable is drawn. */
typedef struct {
    SlotKind kind;
    const Panel *panel;
    bool is_given;
    Point corner; /* the top left of a square, or the start of an edge */
} Slot;

/* Rules of a familiar shape get their usual marks: a sudoku's boxes, a cage and its sum, a sign
 * between neighbours, a nonogram's runs, and the number in a slitherlink's square. */
void picture_model_clues(Scene *scene, const Model *model, const Slot *slots);

#endif

/* Lettering made of strokes, so that a PNG needs no font file. */
#ifndef OUTPUT_PICTURE_FONT_H
#define OUTPUT_PICTURE_FONT_H

#include "output/picture/scene.h"

/* A line with round ends. */
typedef struct {
    double x1, y1, x2, y2, width;
} Stroke;

typedef void StrokeReader(Stroke stroke, void *data);

/* A character that is not ASCII comes out as an empty box. */
void font_trace(const char *words, Pen pen, Point at, StrokeReader *read, void *data);

#endif

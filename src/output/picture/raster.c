/* A scene in pixels. A pixel takes as much of a stroke's colour as its distance from the stroke
 * says that the stroke covers. */
#include "output/picture/bitmap.h"
#include "output/picture/font.h"

#include <math.h>
#include <string.h>

enum { BAND_ROWS = 256, MOST_CELL_PIXELS = 2 * CELL, LEAST_CELL_PIXELS = 4, USUAL_SIDE = 4096 };

typedef struct {
    const Scene *scene;
    Point corner;
    double scale; /* pixels for each unit */
    int32_t width, top;
    uint8_t *band;
    Colour colour;
} Raster;

static void blend(const Raster *raster, int32_t x, int32_t y, double cover) {
    uint8_t *const pixel =
        raster->band + 3 * ((size_t)(y - raster->top) * (size_t)raster->width + (size_t)x);
    for (int channel = 0; channel < 3; channel++) {
        const int ink = (int)(raster->colour >> (16 - 8 * channel) & 0xFF);
        pixel[channel] = (uint8_t)(pixel[channel] + (int)((ink - pixel[channel]) * cover));
    }
}

static double across(const Raster *raster, double x) {
    return (x - raster->corner.x) * raster->scale;
}

static double down(const Raster *raster, double y) {
    return (y - raster->corner.y) * raster->scale;
}

static int32_t clamped(double value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : (int32_t)value;
}

static void paint_box(const Raster *raster, Point corner, Point opposite) {
    const int32_t end = raster->top + BAND_ROWS,
                  left = clamped(across(raster, corner.x) + 0.5, 0, raster->width),
                  right = clamped(across(raster, opposite.x) + 0.5, 0, raster->width),
                  bottom = clamped(down(raster, opposite.y) + 0.5, raster->top, end);
    for (int32_t y = clamped(down(raster, corner.y) + 0.5, raster->top, end); y < bottom; y++) {
        for (int32_t x = left; x < right; x++) {
            blend(raster, x, y, 1);
        }
        job_spend(raster->scene->job, (uint64_t)MAX(0, right - left) / 4);
    }
}

static double distance_to(Stroke stroke, double x, double y) {
    const double dx = stroke.x2 - stroke.x1, dy = stroke.y2 - stroke.y1, length = dx * dx + dy * dy;
    const double along = length > 0 ? ((x - stroke.x1) * dx + (y - stroke.y1) * dy) / length : 0,
                 within = MAX(0, MIN(1, along));
    x -= stroke.x1 + within * dx;
    y -= stroke.y1 + within * dy;
    return sqrt(x * x + y * y);
}

/* Where the stroke is at that height, or else its nearer end. */
static double x_at(Stroke stroke, double y, double otherwise) {
    const double rise = stroke.y2 - stroke.y1;
    return rise == 0 ? otherwise
                     : stroke.x1 + (stroke.x2 - stroke.x1) * MAX(0, MIN(1, (y - stroke.y1) / rise));
}

static void paint_stroke(Stroke in_scene, void *data) {
    const Raster *const raster = data;
    const Stroke stroke = {across(raster, in_scene.x1), down(raster, in_scene.y1),
                           across(raster, in_scene.x2), down(raster, in_scene.y2),
                           in_scene.width * raster->scale};
    const double reach = stroke.width / 2 + 1;
    const int32_t end = raster->top + BAND_ROWS,
                  bottom = clamped(MAX(stroke.y1, stroke.y2) + reach, raster->top, end);
    for (int32_t y = clamped(MIN(stroke.y1, stroke.y2) - reach, raster->top, end); y < bottom;
         y++) {
        const double above = x_at(stroke, y + 0.5 - reach, stroke.x1),
                     below = x_at(stroke, y + 0.5 + reach, stroke.x2);
        const int32_t left = clamped(MIN(above, below) - reach, 0, raster->width),
                      right = clamped(MAX(above, below) + reach, 0, raster->width);
        for (int32_t x = left; x < right; x++) {
            const double cover = stroke.width / 2 + 0.5 - distance_to(stroke, x + 0.5, y + 0.5);
            if (cover > 0) {
                blend(raster, x, y, MIN(cover, MIN(1, stroke.width)));
            }
        }
        job_spend(raster->scene->job, (uint64_t)(right - left));
    }
}

static void paint_shape(Raster *raster, const Shape *shape) {
    const Point *const points = raster->scene->points.items + shape->first;
    const size_t stride = shape->kind == SHAPE_BOXES || shape->kind == SHAPE_LINES ? 2 : 1;
    raster->colour = shape->pen.colour;
    for (size_t i = 0; i < shape->count; i += stride) {
        const Point a = points[i], b = points[i + stride - 1];
        if (down(raster, MAX(a.y, b.y) + shape->pen.size) + 1 < raster->top ||
            down(raster, MIN(a.y, b.y) - shape->pen.size) - 1 > raster->top + BAND_ROWS) {
            continue;
        }
        if (shape->kind == SHAPE_BOXES) {
            paint_box(raster, a, b);
        } else if (shape->kind == SHAPE_TEXT) {
            font_trace(shape->words, shape->pen, a, paint_stroke, raster);
        } else {
            paint_stroke((Stroke){a.x, a.y, b.x, b.y, shape->pen.size}, raster);
        }
    }
    job_spend(raster->scene->job, shape->count / 2);
}

static const uint8_t *row_of(void *painter, uint32_t y) {
    Raster *const raster = painter;
    const size_t row_bytes = 3 * (size_t)raster->width;
    if (y % BAND_ROWS == 0) {
        raster->top = (int32_t)y;
        memset(raster->band, 0xFF, BAND_ROWS * row_bytes);
        for (size_t i = 0; i < raster->scene->shapes.count; i++) {
            paint_shape(raster, &raster->scene->shapes.items[i]);
        }
    }
    return raster->band + y % BAND_ROWS * row_bytes;
}

Bitmap bitmap_of_scene(const Scene *scene) {
    const Extent extent = scene_extent(scene);
    const int32_t cell_pixels = USUAL_SIDE * CELL / MAX(extent.size.x, extent.size.y);
    const double scale = (double)MAX(LEAST_CELL_PIXELS, MIN(cell_pixels, MOST_CELL_PIXELS)) / CELL;
    const int32_t width = (int32_t)ceil(extent.size.x * scale),
                  height = (int32_t)ceil(extent.size.y * scale);
    bitmap_check_size(scene->job, (uint64_t)width, (uint64_t)height, "use --format svg");
    Raster *const raster = NEW(scene->job, Raster, 1);
    *raster = (Raster){scene, extent.corner, scale, width,
                       .band = NEW(scene->job, uint8_t, 3 * (size_t)width * BAND_ROWS)};
    return (Bitmap){(uint32_t)width, (uint32_t)height, NULL, row_of, raster};
}

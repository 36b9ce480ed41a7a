/* libpng takes its memory from the job's arena, so a job that stops can jump out of it. */
#include "output/picture/bitmap.h"
#include "output/picture/picture.h"

#include <png.h>

enum { MOST_SQUARES_WITH_LINES = 128 * 128, MOST_SIDE_WITH_LINES = 512, QUICK_COMPRESSION = 3 };

static png_voidp take(png_structp png, png_alloc_size_t size) {
    return memory_take(png_get_mem_ptr(png), 1, size);
}

static void give_back(png_structp png, png_voidp block) {
    memory_free(png_get_mem_ptr(png), block);
}

static void on_error(png_structp png, png_const_charp message) {
    report_bug(png_get_error_ptr(png), "libpng: %s", message);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void put_bytes(png_structp png, png_bytep bytes, size_t length) {
    out_bytes(png_get_io_ptr(png), (const char *)bytes, length);
}

static void flush(png_structp png) {
    out_flush(png_get_io_ptr(png));
}

static void set_palette(png_structp png, png_infop info, const Colour *palette) {
    png_color colours[BITMAP_COLOURS];
    for (size_t i = 0; i < BITMAP_COLOURS; i++) {
        colours[i] = (png_color){(png_byte)(palette[i] >> 16), (png_byte)(palette[i] >> 8),
                                 (png_byte)palette[i]};
    }
    png_set_PLTE(png, info, colours, BITMAP_COLOURS);
    png_set_compression_level(png, QUICK_COMPRESSION);
}

static void write_bitmap(Out *out, Bitmap bitmap, const char *title) {
    Job *const job = out->job;
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, job, on_error, on_warning,
                                                job, take, give_back);
    if (png == NULL) {
        report_bug(job, "libpng is not the version that puzzlekit was built with");
    }
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, put_bytes, flush);
    png_set_IHDR(png, info, bitmap.width, bitmap.height, 8,
                 bitmap.palette != NULL ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (bitmap.palette != NULL) {
        set_palette(png, info, bitmap.palette);
    }
    png_set_text(png, info,
                 &(png_text){PNG_ITXT_COMPRESSION_NONE, text_format(job, "Title"),
                             .text = text_format(job, "%s", text_printable(job, title))},
                 1);
    png_write_info(png, info);
    for (uint32_t y = 0; y < bitmap.height; y++) {
        png_write_row(png, bitmap.row(bitmap.painter, y));
        job_progress(job, "drawing row %u of %u", y, bitmap.height);
        job_spend(job, bitmap.width);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

void bitmap_check_size(Job *job, uint64_t width, uint64_t height, const char *hint) {
    if (MAX(width, height) > BITMAP_MOST_SIDE) {
        refuse(job, NOWHERE, hint,
               "this picture would be %s by %s pixels, and a PNG may have %s a side",
               text_number(job, width), text_number(job, height),
               text_number(job, BITMAP_MOST_SIDE));
    }
}

void write_png(Out *out, const Result *result) {
    if (!picture_is_due(out->job, result)) {
        return;
    }
    const Board *const board = &result->puzzle->board;
    if (picture_is_one_board(result) && (board_volume(board) > MOST_SQUARES_WITH_LINES ||
                                         MAX(board->rows, board->columns) > MOST_SIDE_WITH_LINES)) {
        write_bitmap(out, bitmap_of_board(out->job, result), picture_title(result));
    } else {
        picture_check_size(out, result, SVG_MOST_SQUARES);
        const Scene scene = scene_captioned(out, result);
        write_bitmap(out, bitmap_of_scene(&scene), picture_title(result));
    }
}

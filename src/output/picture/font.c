#include "output/picture/font.h"

#include <string.h>

enum { EM = 20, CAPITAL_HEIGHT = 14, CURVE_STEPS = 6 };
static const double LETTER_GAP = 3.8, SPACE_WIDTH = 2.6;

/* A point is two digits in base 36: across, then down from the top of a capital. The baseline is at
 * e, and small letters start at 4. A space lifts the pen, and ~ marks a curve's control point. */
static const char *const GLYPHS[] = {
    /* space ! " # $ % & ' */
    "", "0009 0e0e", "0004 3034", "301e 806e 0595 0989", "83~7141~0104~0647~888a~8d4d~1d0b 404g",
    "20~0003~0626~4643~4020 a02e a8~888b~8eae~cecb~c8a8", "ae25~1413~1040~6063~6436~080b~0e4e~8e98",
    "0004",
    /* ( ) * + , - . / */
    "30~0408~0d3h", "00~3438~3d0h", "3036 0165 6105", "0888 444c", "1d~1g0h", "0959", "0e0e",
    "500f",
    /* 0 to 9 */
    "40~8087~8e4e~0e07~0040", "03~3240 404e", "04~0040~8084~86580e8e",
    "03~1040~8083~8636~868a~8e4e~1e0b", "7e700a9a", "801006~2545~858a~8e4e~1e0b",
    "82~7040~0008~0e4e~8e8a~8545~1509", "0080~363e", "46~8683~8040~0003~0646~868a~8e4e~0e0a~0646",
    "0c~1e4e~8e86~8040~0004~0949~7985",
    /* : ; < = > ? @ */
    "0505 0e0e", "1515 1d~1g0h", "84088c", "0686 0a8a", "04880c", "03~0040~7073~7556~373a 3e3e",
    "95~8464~3438~3b5b~8b959a~9bab~dbd7~d070~0008~0g7g~agcf",
    /* A to Z */
    "0e50ae 2989", "000e5e~9e9a~9757 0757~8783~805000", "a3~9050~0007~0e5e~9eab",
    "000e4e~aea7~a04000", "80000e8e 0777", "80000e 0777", "a3~9050~0007~0e5e~aea868",
    "000e 909e 0797", "000e", "606a~6e3e~0e0a", "000e 8009 369e", "000e7e", "0e006ec0ce",
    "0e009e90", "50~0007~0e5e~aea7~a050", "0e0050~9094~985808", "50~0007~0e5e~aea7~a050 6baf",
    "0e0050~9094~975707 579e", "83~7040~0003~0647~888b~8e4e~0e0b", "00a0 505e", "0009~0e5e~9e9990",
    "005ea0", "003e70bee0", "009e 900e", "0058a0 585e", "00900e9e",
    /* [ \ ] ^ _ ` */
    "30000h3h", "005f", "00303h0h", "063066", "0h9h", "0022",
    /* a to z */
    "16~2444~7477 777e 7848~080b~0e3e~6e7b", "000e 07~1444~7479~7e4e~1e0b",
    "76~6444~0409~0e4e~6e7c", "707e 77~6434~0409~0e3e~6e7b", "0979~7444~0409~0e4e~6e7c",
    "50~20232e 0454", "77~6434~0409~0e3e~6e7b 747e~7i4i~1i0g", "000e 07~1444~7477 777e",
    "040e 0000", "242g~2i0i 2020", "000e 640a 287e", "000e", "040e 07~1434~66676e 67~7494~c4c7ce",
    "040e 07~1444~74777e", "44~0409~0e4e~8e89~8444", "040i 07~1444~7479~7e4e~1e0b",
    "747i 77~6434~0409~0e3e~6e7b", "040e 08~1444", "66~5434~0406~0839~6a6c~6e3e~0e0c",
    "212c~2e5e 0454", "040b~0e3e~6e7b 747e", "044e84", "043e649ec4", "047e 740e", "044e 843g~2i0i",
    "04740e7e",
    /* { | } ~ */
    "40~202226~2808~282a2f~2h4h", "000h", "00~202226~2848~282a2f~2h0h", "09~2648~6a87"};

static const char UNKNOWN[] = "02727e0e02";

static int digit_of(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/* Moves `words` past the character. */
static const char *next_glyph(const char **words) {
    const size_t index = (size_t)((unsigned char)*(*words)++ - ' ');
    while ((**words & 0xC0) == 0x80) {
        ++*words;
    }
    return index < COUNT_OF(GLYPHS) ? GLYPHS[index] : UNKNOWN;
}

static double advance_of(const char *glyph) {
    double width = *glyph == '\0' ? SPACE_WIDTH : 0;
    for (; *(glyph += strspn(glyph, " ~")) != '\0'; glyph += 2) {
        width = MAX(width, digit_of(*glyph));
    }
    return width + LETTER_GAP;
}

typedef struct {
    double left, top, scale, width;
    StrokeReader *read;
    void *data;
} Writer;

static Point point_in(const char *digits) {
    return (Point){digit_of(digits[0]), digit_of(digits[1])};
}

static double on_curve(int32_t from, int32_t control, int32_t to, double time) {
    return (1 - time) * (1 - time) * from + 2 * time * (1 - time) * control + time * time * to;
}

static void trace_curve(const Writer *writer, Point from, Point control, Point to, int steps) {
    Stroke stroke = {.width = writer->width};
    for (int step = 0; step <= steps; step++) {
        stroke.x1 = stroke.x2;
        stroke.y1 = stroke.y2;
        stroke.x2 =
            writer->left + writer->scale * on_curve(from.x, control.x, to.x, (double)step / steps);
        stroke.y2 =
            writer->top + writer->scale * on_curve(from.y, control.y, to.y, (double)step / steps);
        if (step > 0) {
            writer->read(stroke, writer->data);
        }
    }
}

static void trace_glyph(const Writer *writer, const char *glyph) {
    while (*(glyph += strspn(glyph, " ")) != '\0') {
        Point from = point_in(glyph);
        for (glyph += 2; *glyph != '\0' && *glyph != ' '; glyph += 2) {
            const bool is_curved = *glyph == '~';
            const Point control = is_curved ? point_in(glyph + 1) : from;
            glyph += is_curved ? 3 : 0;
            trace_curve(writer, from, control, point_in(glyph), is_curved ? CURVE_STEPS : 1);
            from = point_in(glyph);
        }
    }
}

void font_trace(const char *words, Pen pen, Point at, StrokeReader *read, void *data) {
    const double scale = 0.94 * pen.size / EM; /* the strokes' own width makes up the rest */
    double width = -LETTER_GAP * scale;
    for (const char *rest = words; *rest != '\0';) {
        width += advance_of(next_glyph(&rest)) * scale;
    }
    const double before = pen.anchor == ANCHOR_START ? -scale
                          : pen.anchor == ANCHOR_END ? width
                                                     : width / 2;
    Writer writer = {at.x - before, at.y - scale * CAPITAL_HEIGHT / 2,
                     scale,         scale * (pen.is_bold ? 2.4 : 1.6),
                     read,          data};
    while (*words != '\0') {
        const char *const glyph = next_glyph(&words);
        trace_glyph(&writer, glyph);
        writer.left += advance_of(glyph) * scale;
    }
}

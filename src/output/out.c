#include "output/out.h"

#include "base/error.h"

#include <stdarg.h>

void out_flush(Out *out) {
    if (out->length > 0 && !out->write(out->context, out->bytes, out->length)) {
        refuse(out->job, NOWHERE, NULL, "the output could not be written");
    }
    job_spend(out->job, out->length / 4);
    out->length = 0;
}

void out_bytes(Out *out, const char *bytes, size_t length) {
    while (length > 0) {
        if (out->length == OUT_CAPACITY) {
            out_flush(out);
        }
        const size_t part = MIN(length, OUT_CAPACITY - out->length);
        memcpy(out->bytes + out->length, bytes, part);
        out->length += part;
        bytes += part;
        length -= part;
    }
}

void out_format(Out *out, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(out->job, &text, format, arguments);
    va_end(arguments);
    out_bytes(out, text.bytes, text.length);
    memory_free(out->job, text.bytes);
}

void out_repeat(Out *out, const char *string, size_t times) {
    for (size_t i = 0; i < times; i++) {
        out_string(out, string);
    }
}

void out_number(Out *out, uint64_t number) {
    enum { MOST_DIGITS = 20 };
    if (out->length + MOST_DIGITS > OUT_CAPACITY) {
        out_flush(out);
    }
    size_t digits = 1;
    for (uint64_t bound = 10; digits < MOST_DIGITS && number >= bound; bound *= 10) {
        digits++;
    }
    out->length += digits;
    for (char *at = out->bytes + out->length; digits > 0; digits--, number /= 10) {
        *--at = (char)('0' + number % 10);
    }
}

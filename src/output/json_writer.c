#include "output/json_writer.h"

#include <inttypes.h>

static void write_quoted(Out *out, const char *string) {
    out_char(out, '"');
    for (size_t left = strlen(string); left > 0;) {
        uint32_t code = 0;
        const size_t size = text_decode(string, left, &code);
        if (size == 0) {
            out_string(out, "\\ufffd");
        } else if (text_is_control(code)) {
            out_format(out, "\\u%04" PRIx32, code);
        } else {
            out_repeat(out, "\\", code == '"' || code == '\\');
            out_bytes(out, string, size);
        }
        string += MAX(size, 1);
        left -= MAX(size, 1);
    }
    out_char(out, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        out_char(json->out, ',');
    }
    json->needs_comma = true;
    if (key != NULL) {
        write_quoted(json->out, key);
        out_char(json->out, ':');
    }
}

void json_open(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    out_char(json->out, bracket);
    json->needs_comma = false;
}

void json_close(Json *json, char bracket) {
    out_char(json->out, bracket);
    json->needs_comma = true;
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value == NULL) {
        out_string(json->out, "null");
    } else {
        write_quoted(json->out, value);
    }
}

void json_number(Json *json, const char *key, uint64_t value) {
    begin_value(json, key);
    out_number(json->out, value);
}

void json_integer(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    out_format(json->out, "%" PRId64, value);
}

void json_seconds(Json *json, const char *key, double value) {
    begin_value(json, key);
    out_string(json->out, text_decimal(json->out->job, value, 6));
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    out_string(json->out, value ? "true" : "false");
}

void json_square(Json *json, const char *key, const Board *board, Square square) {
    json_open(json, key, '[');
    json_number(json, NULL, (uint64_t)square.row);
    json_number(json, NULL, (uint64_t)square.column);
    if (board->layers > 1) {
        json_number(json, NULL, (uint64_t)square.layer);
    }
    json_close(json, ']');
}

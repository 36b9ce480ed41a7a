/* A YAML document as a tree that remembers where each value was written, and how. */
#ifndef SPEC_NODE_H
#define SPEC_NODE_H

#include "base/error.h"

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef enum { STYLE_PLAIN, STYLE_QUOTED, STYLE_BLOCK, STYLE_FOLDED } Style;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Style style;       /* of a scalar */
    const char *text;  /* of a scalar; "" otherwise */
    const Node *items; /* of a list, or a mapping's keys and values in turn */
    size_t count;      /* of a list's items or a mapping's pairs */
    Place place;
    const char *start, *end; /* in the source's text */
};

static inline const Node *node_key(const Node *map, size_t index) {
    return &map->items[2 * index];
}

static inline const Node *node_value(const Node *map, size_t index) {
    return &map->items[2 * index + 1];
}

/* Nothing was written, as after `holes:`. */
static inline bool node_is_blank(const Node *node) {
    return node->kind == NODE_SCALAR && node->style == STYLE_PLAIN && node->text[0] == '\0';
}

/* The only document of the source, with aliases expanded. It is blank if there is none. */
const Node *node_parse(Job *job, const Source *source);

#endif

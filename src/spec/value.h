/* Reading a node as a number, a keyword, text or a set of keys. Each refuses what it cannot read.
 * `what` names the value for the message, as in "'closed'" or "a row". */
#ifndef SPEC_VALUE_H
#define SPEC_VALUE_H

#include "base/text.h"
#include "spec/node.h"

/* For messages: "'closd'", "a list", "nothing". */
const char *value_shown(Job *job, const Node *node);
/* For messages: the bytes in quotes, cut short if they are many. */
const char *value_quoted(Job *job, const char *bytes, size_t length);

/* Refuses with "WHAT must be WANTED, not VALUE". */
_Noreturn void value_refuse(Job *job, const Node *node, const char *what, const char *wanted,
                            const char *hint);

/* Digits after an optional sign, however many. */
bool value_is_integer(const Node *node);
int64_t value_integer(Job *job, const Node *node, const char *what, int64_t least, int64_t most);
bool value_boolean(Job *job, const Node *node, const char *what);
const char *value_text(Job *job, const Node *node, const char *what);
/* The index of the word that the node spells. */
size_t value_keyword(Job *job, const Node *node, const char *what, const char *const *words,
                     size_t count);

/* "did you mean 'closed'?", or else a list of all the words. */
const char *value_suggestion(Job *job, const char *word, const char *const *words, size_t count);

/* Sets values[i] to the mapping's value for keys[i], or to NULL if it has none or `null`. */
void value_fields(Job *job, const Node *map, const char *const *keys, size_t count,
                  const Node **values);
/* The index in `keys` of a mapping's key. */
size_t value_key(Job *job, const Node *key, const char *const *keys, size_t count);
bool value_is_null(const Node *node);

typedef struct {
    const Node *items;
    size_t count;
} Items;

/* The items of a list; a lone value as a list of one; and none for a blank or NULL. */
Items value_items(const Node *node);

#endif

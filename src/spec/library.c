/* The named shapes, drawn as users draw theirs and read by the same code. Hexominoes have no agreed
 * letters, so they are numbered: by height, then widest first, then as their pictures sort. */
#include "spec/library.h"

#include "base/text.h"

#include <string.h>

const NamedShape LIBRARY[] = {
    {"monomino", "", "x"},
    {"domino", "", "xx"},
    {"L-tromino", "trominoes", "xx/x."},
    {"I-tromino", "trominoes", "xxx"},
    {"I-tetromino", "tetrominoes", "xxxx"},
    {"O-tetromino", "tetrominoes", "xx/xx"},
    {"T-tetromino", "tetrominoes", "xxx/.x."},
    {"L-tetromino", "tetrominoes", "xxx/x.."},
    {"S-tetromino", "tetrominoes", ".xx/xx."},
    {"J-tetromino", "", "xxx/..x"},
    {"Z-tetromino", "", "xx./.xx"},
    {"F-pentomino", "pentominoes", ".xx/xx./.x."},
    {"I-pentomino", "pentominoes", "xxxxx"},
    {"L-pentomino", "pentominoes", "xxxx/x..."},
    {"N-pentomino", "pentominoes", "xxx./..xx"},
    {"P-pentomino", "pentominoes", "xxx/xx."},
    {"T-pentomino", "pentominoes", "xxx/.x./.x."},
    {"U-pentomino", "pentominoes", "x.x/xxx"},
    {"V-pentomino", "pentominoes", "x../x../xxx"},
    {"W-pentomino", "pentominoes", "x../xx./.xx"},
    {"X-pentomino", "pentominoes", ".x./xxx/.x."},
    {"Y-pentomino", "pentominoes", "xxxx/.x.."},
    {"Z-pentomino", "pentominoes", "xx./.x./.xx"},
    {"V-soma", "soma", "xx/x."},
    {"L-soma", "soma", "xxx/x.."},
    {"T-soma", "soma", "xxx/.x."},
    {"Z-soma", "soma", ".xx/xx."},
    {"A-soma", "soma", "xx/x.//.x/.."},
    {"B-soma", "soma", "xx/x.//../x."},
    {"P-soma", "soma", "xx/x.//x./.."},
    {"hexomino-1", "hexominoes", "xxxxxx"},
    {"hexomino-2", "hexominoes", "xxxxx/x...."},
    {"hexomino-3", "hexominoes", "xxxxx/.x..."},
    {"hexomino-4", "hexominoes", "xxxxx/..x.."},
    {"hexomino-5", "hexominoes", "xxxx./...xx"},
    {"hexomino-6", "hexominoes", "xxx../..xxx"},
    {"hexomino-7", "hexominoes", "xxxx/xx.."},
    {"hexomino-8", "hexominoes", "xxxx/x.x."},
    {"hexomino-9", "hexominoes", "xxxx/x..x"},
    {"hexomino-10", "hexominoes", "xxxx/.xx."},
    {"hexomino-11", "hexominoes", "xxx./x.xx"},
    {"hexomino-12", "hexominoes", "xxx./.xxx"},
    {"hexomino-13", "hexominoes", "xxx/xxx"},
    {"hexomino-14", "hexominoes", "xxxx/x.../x..."},
    {"hexomino-15", "hexominoes", "xxxx/.x../.x.."},
    {"hexomino-16", "hexominoes", "xxx./..xx/..x."},
    {"hexomino-17", "hexominoes", "xxx./..xx/...x"},
    {"hexomino-18", "hexominoes", "xxx./..x./..xx"},
    {"hexomino-19", "hexominoes", "xx../.xxx/.x.."},
    {"hexomino-20", "hexominoes", "xx../.xxx/..x."},
    {"hexomino-21", "hexominoes", "xx../.xxx/...x"},
    {"hexomino-22", "hexominoes", "xx../.xx./..xx"},
    {"hexomino-23", "hexominoes", "x.../xxxx/x..."},
    {"hexomino-24", "hexominoes", "x.../xxxx/.x.."},
    {"hexomino-25", "hexominoes", "x.../xxxx/..x."},
    {"hexomino-26", "hexominoes", "x.../xxxx/...x"},
    {"hexomino-27", "hexominoes", ".x../xxxx/.x.."},
    {"hexomino-28", "hexominoes", ".x../xxxx/..x."},
    {"hexomino-29", "hexominoes", "xxx/xx./x.."},
    {"hexomino-30", "hexominoes", "xxx/xx./.x."},
    {"hexomino-31", "hexominoes", "xxx/x.x/x.."},
    {"hexomino-32", "hexominoes", "xxx/.x./xx."},
    {"hexomino-33", "hexominoes", "xx./xxx/.x."},
    {"hexomino-34", "hexominoes", "xx./xxx/..x"},
    {"hexomino-35", "hexominoes", "xx./.xx/xx."},
};

const size_t LIBRARY_SIZE = COUNT_OF(LIBRARY);

const char LIBRARY_COUNT_HINT[] =
    "for several copies, write {name: domino, count: 8} under `pieces`";

/* The nearest spelling to "tromino" or "L-trominoes" is a different supply, so these come first. */
static const char *number_hint(Job *job, const char *name) {
    for (const NamedShape *named = LIBRARY; named < LIBRARY + LIBRARY_SIZE; named++) {
        if (text_same_word(name, text_format(job, "%ses", named->name)) ||
            text_same_word(name, text_format(job, "%ss", named->name))) {
            return text_format(job, "did you mean `%s`?", named->name);
        }
        if (text_same_word(text_format(job, "%.40ses", name), named->set)) {
            return text_format(job, "write `%s` for the whole set, or one shape such as `%s`",
                               named->set, named->name);
        }
    }
    return NULL;
}

bool library_has(const char *name) {
    for (const NamedShape *named = LIBRARY; named < LIBRARY + LIBRARY_SIZE; named++) {
        if (text_same_word(name, named->name) ||
            (*name != '\0' && text_same_word(name, named->set))) {
            return true;
        }
    }
    return false;
}

const char *library_hint(Job *job, const char *name) {
    if (name[strspn(name, "xX#./ \n")] == '\0' && strlen(name) > 1) {
        return "to draw a piece, write {shape: xx/x.}";
    }
    if (strchr(name, ',') != NULL) {
        return "put several pieces in brackets, as in [domino, L-tromino]";
    }
    if (strlen(name) == 1) {
        return "add its family, as in L-tromino, L-tetromino or L-pentomino";
    }
    if (strpbrk(name, "0123456789") != NULL && strpbrk(name, " *:") != NULL) {
        return LIBRARY_COUNT_HINT;
    }
    const char *hint = number_hint(job, name);
    if (hint != NULL) {
        return hint;
    }
    const char *names[2 * COUNT_OF(LIBRARY)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(LIBRARY); i++) {
        if (LIBRARY[i].set[0] != '\0') {
            names[count++] = LIBRARY[i].set;
        }
        names[count++] = LIBRARY[i].name;
    }
    const char *nearest = text_nearest(name, names, count);
    return nearest != NULL ? text_format(job, "did you mean `%s`?", nearest)
                           : "write a name such as domino, L-tromino or pentominoes, or draw "
                             "the piece as {shape: xx/x.}";
}

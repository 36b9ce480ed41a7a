/* Open addressing, in a table that is at most half full. */
#include "spec/names.h"

#include "base/random.h"
#include "base/text.h"

#include <string.h>

typedef struct NameSlot {
    const char *name;
    size_t number;
} NameSlot;

static NameSlot *slot_for(const Names *names, const char *name) {
    uint64_t hash = 0;
    for (const char *c = name; *c != '\0'; c++) {
        const bool folds = !names->keeps_case && *c >= 'A' && *c <= 'Z';
        hash = random_mix(hash + (uint8_t)*c + (folds ? 'a' - 'A' : 0));
    }
    for (;; hash++) {
        NameSlot *slot = &names->slots[hash & (names->capacity - 1)];
        if (slot->name == NULL || (names->keeps_case ? strcmp(slot->name, name) == 0
                                                     : text_same_word(slot->name, name))) {
            return slot;
        }
    }
}

static void grow(Job *job, Names *names) {
    const Names old = *names;
    names->capacity = MAX(2 * old.capacity, 16);
    names->slots = NEW(job, NameSlot, names->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].name != NULL) {
            *slot_for(names, old.slots[i].name) = old.slots[i];
        }
    }
    memory_free(job, old.slots);
}

size_t names_find(const Names *names, const char *name) {
    const NameSlot *slot = names->count == 0 ? NULL : slot_for(names, name);
    return slot == NULL || slot->name == NULL ? NAME_UNKNOWN : slot->number;
}

void names_put(Job *job, Names *names, const char *name, size_t number) {
    if (2 * names->count >= names->capacity) {
        grow(job, names);
    }
    NameSlot *slot = slot_for(names, name);
    names->count += slot->name == NULL;
    *slot = (NameSlot){name, number};
    job_spend(job, 10);
}

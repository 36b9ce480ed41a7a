/* Arithmetic in binary. Literals are dropped into columns by their weights, and full adders reduce
 * each column to one literal (Warners's encoding). */
#include "base/bits.h"
#include "encodings/model/rules.h"

enum { COLUMN_COUNT = 64 };

/* No sum here passes a few dozen times MODEL_MOST, so nothing overflows. */
typedef struct {
    Cnf *cnf;
    LiteralList columns[COLUMN_COUNT];
    int64_t constant;
} Abacus;

static void add_literal(Abacus *abacus, Literal literal, int64_t weight) {
    if (weight < 0) {
        abacus->constant += weight;
        weight = -weight;
        literal = -literal;
    }
    for (uint64_t rest = (uint64_t)weight; rest != 0; rest &= rest - 1) {
        PUSH(abacus->cnf->job, &abacus->columns[bits_lowest(rest)], literal);
    }
}

/* Adds `scale` times the integer's excess over its least value. */
static void add_excess(Abacus *abacus, Integer *integer, int64_t scale) {
    const Literals bits = integer_bits(abacus->cnf, integer);
    for (size_t i = 0; i < bits.count; i++) {
        add_literal(abacus, bits.items[i], scale * (INT64_C(1) << i));
    }
}

static Literal is_related_to_zero(Abacus *abacus, Relation relation) {
    Cnf *const cnf = abacus->cnf;
    Literal digits[COLUMN_COUNT];
    for (size_t place = 0; place < COLUMN_COUNT; place++) {
        LiteralList *const column = &abacus->columns[place];
        size_t next = 0;
        while (column->count - next > 1) {
            const Literal a = column->items[next++], b = column->items[next++];
            const Literal c = next < column->count ? column->items[next++] : NEVER;
            const Literal digit = gate_xor(cnf, gate_xor(cnf, a, b), c);
            PUSH(cnf->job, column, digit);
            if (place + 1 < COLUMN_COUNT) {
                PUSH(cnf->job, column + 1, gate_majority(cnf, a, b, c));
            }
        }
        digits[place] = next < column->count ? column->items[next] : NEVER;
        memory_free(cnf->job, column->items);
    }
    const Literals sum = {digits, COLUMN_COUNT};
    return relation == RELATION_AT_MOST ? bits_at_most(cnf, sum, -abacus->constant)
                                        : bits_equal(cnf, sum, -abacus->constant);
}

Literal linear_in_binary(Cnf *cnf, Integer *integers, const Constraint *constraint) {
    Abacus abacus = {.cnf = cnf, .constant = constraint->constant};
    for (const Part *part = constraint->parts; part < constraint->parts + constraint->count;
         part++) {
        abacus.constant += part->scale * integers[part->unknown].least;
        add_excess(&abacus, &integers[part->unknown], part->scale);
    }
    return is_related_to_zero(&abacus, constraint->relation);
}

/* With X and Y the excesses, (a + X)(b + Y) = ab + bX + aY + XY. */
void encode_product(Cnf *cnf, Integer *integers, const Constraint *constraint) {
    Integer *const x = &integers[constraint->parts[0].unknown],
                   *const y = &integers[constraint->parts[1].unknown],
                   *const z = &integers[constraint->parts[2].unknown];
    Abacus abacus = {.cnf = cnf, .constant = x->least * y->least - z->least};
    add_excess(&abacus, x, y->least);
    add_excess(&abacus, y, x->least);
    add_excess(&abacus, z, -1);
    for (uint32_t i = 0; i < x->bit_count; i++) {
        for (uint32_t k = 0; k < y->bit_count; k++) {
            add_literal(&abacus, gate_both(cnf, x->bits[i], y->bits[k]), INT64_C(1) << (i + k));
        }
    }
    CLAUSE(cnf, is_related_to_zero(&abacus, RELATION_EQUAL));
}

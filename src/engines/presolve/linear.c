#include "engines/presolve/linear.h"

#include <math.h>

enum { LARGEST_DENOMINATOR = 5040, PIVOTS_PER_ROW = 40 };
static const double TINY = 1e-7;

/* The first phase of the revised simplex method. It starts with a column of its own for each row,
 * and tries to be rid of them. If it cannot, the prices of the rows say why (Farkas's lemma). */
typedef struct {
    const System *system;
    size_t size;
    double *inverse; /* of the basis, row by row */
    double *amounts, *prices, *entering;
} Simplex;

static double dot(const System *system, Column column, const double *weights) {
    double sum = 0;
    for (uint32_t i = 0; i < column.count; i++) {
        sum += weights[system->rows.items[column.first + i]];
    }
    return column.is_negated ? -sum : sum;
}

static const Column *best_column(const Simplex *simplex, double *gain) {
    const System *const system = simplex->system;
    const Column *best = NULL;
    *gain = TINY;
    for (size_t i = 0; i < system->columns.count; i++) {
        const double price = dot(system, system->columns.items[i], simplex->prices);
        if (price > *gain) {
            *gain = price;
            best = &system->columns.items[i];
        }
    }
    return best;
}

static size_t leaving_row(const Simplex *simplex, Column column) {
    size_t best = simplex->size;
    double least = INFINITY;
    for (size_t row = 0; row < simplex->size; row++) {
        const double rate = simplex->entering[row] =
            dot(simplex->system, column, simplex->inverse + row * simplex->size);
        if (rate > TINY && simplex->amounts[row] / rate < least) {
            least = simplex->amounts[row] / rate;
            best = row;
        }
    }
    return best;
}

static void subtract_row(double *restrict from, const double *restrict row, double times,
                         size_t size) {
    for (size_t i = 0; i < size; i++) {
        from[i] -= times * row[i];
    }
}

static void pivot(Job *job, Simplex *simplex, size_t leaving, double gain) {
    const size_t size = simplex->size;
    double *const pivot_row = simplex->inverse + leaving * size;
    for (size_t i = 0; i < size; i++) {
        pivot_row[i] /= simplex->entering[leaving];
    }
    simplex->amounts[leaving] /= simplex->entering[leaving];
    for (size_t row = 0; row < size; row++) {
        if (row != leaving && fabs(simplex->entering[row]) > TINY * TINY) {
            subtract_row(simplex->inverse + row * size, pivot_row, simplex->entering[row], size);
            simplex->amounts[row] -= simplex->entering[row] * simplex->amounts[leaving];
            job_spend(job, 1 + size / 16);
        }
    }
    subtract_row(simplex->prices, pivot_row, gain, size);
}

static int32_t *whole_multiple(Job *job, const double *prices, size_t size) {
    int32_t *const weights = NEW(job, int32_t, size);
    for (int multiple = 1; multiple <= LARGEST_DENOMINATOR; multiple++) {
        size_t row = 0;
        for (; row < size && fabs(prices[row]) * multiple < 1e6 &&
               fabs(remainder(prices[row] * multiple, 1)) < 1e-4;
             row++) {
            weights[row] = (int32_t)lround(prices[row] * multiple);
        }
        if (row == size) {
            return weights;
        }
        job_spend(job, 2 + row);
    }
    return NULL;
}

int32_t *weights_by_inequality(Job *job, const System *system) {
    const size_t size = system->row_count;
    Simplex simplex = {.system = system,
                       .size = size,
                       .inverse = NEW(job, double, size *size),
                       .amounts = NEW(job, double, size),
                       .prices = NEW(job, double, size),
                       .entering = NEW(job, double, size)};
    for (size_t row = 0; row < size; row++) {
        simplex.inverse[row * size + row] = simplex.prices[row] = 1;
        /* Slightly unequal targets keep the method from going round in circles. */
        simplex.amounts[row] =
            (double)system->target[row] + 1e-6 * (1 + fmod((double)row * M_SQRT2, 1));
    }
    double gain;
    for (size_t pivots = 0; pivots < PIVOTS_PER_ROW * size; pivots++) {
        const Column *const column = best_column(&simplex, &gain);
        const size_t leaving = column != NULL ? leaving_row(&simplex, *column) : size;
        job_spend(job, size + system->rows.count / 8);
        if (leaving == size) {
            break;
        }
        pivot(job, &simplex, leaving, gain);
    }
    double shortfall = 0;
    for (size_t row = 0; row < size; row++) {
        shortfall += simplex.prices[row] * (double)system->target[row];
    }
    return shortfall > 1e-3 ? whole_multiple(job, simplex.prices, size) : NULL;
}

/* Weightings that make every column so far a multiple of the modulus, and generate all that do. */
typedef struct {
    size_t size;
    uint32_t modulus;
    int32_t *weightings; /* one after another */
    uint32_t *values;    /* of the column in hand under each */
} Annihilator;

/* The largest divisor of the modulus that divides the value. */
static uint32_t shared_factor(uint32_t value, uint32_t modulus) {
    while (value != 0) {
        const uint32_t rest = modulus % value;
        modulus = value;
        value = rest;
    }
    return modulus;
}

static void add_weighting(Job *job, const Annihilator *a, size_t to, size_t from, uint32_t times) {
    for (size_t i = 0; i < a->size; i++) {
        int32_t *const weight = &a->weightings[to * a->size + i];
        *weight =
            (*weight + (int32_t)times * a->weightings[from * a->size + i]) % (int32_t)a->modulus;
    }
    job_spend(job, 1 + a->size / 4);
}

/* The value with the fewest factors of the prime divides all the others, so it can cancel them. */
static void annihilate(Job *job, const Annihilator *a, const System *system, Column column) {
    size_t best = 0;
    uint32_t least_factor = a->modulus;
    for (size_t k = 0; k < a->size; k++) {
        uint32_t value = 0;
        for (uint32_t i = 0; i < column.count; i++) {
            value += (uint32_t)a->weightings[k * a->size + system->rows.items[column.first + i]];
        }
        a->values[k] = value % a->modulus;
        if (shared_factor(a->values[k], a->modulus) < least_factor) {
            least_factor = shared_factor(a->values[k], a->modulus);
            best = k;
        }
    }
    job_spend(job, a->size * (4 + column.count) / 8);
    for (size_t k = 0; k < a->size; k++) {
        uint32_t times = 0;
        while (k != best && (a->values[k] + times * a->values[best]) % a->modulus != 0) {
            times++;
        }
        if (times > 0) {
            add_weighting(job, a, k, best, times);
        }
    }
    add_weighting(job, a, best, best, a->modulus / least_factor - 1);
}

int32_t *weights_by_remainder(Job *job, const System *system, uint32_t modulus) {
    const size_t size = system->row_count;
    const Annihilator a = {size, modulus, NEW(job, int32_t, size * size), NEW(job, uint32_t, size)};
    for (size_t row = 0; row < size; row++) {
        a.weightings[row * size + row] = 1;
    }
    for (size_t i = 0; i < system->columns.count; i++) {
        annihilate(job, &a, system, system->columns.items[i]);
    }
    for (int32_t *weights = a.weightings; weights < a.weightings + size * size; weights += size) {
        int64_t total = 0;
        for (size_t row = 0; row < size; row++) {
            total += weights[row] * (system->target[row] % modulus);
        }
        if (total % modulus != 0) {
            return weights;
        }
    }
    return NULL;
}

#include "engines/presolve/ledger.h"

static uint32_t class_of(const Board *tile, Square square) {
    return (uint32_t)board_spot(tile,
                                (Square){square.row % tile->rows, square.column % tile->columns,
                                         square.layer % tile->layers});
}

static int64_t repeats(int32_t first, int32_t period, int32_t side) {
    return (side - 1 - first) / period + 1;
}

static int64_t *class_sizes(Job *job, const Board *board, const Board *tile) {
    int64_t *const sizes = NEW(job, int64_t, board_volume(tile));
    for (Spot spot = 0; spot < board_volume(tile); spot++) {
        const Square first = board_square(tile, spot);
        sizes[spot] = repeats(first.row, tile->rows, board->rows) *
                      repeats(first.column, tile->columns, board->columns) *
                      repeats(first.layer, tile->layers, board->layers);
    }
    for (size_t i = 0; i < board->hole_count; i++) {
        sizes[class_of(tile, board_square(board, board->holes[i]))]--;
        job_spend(job, 4);
    }
    return sizes;
}

static void add_placement(Job *job, Ledger *ledger, Shape shape, Square shift) {
    const Board *const board = &ledger->remainder->survey.board;
    System *const system = &ledger->classes;
    const size_t first = system->rows.count;
    job_spend(job, 2 * (uint64_t)shape.size);
    for (uint32_t i = 0; i < shape.size; i++) {
        const Square square = board_wrapped(board, square_sum(shape.cells[i], shift));
        if (!(ledger->is_whole ? board_is_cell(board, square) : board_contains(board, square))) {
            system->rows.count = first;
            return;
        }
        PUSH(job, &system->rows, class_of(&ledger->tile, square));
    }
    PUSH(job, &system->columns, (Column){(uint32_t)first, shape.size, false});
}

static void add_account(Job *job, Ledger *ledger, Account account, const Shape *shapes,
                        size_t shape_count) {
    account.first_column = ledger->classes.columns.count;
    for (size_t k = 0; k < shape_count && account.most > 0; k++) {
        for (Spot spot = 0; spot < board_volume(&ledger->tile); spot++) {
            add_placement(job, ledger, shapes[k], board_square(&ledger->tile, spot));
        }
    }
    account.column_count = ledger->classes.columns.count - account.first_column;
    PUSH(job, &ledger->accounts, account);
}

Ledger ledger_of(Job *job, const Remainder *remainder, Square period, bool is_whole) {
    const Survey *const survey = &remainder->survey;
    Ledger ledger = {.remainder = remainder,
                     .tile = {.rows = period.row, .columns = period.column, .layers = period.layer},
                     .is_whole = is_whole};
    ledger.classes.row_count = (uint32_t)board_volume(&ledger.tile);
    ledger.classes.target = class_sizes(job, &survey->board, &ledger.tile);
    for (const Stock *stock = remainder->stock;
         stock < remainder->stock + remainder->tiling->piece_count; stock++) {
        add_account(
            job, &ledger,
            (Account){.least = stock->least, .most = stock->most, .size = stock->piece->size},
            survey->shapes.items + stock->first_shape, stock->shape_count);
    }
    add_account(job, &ledger, (Account){.most = remainder->gaps, .size = 1},
                &(Shape){&(Square){0}, 1}, 1);
    return ledger;
}

static System system_new(Job *job, const Ledger *ledger) {
    const System *const classes = &ledger->classes;
    System system = {.row_count = classes->row_count,
                     .target = NEW(job, int64_t, classes->row_count + 2 * ledger->accounts.count)};
    for (uint32_t row = 0; row < classes->row_count; row++) {
        system.target[row] = classes->target[row];
    }
    return system;
}

/* The account's placements, each also in the rows from `first_own` on. */
static void copy_columns(Job *job, const Ledger *ledger, const Account *account, uint32_t first_own,
                         System *system) {
    for (size_t k = 0; k < account->column_count; k++) {
        const Column column = ledger->classes.columns.items[account->first_column + k];
        PUSH(job, &system->columns,
             (Column){(uint32_t)system->rows.count, column.count + system->row_count - first_own,
                      false});
        for (uint32_t i = 0; i < column.count; i++) {
            PUSH(job, &system->rows, ledger->classes.rows.items[column.first + i]);
        }
        for (uint32_t row = first_own; row < system->row_count; row++) {
            PUSH(job, &system->rows, row);
        }
        job_spend(job, 2);
    }
}

/* A row that a spare column makes into a bound: from above, or if that is negated, from below. */
static void add_bound(Job *job, System *system, uint64_t bound, bool is_negated) {
    PUSH(job, &system->columns, (Column){(uint32_t)system->rows.count, 1, is_negated});
    PUSH(job, &system->rows, system->row_count);
    system->target[system->row_count++] = (int64_t)bound;
}

System ledger_with_bounds(Job *job, const Ledger *ledger) {
    System system = system_new(job, ledger);
    for (const Account *account = ledger->accounts.items;
         account < ledger->accounts.items + ledger->accounts.count; account++) {
        const uint32_t first_own = system.row_count;
        if (account->most > 0 && account->most < ledger->remainder->cells / account->size) {
            add_bound(job, &system, account->most, false);
        }
        if (account->least > 0) {
            add_bound(job, &system, account->least, true);
        }
        copy_columns(job, ledger, account, first_own, &system);
    }
    return system;
}

System ledger_with_exact_counts(Job *job, const Ledger *ledger) {
    System system = system_new(job, ledger);
    for (const Account *account = ledger->accounts.items;
         account < ledger->accounts.items + ledger->accounts.count; account++) {
        const uint32_t first_own = system.row_count;
        if (account->least == account->most && account->most > 0) {
            system.target[system.row_count++] = (int64_t)account->most;
        }
        copy_columns(job, ledger, account, first_own, &system);
    }
    return system;
}

/* cc example.c $(pkg-config --cflags --libs puzzlekit) */
#include <puzzlekit.h>
#include <stdio.h>

static bool print_step(void *context, const pk_item *step) {
    return fprintf(context, "%c%d ", 'a' + step->column, 6 - step->row) > 0;
}

int main(void) {
    static const char TEXT[] = "{kind: tour, board: 6x6, closed: true, start: a1}";
    pk_puzzle *puzzle = NULL;
    pk_result *tour = NULL, *count = NULL;
    pk_error error;
    const bool worked =
        pk_puzzle_parse("example", TEXT, sizeof TEXT - 1, NULL, &puzzle, &error) == PK_OK &&
        pk_solve(puzzle, NULL, &tour, &error) == PK_OK &&
        pk_result_read(tour, print_step, stdout, &error) == PK_OK &&
        pk_count(puzzle, NULL, &count, &error) == PK_OK;
    if (!worked) {
        fprintf(stderr, "%s\n", error.message);
    } else if (pk_result_verdict(count) == PK_YES) {
        printf("is one of %s tours\n", pk_result_count(count));
    } else {
        printf("is a tour, but %s\n", pk_result_reason(count));
    }
    pk_result_free(count);
    pk_result_free(tour);
    pk_puzzle_free(puzzle);
    return !worked;
}

/* quadrants SIDE ROW COLUMN: the textbook tiling of a 2^k board less one cell, into an int array.
 *
 * A tromino at the centre takes one cell from each quadrant that has no hole, which leaves four
 * smaller boards with one hole each. Like the textbook's, this program does not check its tiling;
 * it prints how many trominoes it laid, and the numbers on the hole and on the last cell. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Board {
    int *cells;
    long side;
    int trominoes;
} Board;

static void tile(Board *board, long top, long left, long side, long hole_row, long hole_column) {
    const int tromino = ++board->trominoes;
    const long half = side / 2;
    for (long down = 0; down < 2; down++) {
        for (long across = 0; across < 2; across++) {
            const bool has_hole =
                (hole_row >= top + half) == down && (hole_column >= left + half) == across;
            const long row = has_hole ? hole_row : top + half - 1 + down;
            const long column = has_hole ? hole_column : left + half - 1 + across;
            if (!has_hole) {
                board->cells[row * board->side + column] = tromino;
            }
            if (half > 1) {
                tile(board, top + down * half, left + across * half, half, row, column);
            }
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: quadrants SIDE ROW COLUMN\n", stderr);
        return EXIT_FAILURE;
    }
    const long side = strtol(argv[1], NULL, 10);
    const long row = strtol(argv[2], NULL, 10);
    const long column = strtol(argv[3], NULL, 10);
    Board board = {.cells = calloc((size_t)(side * side), sizeof(int)), .side = side};
    if (!board.cells) {
        perror("quadrants");
        return EXIT_FAILURE;
    }
    tile(&board, 0, 0, side, row, column);
    printf("%d trominoes, hole %d, last cell %d\n", board.trominoes,
           board.cells[row * side + column], board.cells[side * side - 1]);
    free(board.cells);
    return EXIT_SUCCESS;
}

/* Orders in which to sweep a board: a line at a time along one axis, within planes along another.
 */
#ifndef FORMS_SCAN_H
#define FORMS_SCAN_H

#include "puzzle/board.h"

/* Scans 2k and 2k + 1 are each other's reverse. Scan 0 is reading order. */
enum { SCAN_COUNT = 12 };

/* False if the scan only repeats a lower one on this board. */
bool scan_is_new(const Board *board, uint32_t scan);

/* The square as the scan sees it: its column changes fastest, and its layer slowest. */
Square scan_view(const Board *board, uint32_t scan, Square square);

/* The place of each of the squares, which all differ, when they are put in that order. */
uint32_t *scan_ranks(Job *job, const Board *board, uint32_t scan, const Square *squares,
                     uint32_t count);

#endif

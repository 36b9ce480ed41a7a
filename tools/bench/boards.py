"""Boards, moves and placements, worked out here so that no peer's input depends on puzzlekit."""

import itertools
from collections.abc import Sequence

Square = tuple[int, int]

KNIGHT_LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

PENTOMINOES = {
    "F": ".xx/xx./.x.", "I": "xxxxx", "L": "xxxx/x...", "N": "xxx./..xx", "P": "xxx/xx.",
    "T": "xxx/.x./.x.", "U": "x.x/xxx", "V": "x../x../xxx", "W": "x../xx./.xx",
    "X": ".x./xxx/.x.", "Y": "xxxx/.x..", "Z": "xx./.x./.xx",
}


def rectangle(rows: int, columns: int, holes: Sequence[Square] = ()) -> list[Square]:
    return [(r, c) for r in range(rows) for c in range(columns) if (r, c) not in holes]


def marked(picture: Sequence[str], mark: str) -> list[Square]:
    return [(r, c) for r, row in enumerate(picture) for c, sign in enumerate(row) if sign == mark]


def knight_graph(squares: Sequence[Square]) -> list[list[int]]:
    """For each square, the indices of those one move away."""
    index = {square: i for i, square in enumerate(squares)}
    return [[index[r + dr, c + dc] for dr, dc in KNIGHT_LEAPS if (r + dr, c + dc) in index]
            for r, c in squares]


def l_trominoes(squares: Sequence[Square]) -> list[list[int]]:
    """Every placement, as the indices of its cells: any three cells of a 2x2 block."""
    index = {square: i for i, square in enumerate(squares)}
    rows, columns = (max(axis) for axis in zip(*squares))
    placements = []
    for r, c in rectangle(rows, columns):
        block = [index[cell] for cell in itertools.product((r, r + 1), (c, c + 1)) if cell in index]
        placements += [list(cells) for cells in itertools.combinations(block, 3)]
    return placements

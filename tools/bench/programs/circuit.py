"""circuit.py SIDE: a closed knight's tour by OR-Tools CP-SAT's circuit constraint, on one core.

Prints the squares in the order visited, numbered from 0 in reading order.
"""

import importlib
import itertools
import sys

LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def main(side: int) -> None:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")  # not needed to lint
    model = cp_model.CpModel()
    arcs = [
        (row * side + column, (row + down) * side + column + across, model.NewBoolVar(""))
        for row, column, (down, across) in itertools.product(range(side), range(side), LEAPS)
        if 0 <= row + down < side and 0 <= column + across < side
    ]
    model.AddCircuit(arcs)
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    if solver.Solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        sys.exit("no tour")
    after = {tail: head for tail, head, used in arcs if solver.Value(used)}
    square = 0
    for _ in after:
        print(square)
        square = after[square]


if __name__ == "__main__":
    main(int(sys.argv[1]))

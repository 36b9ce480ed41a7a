"""MiniZinc with Gecode, on the same models as the examples. It is told to search as puzzlekit does,
smallest domain first, and to print as little as it can."""

from measure import Run, on_path

QUEENS = """
int: n = 12;
array[1..n] of var 1..n: x;
constraint alldifferent(x);
constraint alldifferent(i in 1..n)(x[i] + i);
constraint alldifferent(i in 1..n)(x[i] - i);
"""

MAGIC_SQUARES = """
array[1..4, 1..4] of var 1..16: x;
constraint alldifferent(x);
constraint forall(i in 1..4)(sum(x[i, ..]) = 34 /\\ sum(x[.., i]) = 34);
constraint sum(i in 1..4)(x[i, i]) = 34 /\\ sum(i in 1..4)(x[i, 5 - i]) = 34;
"""

LANGFORD = """
int: n = 11;
array[1..n] of var 1..2 * n: x;
constraint forall(k in 1..n)(x[k] + k + 1 <= 2 * n);
constraint alldifferent(x ++ [x[k] + k + 1 | k in 1..n]) :: domain;
"""

SUDOKU = """
array[1..9, 1..9] of var 1..9: x;
constraint forall(i in 1..9)(alldifferent(x[i, ..]) /\\ alldifferent(x[.., i]));
constraint forall(r, c in {1, 4, 7})(alldifferent(i, j in 0..2)(x[r + i, c + j]));
"""


def sudoku(rows: list[str]) -> str:
    return SUDOKU + "".join(f"constraint x[{r}, {c}] = {digit};\n" for r, row in enumerate(rows, 1)
                            for c, digit in enumerate(row, 1) if digit != ".")


def gecode(model: str, solutions: int) -> Run:
    text = (f'include "alldifferent.mzn";\n{model}'
            'solve :: int_search(array1d(x), first_fail, indomain_min) satisfy;\noutput [];\n')
    flags = ("--all-solutions", "--non-unique") if solutions > 1 else ()
    return Run("Gecode", on_path("minizinc"), ("--solver", "gecode", *flags, "model.mzn"),
               lambda output: output.count("----------") == solutions, {"model.mzn": lambda: text})

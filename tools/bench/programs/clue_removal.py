"""A unique knight's puzzle as a setter would script it over clingo: clue_removal.py SIDE

It finds a tour, then drops each clue in random order unless a second tour would fit.
"""

import random
import re
import subprocess
import sys

Clue = tuple[int, int]  # a step and its square

RULES = """
step(1..n*n). square(0..n*n-1).
move(A,B) :- square(A), square(B), |A/n-B/n| * |A\\n-B\\n| = 2.
1 { at(S,A) : square(A) } 1 :- step(S).
1 { at(S,A) : step(S) } 1 :- square(A).
:- at(S,A), S < n*n, not at(S+1,B) : move(A,B).
:- at(S,A), S > 1, not at(S-1,B) : move(A,B).
#show at/2.
"""


def tours(side: int, clues: list[Clue], most: int) -> list[list[Clue]]:
    program = RULES + "".join(f"at({step},{square}).\n" for step, square in clues)
    output = subprocess.run(["clingo", "-c", f"n={side}", str(most)], input=program, text=True,
                            capture_output=True, check=False).stdout
    return [[(int(step), int(square)) for step, square in re.findall(r"at\((\d+),(\d+)\)", line)]
            for line in output.splitlines() if line.startswith("at(")]


def main(side: int) -> None:
    clues = sorted(tours(side, [], 1)[0])
    for clue in random.Random(1).sample(clues, len(clues)):
        others = [other for other in clues if other != clue]
        if len(tours(side, others, 2)) == 1:
            clues = others
    print(f"{len(clues)} clues")


if __name__ == "__main__":
    main(int(sys.argv[1]))

"""The benchmark's rows: a piece of work, the peers that do it too, and the target."""

import json
from dataclasses import dataclass
from typing import Optional

import peers
from boards import Square
from measure import Run, prints, puzzlekit


@dataclass(frozen=True)
class Work:
    command: str
    puzzle: str
    answer: str  # all that --quiet prints

    def run(self, *options: str, threads: int = 1, label: str = "puzzlekit") -> Run:
        arguments = (self.command, "puzzle.yaml", "--quiet", "--threads", str(threads), *options)
        return Run(label, puzzlekit, arguments, prints(f"^{self.answer}$"),
                   {"puzzle.yaml": lambda: self.puzzle}, limit=3600)


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    work: Work
    peers: tuple[Run, ...] = ()  # ratios are to the fastest of them
    engine: str = "auto"
    threads: int = 1
    faster: Optional[float] = None  # the target for the peer's time over ours
    leaner: Optional[float] = None  # the target for the peer's memory over ours
    megabytes: Optional[int] = None  # the most that we may take

    def ours(self) -> Run:
        return self.work.run("--engine", self.engine, threads=self.threads)


def solving(**puzzle: object) -> Work:
    return Work("solve", json.dumps(puzzle), "solved")


def counting(count: int, **puzzle: object) -> Work:
    return Work("count", json.dumps(puzzle), str(count))


def closed_tour(side: int) -> Work:
    return solving(kind="tour", board=side, closed=True)


def trominoes(side: int, hole: Square) -> Work:
    return solving(kind="tiling", board=side, holes=[hole], tiles="L-tromino")


HOLE = (3, 2)

ROWS = [
    Row("demo", "Closed tour 8x8, cross-checked",
        solving(kind="tour", board=8, closed=True, start="a1")),
    Row("sat-tour-50", "Closed tour 50x50 by `sat`", closed_tour(50),
        (peers.cp_sat(50),), engine="sat", faster=30),
    Row("sat-tour-500", "Closed tour 500x500 by `sat`", closed_tour(500),
        engine="sat", megabytes=2048),
    Row("sat-tromino-64", "L-trominoes 64x64 less a cell by `sat`", trominoes(64, HOLE),
        (peers.cadical(64, HOLE),), engine="sat", faster=10),
]

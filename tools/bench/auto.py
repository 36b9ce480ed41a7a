"""`auto` against the best named engine, on every example and every benchmark puzzle."""

import re
from dataclasses import replace
from typing import Optional

from measure import ROOT, Cost, Failed, measure
from report import duration, figure, print_heading, print_row
from rows import ROWS, Work

ENGINES = ("divide", "backtrack", "frontier", "sat")
TIMES_ALLOWED = 3
SECONDS_ALLOWED = 0.020
REFUSED, UNKNOWN = 2, 3


def every_work() -> dict[Work, str]:
    works = {}
    for example in sorted((ROOT / "puzzles").rglob("*.yaml")):
        text = example.read_text(encoding="utf-8")
        impossible = re.search(r"(?m)^expect:.*(impossible|count: 0\b)", text)
        works[Work("solve", text, "impossible" if impossible else "solved")] = example.name
    for row in ROWS:
        if row.tries_engines:
            works.setdefault(row.work, row.name)
    return works


def cost_within(work: Work, engine: str, seconds: float, once: bool) -> Optional[Cost]:
    """None if the engine does not apply, or does not finish in time."""
    run = work.run("--engine", engine, "--timeout", f"{seconds:.3f}", label=engine)
    try:
        return measure(replace(run, exit_codes=(0, 1)), once)
    except Failed as failure:
        if failure.code in (REFUSED, UNKNOWN):
            return None
        raise


def print_comparison(work: Work, name: str, once: bool) -> None:
    auto = measure(replace(work.run(), exit_codes=(0, 1)), once)
    # Only an engine that could be the best is waited for.
    times: dict[str, float] = {}
    for engine in ENGINES:
        patience = 0.1 + 1.5 * min([auto.seconds, *times.values()])
        if cost := cost_within(work, engine, patience, once):
            times[engine] = cost.seconds
    if not times:
        print_row(f"`{name}`", work.command, duration(auto.seconds), "all slower", "", "yes")
        return
    best = min(times, key=times.__getitem__)
    met = auto.seconds <= TIMES_ALLOWED * times[best] + SECONDS_ALLOWED
    print_row(f"`{name}`", work.command, duration(auto.seconds),
              f"`{best}`: {duration(times[best])}", f"{figure(auto.seconds / times[best])}x",
              "yes" if met else "**no**")


def print_table(once: bool) -> list[Failed]:
    failures = []
    print_heading("Puzzle", "Command", "`auto`", "Best engine", "Time taken",
                  f"Within {TIMES_ALLOWED}x + {SECONDS_ALLOWED * 1000:.0f} ms")
    for work, name in every_work().items():
        try:
            print_comparison(work, name, once)
        except Failed as failure:
            failures.append(failure)
            print_row(f"`{name}`", work.command, "", "", "", "**failed**")
    return failures

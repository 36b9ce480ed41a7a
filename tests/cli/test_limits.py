"""Time, memory and Ctrl-C: a limit is "unknown", never a verdict and never a crash."""

import json
import re
import signal
import subprocess
import time
from pathlib import Path

from support import HANG_SECONDS, KNIGHT8, UNKNOWN, Case, command, environment

# Trillions of tours, one at a time.
ENDLESS_COUNT = ("count", KNIGHT8, "--engine", "backtrack")
# A pigeonhole problem in disguise, which resolution cannot refute in a lifetime.
ENDLESS_SOLVE = ("solve", KNIGHT8, "--set", "board=21x21", "--engine", "sat", "--no-presolve")


def wait_until_it_catches_sigint(process: "subprocess.Popen[str]") -> None:
    status = Path(f"/proc/{process.pid}/status")
    if not status.exists():
        time.sleep(1)
        return
    for _ in range(100 * HANG_SECONDS):
        caught = re.search(r"SigCgt:\s*(\w+)", status.read_text(encoding="utf-8"))
        if process.poll() is not None or caught and int(caught[1], 16) >> (signal.SIGINT - 1) & 1:
            return
        time.sleep(0.01)


class Limits(Case):
    def test_a_timeout_leaves_solve_unknown(self) -> None:
        result = self.json(*ENDLESS_SOLVE, "--timeout", "0.1", code=UNKNOWN)
        self.assertEqual(result["status"], "unknown")
        self.assertNotIn("path", result)

    def test_a_timeout_says_so_in_text(self) -> None:
        output = self.puzzlekit(*ENDLESS_SOLVE, "--timeout", "0.05", code=UNKNOWN)
        self.assertRegex(output.out + output.err, "time")

    def test_a_partial_count_does_not_pass_for_the_count(self) -> None:
        self.assertIsNone(self.json(*ENDLESS_COUNT, "--timeout", "0.1", code=UNKNOWN).get("count"))
        quiet = self.puzzlekit(*ENDLESS_COUNT, "--timeout", "0.05", "--quiet", code=UNKNOWN)
        self.assertEqual(quiet.out, "unknown\n")

    def test_generous_limits_change_nothing(self) -> None:
        self.assertEqual(self.json("solve", KNIGHT8, "--timeout", "600", "--memory", "4G")["path"],
                         self.json("solve", KNIGHT8)["path"])

    def test_a_memory_limit_stops_an_engine(self) -> None:
        puzzle = self.write("{kind: tour, board: 200x200, closed: true}")
        output = self.puzzlekit("solve", puzzle, "--engine", "sat", "--memory", "8M", code=UNKNOWN)
        self.assertIn("memory", output.out + output.err)

    def test_a_board_too_large_for_an_engine_is_refused_from_an_estimate(self) -> None:
        puzzle = self.write("{kind: tour, board: 60000x60000, closed: true}")
        message = self.refusal("solve", puzzle, "--engine", "sat", "--no-presolve")
        self.assertRegex(message, "large|memory")

    def test_ctrl_c_ends_with_a_whole_result(self) -> None:
        for arguments in (ENDLESS_COUNT, ENDLESS_SOLVE):
            with self.subTest(arguments[0]), subprocess.Popen(
                    command([*arguments, "--format", "json", "--timeout", str(HANG_SECONDS)]),
                    stdout=subprocess.PIPE, encoding="utf-8", env=environment(),
                    # A shell's background jobs inherit an ignored SIGINT.
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                wait_until_it_catches_sigint(process)
                time.sleep(0.1)
                process.send_signal(signal.SIGINT)
                out, _ = process.communicate()
                self.assertEqual(process.returncode, UNKNOWN)
                self.assertEqual(json.loads(out)["status"], "unknown")
                self.assertRegex(out, "(?i)interrupt|cancel")

    def test_a_terminal_sees_progress(self) -> None:
        screen = self.on_terminal(*ENDLESS_COUNT, "--timeout", "1.5", code=UNKNOWN, stream="stderr")
        self.assertRegex(screen, r"\r1 s: .*\r +\r$")

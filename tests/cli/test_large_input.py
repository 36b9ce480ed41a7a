"""Input past a limit is refused by name, without the time or memory that it asks for."""

import os
import resource
import subprocess

from support import REFUSED, ROOT, Case, command, environment

TOUR = "kind: tour\nboard: 8\n"
TILING = "kind: tiling\nboard: 8\n"
MODEL = "kind: model\nvars: {x: 1..2}\n"


def alias_bomb():
    return "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))


# Each figure is the one in docs/limits.md.
PAST_THE_LIMITS = {
    "4,000,000": alias_bomb,
    "32": lambda: "holes: " + "[" * 100000,
    "1,000,000,000": lambda: "kind: tour\nboard: 1x1000000001",
    "1,099,511,627,776": lambda: "kind: tour\nboard: 2000000",
    "256": lambda: TOUR + f"moves: {[[1, k] for k in range(257)]}",
    "100,000": lambda: TILING + f"tiles: {{shape: {'x' * 100001}}}",
    "1,000,000": lambda: "kind: model\nvars: {'x[1..1000, 0..1000]': bool}",
    "20,000,000": lambda: MODEL + "rules: ['sum(x for i in 1..10000, j in 1..10000) > 0']",
    "2,000,000": lambda: MODEL + "rules: [{for i in 0..2000000: x > 0}]",
    "64": lambda: MODEL + f"rules: ['{'(' * 100000}x']",
}


def confine():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if "sanitize" not in os.environ["PUZZLEKIT"]:  # ASan reserves terabytes
        resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))


class LargeInput(Case):
    def assert_refused(self, path, figure):
        done = subprocess.run(command(["solve", path]), cwd=self.directory, env=environment(),
                              preexec_fn=confine, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, REFUSED, done.stderr)
        self.assertIn(figure, done.stderr)
        self.assertIn(figure, (ROOT / "docs/limits.md").read_text(encoding="utf-8"))

    def test_each_limit(self):
        for figure, text in PAST_THE_LIMITS.items():
            with self.subTest(figure):
                self.assert_refused(self.write(text()), figure)

    def test_a_huge_file_is_not_read(self):
        with open(self.directory / "huge", "wb") as file:
            file.write(b"# " * 100000)
            file.truncate(1 << 33)
        self.assert_refused("huge", "64 MB")

    def test_an_endless_stream_is_not_read(self):
        with subprocess.Popen(["yes", "# more"], stdout=subprocess.PIPE) as endless:
            done = subprocess.run(command(["solve", "-"]), stdin=endless.stdout, env=environment(),
                                  preexec_fn=confine, capture_output=True, text=True, check=False)
            endless.kill()
        self.assertEqual(done.returncode, REFUSED, done.stderr)
        self.assertIn("64 MB", done.stderr)
